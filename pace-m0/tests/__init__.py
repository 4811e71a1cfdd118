"""The port's tests. `make test` builds what they run."""
