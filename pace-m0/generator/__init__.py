"""Writes the library's Thumb kernels, curve tables and S-box circuit."""
