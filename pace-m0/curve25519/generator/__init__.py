"""Writes the kernels of src/field.h, and the constants of SHA-512."""
