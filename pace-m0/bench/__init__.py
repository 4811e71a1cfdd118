"""The report of `benchmarks/run m0`."""
