"""Reduced products and squares, single kernels on the M4, in every build and in Python."""

import random
import unittest
from itertools import product

from .card import ALL_CURVES
from .targets import COMMANDS, agent


def operands(curve):
    """Words at their extremes make every carry travel."""
    p, source = curve.p, random.Random(curve.p)
    edges = [0, 1, p - 1, p - 2, p // 2, 2**curve.bits % p, 2 ** (curve.bits - 1) - 1, 2**32 - 1]
    words = [0, 1, 2**31 - 1, 2**31, 2**32 - 2, 2**32 - 1, 2**32 - 1]
    shifts = range(0, curve.bits, 32)
    carry_heavy = [sum(source.choice(words) << shift for shift in shifts) % p for _ in range(60)]
    return edges, carry_heavy + [source.randrange(p) for _ in range(20)]


class Field(unittest.TestCase):
    def check(self, number, expected, operation, *factors, wide=None):
        curve = ALL_CURVES[number]
        result, *arguments = (
            value.to_bytes(curve.bits // 8, "little")
            for value in (expected * pow(2, -curve.bits, curve.p) % curve.p, *factors)
        )
        arguments += [] if wide is None else [wide.to_bytes(curve.bits // 4, "little")]
        operation += "_384" if curve.bits == 384 else ""
        for target in COMMANDS:
            reply = agent(target).call(operation, bytes([number]), *arguments)
            self.assertEqual((0, result), reply, (target, curve.name, operation, factors))

    def test_product_in_the_place_of_either_factor(self):
        for number, curve in ALL_CURVES.items():
            edges, others = operands(curve)
            pairs = [*product(edges, repeat=2), *zip(others, reversed(others), strict=True)]
            for i, (a, b) in enumerate(pairs):
                self.check(number, a * b, f"multiply_into_{'first' if i % 2 else 'second'}", a, b)

    def test_products_just_below_and_above_the_final_subtraction(self):
        """Before it, a result next to 0 stands as a number next to p."""
        for number, curve in ALL_CURVES.items():
            for a, result in product(operands(curve)[1][-6:], (-2, -1, 1, 2)):
                b = result * 2**curve.bits * pow(a, -1, curve.p) % curve.p
                self.check(number, a * b, "multiply_into_first", a, b)

    def test_difference_of_products_at_the_ends_of_its_range(self):
        """The M4's kernel adds p to its total never, once or twice."""
        for number, curve in ALL_CURVES.items():
            edges, others = operands(curve)
            largest, r = (curve.p - 1) ** 2, 2**curve.bits
            for a, b in [*product(edges[:3], repeat=2), *zip(others[:8], others[-8:], strict=True)]:
                near = (a * b + offset for offset in (0, -1, 1, -r, r))
                for c in (0, r - 1, r, largest, *(c for c in near if 0 <= c <= largest)):
                    self.check(number, a * b - c, "multiply_subtract", a, b, wide=c)

    def test_square(self):
        for number, curve in ALL_CURVES.items():
            edges, others = operands(curve)
            for a in edges + others:
                self.check(number, a * a, "field_square", a)
