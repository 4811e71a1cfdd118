"""The reports of `benchmarks/run m0` and `benchmarks/run m4`."""
