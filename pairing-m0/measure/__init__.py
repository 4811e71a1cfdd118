"""benchmarks/run pairing"""
