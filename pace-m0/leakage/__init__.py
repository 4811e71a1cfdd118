"""A model of what the Cortex-M0 leaks through its power, and a t-test on it."""
