"""Splits a scalar into four short ones, k = sum of s[j] * eigenvalue[j] mod r: see src/scalar.c."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

Vector = Sequence[int | Fraction]


def dot(a: Vector, b: Vector) -> Fraction:
    return sum((Fraction(x) * y for x, y in zip(a, b, strict=True)), Fraction(0))


def orthogonal(rows: Sequence[Vector]) -> list[list[Fraction]]:
    """Gram and Schmidt's."""
    result: list[list[Fraction]] = []
    for row in rows:
        rest = [Fraction(x) for x in row]
        for done in result:
            share = dot(rest, done) / dot(done, done)
            rest = [x - share * y for x, y in zip(rest, done, strict=True)]
        result.append(rest)
    return result


def shortened(basis: Sequence[Sequence[int]]) -> list[list[int]]:
    """Lenstra, Lenstra and Lovász's reduction."""
    rows = [list(row) for row in basis]
    i = 1
    while i < len(rows):
        axes = orthogonal(rows[: i + 1])
        norms = [dot(axis, axis) for axis in axes]
        for j in reversed(range(i)):
            times = round(dot(rows[i], axes[j]) / norms[j])
            rows[i] = [x - times * y for x, y in zip(rows[i], rows[j], strict=True)]
        if norms[i] + dot(rows[i], axes[i - 1]) ** 2 / norms[i - 1] < norms[i - 1] * 99 / 100:
            rows[i - 1], rows[i] = rows[i], rows[i - 1]
            i = max(i - 1, 1)
        else:
            i += 1
    return rows


@dataclass(frozen=True)
class Lattice:
    rows: list[list[int]]  # Short ways to write 0.
    weights: list[Fraction]  # (1, 0, 0, 0) is the sum of weight * row. None is negative.
    offset: int  # Minus the sum of the eigenvalues.
    bits: int  # Every part s has -2^(bits - 1) <= s < 2^(bits - 1).


def lattice(eigenvalues: Sequence[int], r: int) -> Lattice:
    """The first eigenvalue is 1."""
    others = [
        [-value % r, *(int(i == j) for j in range(3))] for i, value in enumerate(eigenvalues[1:])
    ]
    rows = shortened([[r, 0, 0, 0], *others])
    normals = [orthogonal([*rows[:i], *rows[i + 1 :], rows[i]])[-1] for i in range(4)]
    weights = [normal[0] / dot(normal, normal) for normal in normals]
    rows = [[-x if w < 0 else x for x in row] for row, w in zip(rows, weights, strict=True)]
    # A multiple of a row is rounded to the nearest, from a weight that is exact to 2^-16.
    largest = max(sum(map(abs, column)) for column in zip(*rows, strict=True)) * 501 // 1000
    return Lattice(rows, [abs(w) for w in weights], -sum(eigenvalues) % r, largest.bit_length() + 1)
