"""Kernels for ARMv7E-M, and the register allocator that they are written for.

A kernel is a Python function that writes straight-line code on values, of which there may be any
number (kernel.py). Three passes then fit it to the 14 registers: spilling.py decides what is in
memory when, batching.py moves loads together, and registers.py names the registers. function.py
runs them, and adds the entry and the return.
"""
