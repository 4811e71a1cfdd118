"""Writes the constants and the Thumb kernels of each curve and back end, on pace-m0's generator."""
