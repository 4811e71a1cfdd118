"""Rewrites this folder's vectors from the textbook model. It is seeded: see README.md."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

from codegen.curves import CURVES, Curve, Point
from rig import reference
from rig.reference import ONE, ZERO, Fp12, encode, encode_g1, encode_pairs

Field = tuple[str, bytes | int]


def small_factor(number: int) -> int:
    return next(d for d in range(2, number) if number % d == 0)


def multiples(curve: Curve, random: Random, base: Fp12) -> Iterator[Field]:
    r, top = curve.r, 2 ** (32 * curve.words) - 1
    scalars = [0, 1, 2, r - 1, r, r + 1, top, curve.p % r, *(random.randrange(r) for _ in range(2))]
    yield "mul.count", len(scalars)
    for i, k in enumerate(scalars):
        yield f"mul.{i}.k", encode(curve, k)
        yield f"mul.{i}.g1", encode_g1(curve, curve.multiply(curve.g1, k))
        yield f"mul.{i}.g2", encode_pairs(curve, curve.multiply(curve.g2, k))
        yield f"mul.{i}.gt", encode_pairs(curve, reference.power(curve, base, k))


def pairings(curve: Curve, random: Random) -> Iterator[Field]:
    a, b, c, d = (random.randrange(curve.r) for _ in range(4))
    cases = [(a, b), (0, b), (a, 0), (0, 0), (1, 1), (curve.r - 1, 1), (c, d)]
    yield "pairing.count", len(cases)
    for i, (a, b) in enumerate(cases):
        p, q = curve.multiply(curve.g1, a), curve.multiply(curve.g2, b)
        yield f"pairing.{i}.P", encode_g1(curve, p)
        yield f"pairing.{i}.Q", encode_pairs(curve, q)
        yield f"pairing.{i}.e", encode_pairs(curve, reference.pairing(curve, p, q))


def kem(curve: Curve, random: Random, base: Fp12) -> Iterator[Field]:
    names = ("alpha", "beta", "gamma", "id", "rho", "s")
    alpha, beta, gamma, identity, rho, s = scalars = [random.randrange(curve.r) for _ in names]
    yield from ((f"kem.{name}", encode(curve, k)) for name, k in zip(names, scalars, strict=True))
    hashed = alpha * identity + gamma
    for name, k in (("A", alpha), ("C", gamma), ("C0", s), ("C1", s * hashed)):
        yield f"kem.{name}", encode_g1(curve, curve.multiply(curve.g1, k))
    for name, k in (("D0", alpha * beta + rho * hashed), ("D1", rho)):
        yield f"kem.{name}", encode_pairs(curve, curve.multiply(curve.g2, k))
    for name, k in (("v", alpha * beta), ("key", alpha * beta * s)):
        yield f"kem.{name}", encode_pairs(curve, reference.power(curve, base, k))


def invalid(curve: Curve, random: Random, base: Fp12) -> Iterator[Field]:
    p, r = curve.p, curve.r
    yield "bad.g1.off_curve", encode(curve, p - 1, 2)
    yield "bad.g1.off_curve_zero_x", encode(curve, 0, 1)
    yield "bad.g1.unreduced", encode(curve, p - 1, p + 1)
    yield "bad.g1.unreduced_infinity", encode(curve, p, 0)

    g2, outside = curve.g2, reference.twist_point(curve, random)
    assert g2
    cofactor = 2 * p - r
    small: Point = None
    while small is None:
        any_point = reference.twist_point(curve, random)
        small = curve.multiply(any_point, r * cofactor // small_factor(cofactor))
    yield "bad.g2.off_curve", encode_pairs(curve, (g2[0], curve.minus(g2[1], (0, 1))))
    yield "bad.g2.unreduced", encode_pairs(curve, (g2[0], (g2[1][0], g2[1][1] + p)))
    yield "bad.g2.outside", encode_pairs(curve, outside)
    yield "bad.g2.cofactor", encode_pairs(curve, curve.multiply(outside, r))
    yield "bad.g2.small", encode_pairs(curve, small)
    yield "bad.g2.mixed", encode_pairs(curve, curve.add(small, g2))

    anything = tuple(reference.any_fp2(curve, random) for _ in range(6))
    unitary = reference.power(curve, anything, p**6 - 1)
    yield "bad.gt.zero", encode_pairs(curve, [ZERO] * 6)
    yield "bad.gt.minus_one", encode_pairs(curve, [(p - 1, 0), *ONE[1:]])
    yield "bad.gt.unreduced", encode_pairs(curve, [*base[:5], (base[5][0], base[5][1] + p)])
    yield "bad.gt.unitary", encode_pairs(curve, unitary)
    yield "bad.gt.cyclotomic", encode_pairs(curve, reference.power(curve, unitary, p**2 + 1))


def text(curve: Curve) -> str:
    random = Random(curve.name)
    base = reference.pairing(curve, curve.g1, curve.g2)
    fields: list[Field] = [
        ("format_version", 1),
        ("g1", encode_g1(curve, curve.g1)),
        ("g2", encode_pairs(curve, curve.g2)),
        *multiples(curve, random, base),
        *pairings(curve, random),
        *kem(curve, random, base),
        *invalid(curve, random, base),
    ]
    return "# Written by generate.py.\n" + "".join(
        f"{key} = {value if isinstance(value, int) else value.hex(',', 4 * curve.words).upper()}\n"
        for key, value in fields
    )


if __name__ == "__main__":
    for each in CURVES:
        Path(__file__).with_name(f"{each.name}.properties").write_text(text(each))
