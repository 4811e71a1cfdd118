"""The constants that src/constants.h declares."""

from collections.abc import Iterable, Sequence
from functools import cache

from generator.montgomery import words_of

from .curves import Curve
from .lattice import lattice

PART_DIGITS = 5  # As in src/constants.h.


def braces(items: Iterable[object]) -> str:
    return "{" + ", ".join(map(str, items)) + "}"


def digits(number: int, count: int) -> str:
    return braces(f"{number >> 16 * i & 0xFFFF:#06x}" for i in range(count))


def plain(curve: Curve, number: int) -> str:
    return braces([braces(f"{word:#010x}" for word in words_of(number, curve.words))])


def public_number(number: int) -> str:
    size = abs(number)
    return braces([size.bit_length(), int(number < 0), braces(map(hex, words_of(size, 3)))])


@cache
def split(curve: Curve, *eigenvalues: int) -> str:
    found = lattice(eigenvalues, curve.r)
    count = 2 * curve.words + 1
    weights = (digits(int(w * 2 ** (16 * count)), count) for w in found.weights)
    rows = (braces(digits(-x, PART_DIGITS) for x in row) for row in found.rows)
    return braces([found.bits, digits(found.offset, count), braces(weights), braces(rows)])


def g1_endomorphism(curve: Curve) -> tuple[int, int]:
    """A cube root of unity beta, and the eigenvalue of (x, y) -> (beta * x, y)."""
    beta = curve.gamma(2)[1]
    image = ((-beta % curve.p, 0), (1, 0))
    root = pow(curve.p, 4, curve.r)
    return beta, next(x for x in (root, root**2) if curve.multiply(curve.g1, x) == image)


def source(curve: Curve, radix_bits: int) -> str:
    """For a back end whose Montgomery radix is 2^radix_bits."""
    p, radix = curve.p, 2**radix_bits

    def element(number: int) -> str:
        return plain(curve, number * radix % p)

    def elements(pairs: Iterable[Sequence[int]]) -> str:
        return braces(braces(map(element, pair)) for pair in pairs)

    g1, g2 = curve.g1, curve.g2
    assert g1 and g2
    beta, root = g1_endomorphism(curve)
    shift = 2 ** (8 * curve.words)
    definitions = {
        "fp field_modulus": plain(curve, p),
        "uint32_t field_modulus_inverse": hex(-pow(p, -1, 2**32) % 2**32),
        "fp field_one": element(1),
        "fp field_radix_squared": element(radix),
        "fp field_radix_cubed": element(radix**2),
        "fp2 frobenius_factors[5]": elements(curve.gamma(k) for k in range(1, 6)),
        "fp cube_root_of_unity": element(beta),
        "fp g1_base[2]": braces(element(re) for re, _ in g1),
        "fp2 g2_base[2]": elements(g2),
        "fp group_order": plain(curve, curve.r),
        "public_number curve_u": public_number(curve.u),
        "public_number miller_count": public_number(6 * curve.u + 2),
        "lattice g1_lattice": split(curve, 1, root, root * shift, root**2 * shift),
        "lattice frobenius_lattice": split(curve, *(p**j for j in range(4))),
    }
    return '#include "constants.h"\n\n' + "".join(
        f"const {name} = {value};\n" for name, value in definitions.items()
    )
