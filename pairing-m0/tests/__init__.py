"""The tests. `make test` builds what they need."""
