"""The assembly kernels and their C twins, against each other, Python's integers and OpenSSL."""

import random
import unittest
from itertools import product

from generator import montgomery, montgomery_384

from .card import ALL_CURVES, times_g
from .targets import COMMANDS, agent


def awkward(rng, bits):
    """Runs of extreme digits, which make carries travel, at the widths that the kernels cut."""
    width = rng.choice([14, 15, 16, 32, 64, 96, 128, 192])
    top = 2**width - 1
    digits = (
        rng.choice([0, 1, top, top, top - 1, top // 2, rng.randint(0, top)]) for _ in range(56)
    )
    return sum(digit << width * i for i, digit in enumerate(digits)) % 2**bits


class AnyWidth:
    """A subclass gives the bits, and the parameter ids of the NIST and the Brainpool curve."""

    def setUp(self):
        self.r = 2**self.bits
        self.curves = {number: ALL_CURVES[number] for number in (self.nist, self.brainpool)}

    def elements(self, p, count):
        rng, root = random.Random(p), 2 ** (self.bits // 2)
        edges = [0, 1, 2, p - 1, p - 2, p // 2, p // 2 + 1, self.r % p, self.r // 2, root - 1, root]
        return edges + [
            awkward(rng, self.bits) % p if i % 2 else rng.randrange(p) for i in range(count)
        ]

    def pairs(self, p, count):
        numbers = self.elements(p, count)
        return [*product(numbers[:7], repeat=2), *zip(numbers, reversed(numbers), strict=True)]

    def little(self, number):
        return number.to_bytes(self.bits // 8, "little")

    def wide(self, number):
        return number.to_bytes(self.bits // 4, "little")

    def check(self, expected, operation, *arguments):
        operation += "_384" if self.bits == 384 else ""
        replies = {target: agent(target).call(operation, *arguments) for target in COMMANDS}
        self.assertEqual(dict.fromkeys(COMMANDS, (0, expected)), replies, (operation, arguments))

    def test_product(self):
        for a, b in self.pairs(self.r, 400):
            self.check(self.wide(a * b), "product", self.little(a), self.little(b))

    def test_square(self):
        for a in self.elements(self.r, 600):
            self.check(self.wide(a * a), "square", self.little(a))

    def test_add_subtract_and_halve(self):
        little = self.little
        for number, curve in self.curves.items():
            p, name = curve.p, bytes([number])
            for a, b in self.pairs(p, 40):
                self.check(little((a + b) % p), "add", name, little(a), little(b))
                self.check(little((a - b) % p), "subtract", name, little(a), little(b))
                self.check(little(a * pow(2, -1, p) % p), "halve", name, little(a))

    def check_reduction(self, number, t):
        p = self.curves[number].p
        self.check(self.little(t * pow(self.r, -1, p) % p), "reduce", bytes([number]), self.wide(t))

    def test_reduction(self):
        for number, curve in self.curves.items():
            rng = random.Random(number)
            limit = curve.p * self.r * (100 if number == self.nist else 99) // 100
            multiples = [curve.p * awkward(rng, self.bits) % limit + i % 3 for i in range(60)]
            others = [awkward(rng, 2 * self.bits) % limit for _ in range(300)]
            for t in [0, 1, limit - 1, *multiples, *others]:
                self.check_reduction(number, t)

    def test_reduction_with_each_column_at_its_extremes(self):
        for column, sign in product(range(self.bits // 16), (1, -1)):
            t = self.extreme_digits(column, sign)
            self.check_reduction(self.brainpool, t)
            self.check_reduction(self.brainpool, t + self.r**2 // 2 - (self.r >> 32))

    def test_reduction_with_the_last_multiplier_at_its_extremes(self):
        """With nothing to fold, the word above the folded bits alone decides the multiplier q."""
        p = self.curves[self.brainpool].p
        for q in (0, 1, 2**16 - 1, 2**32 - 2**16, 2**32 - 1):
            for above in (0, 1, self.r // 2 - 1):
                lowest = (q - self.bias) * p % 2**32
                self.check_reduction(self.brainpool, (above << 32 | lowest) << self.bits - 32)

    def test_difference_of_products(self):
        for number, curve in self.curves.items():
            p = curve.p
            for a, b in self.pairs(p, 10):
                for c in (0, a * b + 1, (p - 1) ** 2):
                    expected = self.little((a * b - c) * pow(self.r, -1, p) % p)
                    operands = self.little(a), self.little(b), self.wide(c)
                    self.check(expected, "multiply_subtract", bytes([number]), *operands)

    def test_inversion(self):
        for number, curve in self.curves.items():
            for a in self.elements(curve.p, 100) + [2**i for i in range(0, self.bits, 5)]:
                expected = self.r**2 * pow(a, curve.p - 2, curve.p) % curve.p
                self.check(self.little(expected), "invert", bytes([number]), self.little(a))

    def check_sum(self, number, g, k, logarithm):
        scalars = [b"" if scalar is None else self.little(scalar) for scalar in (g, k)]
        expected = times_g(number, (g or 0) + (k or 0) * logarithm)
        point = times_g(number, logarithm)
        self.check(expected, "sum_of_multiples", bytes([number]), *scalars, point)

    def test_multiples_by_the_smallest_and_largest_scalars(self):
        """The last addition is a doubling for one of the even scalars here."""
        for number, curve in self.curves.items():
            for k in [0, 1, 3, *range(2, 64, 4)]:
                self.check_sum(number, None, k, 12345)
            for k in [0, 1, 2, curve.n - 1, curve.n - 2, self.r // 2, curve.n // 2]:
                self.check_sum(number, k, None, 1)

    def test_sums_whose_terms_meet_or_cancel(self):
        for number, curve in self.curves.items():
            n, some = curve.n, random.Random(number).randrange(curve.n)
            for logarithm in (1, -1):
                for g, k in [(1, 1), (n - 1, 1), (0, 1), (1, 0), (some, some), (some, n - some)]:
                    self.check_sum(number, g, k, logarithm)


class Arithmetic(AnyWidth, unittest.TestCase):
    bits, nist, brainpool, bias = 256, 12, 13, 0

    def extreme_digits(self, column, sign):
        passes = montgomery.columns_by_pass(ALL_CURVES[13].p)
        coefficients = [c for columns in passes for c in columns[column]]
        return sum((2**14 - 1) << 14 * i for i, c in enumerate(coefficients) if c * sign > 0)


class LargeArithmetic(AnyWidth, unittest.TestCase):
    bits, nist, brainpool, bias = 384, 15, 16, 2**19

    def extreme_digits(self, column, sign):
        t, position = 0, 0
        for widths, columns in montgomery_384.passes(ALL_CURVES[16].p):
            for width, coefficient in zip(widths, columns[column], strict=True):
                t += 2 ** (width - 1) - (coefficient * sign > 0) << position
                position += width
        return t
