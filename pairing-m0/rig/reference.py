"""The pairing as a textbook has it: affine points, polynomials in w, and one long power.

It shares no formula with the library. An element of Fp12 is the coefficients of w^0 to w^5.
"""

from collections.abc import Sequence
from random import Random

from codegen.curves import XI, Curve, Fp2, Point

Fp12 = tuple[Fp2, ...]

ZERO = (0, 0)
ONE: Fp12 = ((1, 0), *[ZERO] * 5)


def times(curve: Curve, a: Fp12, b: Fp12) -> Fp12:
    re, im = [0] * 12, [0] * 12
    for i, (a0, a1) in enumerate(a):
        for j, (b0, b1) in enumerate(b):
            re[i + j] += a0 * b0 - a1 * b1
            im[i + j] += a0 * b1 + a1 * b0
    p = curve.p
    return tuple(
        ((re[k] + re[k + 6] - im[k + 6]) % p, (im[k] + re[k + 6] + im[k + 6]) % p) for k in range(6)
    )


def power(curve: Curve, a: Fp12, exponent: int) -> Fp12:
    result = ONE
    for bit in f"{exponent:b}":
        result = times(curve, result, result)
        result = times(curve, result, a) if bit == "1" else result
    return result


def pairing(curve: Curve, p: Point, q: Point) -> Fp12:
    if p is None or q is None:
        return ONE
    (x, y), count = p, 6 * curve.u + 2

    def step(f: Fp12, t: Point, other: Point) -> tuple[Fp12, Point]:
        assert t and other
        slope = curve.slope(t, other)
        constant = curve.minus(curve.times(slope, t[0]), t[1])
        line = (y, curve.minus(ZERO, curve.times(slope, x)), ZERO, constant, ZERO, ZERO)
        return times(curve, f, line), curve.add(t, other)

    t: Point = q
    f = ONE
    for bit in f"{abs(count):b}"[1:]:
        f, t = step(times(curve, f, f), t, t)
        if bit == "1":
            f, t = step(f, t, q)
    if count < 0:
        f = tuple(curve.minus(ZERO, c) if k % 2 else c for k, c in enumerate(f))
        t = curve.negate(t)
    f, t = step(f, t, curve.multiply(q, curve.p % curve.r))
    f, t = step(f, t, curve.multiply(q, -(curve.p**2) % curve.r))
    return power(curve, f, (curve.p**12 - 1) // curve.r)


def square_root(curve: Curve, a: Fp2) -> Fp2 | None:
    """For p = 3 mod 4."""
    p = curve.p
    length = pow(a[0] ** 2 + a[1] ** 2, (p + 1) // 4, p)
    for sign in (1, -1):
        re = pow((a[0] + sign * length) * pow(2, -1, p), (p + 1) // 4, p)
        root = (re, a[1] * pow(2 * re, p - 2, p) % p)
        if curve.times(root, root) == a:
            return root
    return None


def any_fp2(curve: Curve, random: Random) -> Fp2:
    return random.randrange(curve.p), random.randrange(curve.p)


def twist_point(curve: Curve, random: Random) -> Point:
    """Of the whole twist, so almost never of G2."""
    while True:
        x = any_fp2(curve, random)
        y = square_root(curve, curve.minus(curve.times(x, curve.times(x, x)), (-1, 1)))
        if y:
            return x, y


def cyclotomic_without_w(curve: Curve, random: Random) -> Fp12:
    """One whose coefficient of w is 0, which is the rare case of Karabina's decompression.

    With c5 = t c2, the subgroup's equations leave c2 = 2 m / (3 + xi t^2), where
    xi m^3 = 1 + 3 xi t^2.
    """
    mul, div, minus = curve.times, curve.over, curve.minus
    t = None
    while t is None:
        m = any_fp2(curve, random)
        t = square_root(curve, div(minus(mul(mul(m, m), mul(m, XI)), (1, 0)), (3, 3)))
    c2 = div(mul(m, (2, 0)), minus(mul(XI, mul(t, t)), (-3, 0)))
    c5, c4 = mul(t, c2), mul(m, c2)
    c3 = div(mul(mul(c2, c5), (2, 0)), c4)
    c0 = minus(mul(mul(c3, c3), (2, 2)), mul(mul(c4, c2), (3, 3)), (-1, 0))
    return c0, ZERO, c2, c3, c4, c5


def encode(curve: Curve, *numbers: int) -> bytes:
    return b"".join(number.to_bytes(4 * curve.words) for number in numbers)


def encode_g1(curve: Curve, point: Point) -> bytes:
    return encode(curve, *(re for re, _ in point or (ZERO, ZERO)))


def encode_pairs(curve: Curve, pairs: Sequence[Fp2] | None) -> bytes:
    """A point of G2, or an element of Fp12."""
    return encode(curve, *(part for pair in pairs or (ZERO, ZERO) for part in pair))
