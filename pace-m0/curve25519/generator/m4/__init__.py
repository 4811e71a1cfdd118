"""The kernels for ARMv7E-M."""
