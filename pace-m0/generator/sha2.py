"""The constants of SHA-2: fractional parts of the roots of the first primes (FIPS 180-4)."""


def primes(count: int) -> list[int]:
    return [n for n in range(2, 410) if all(n % d for d in range(2, n))][:count]


def root_fraction(number: int, degree: int, bits: int) -> int:
    root = 0
    for bit in reversed(range(bits + 5)):
        if (root | 1 << bit) ** degree <= number << degree * bits:
            root |= 1 << bit
    return root & ((1 << bits) - 1)


def sha256_header() -> str:
    def table(name: str, count: int, degree: int) -> str:
        words = "".join(f"  {root_fraction(p, degree, 32):#010x},\n" for p in primes(count))
        return f"static const uint32_t sha256_{name}[{count}] = {{\n{words}}};\n"

    return table("initial", 8, 2) + table("rounds", 64, 3)
