"""The assembly kernels and their C twins, against each other, Python's integers and OpenSSL."""

import random
import unittest
from itertools import product

from generator import montgomery

from .card import CURVES, times_g
from .targets import COMMANDS, agent

R = 2**256


def awkward(rng, bits=256):
    """Runs of extreme digits, which make carries travel, at the widths that the kernels cut."""
    width = rng.choice([14, 16, 32, 64, 128])
    top = 2**width - 1
    digits = (
        rng.choice([0, 1, top, top, top - 1, top // 2, rng.randint(0, top)]) for _ in range(40)
    )
    return sum(digit << width * i for i, digit in enumerate(digits)) % 2**bits


def elements(p, count):
    rng = random.Random(p)
    edges = [0, 1, 2, p - 1, p - 2, p // 2, p // 2 + 1, R % p, 2**255, 2**128 - 1, 2**128]
    return edges + [awkward(rng) % p if i % 2 else rng.randrange(p) for i in range(count)]


def pairs(p, count):
    numbers = elements(p, count)
    return [*product(numbers[:7], repeat=2), *zip(numbers, reversed(numbers), strict=True)]


def little(number, length=32):
    return number.to_bytes(length, "little")


class Arithmetic(unittest.TestCase):
    def check(self, expected, operation, *arguments):
        replies = {target: agent(target).call(operation, *arguments) for target in COMMANDS}
        self.assertEqual(dict.fromkeys(COMMANDS, (0, expected)), replies, (operation, arguments))

    def test_product(self):
        for a, b in pairs(R, 400):
            self.check(little(a * b, 64), "product", little(a), little(b))

    def test_square(self):
        for a in elements(R + 1, 600)[4:]:
            self.check(little((a % R) ** 2, 64), "square", little(a % R))

    def test_add_subtract_and_halve(self):
        for number, curve in CURVES.items():
            p, name = curve.p, bytes([number])
            for a, b in pairs(p, 40):
                self.check(little((a + b) % p), "add", name, little(a), little(b))
                self.check(little((a - b) % p), "subtract", name, little(a), little(b))
                self.check(little(a * pow(2, -1, p) % p), "halve", name, little(a))

    def check_reduction(self, number, t):
        p = CURVES[number].p
        self.check(little(t * pow(R, -1, p) % p), "reduce", bytes([number]), little(t, 64))

    def test_reduction(self):
        for number, curve in CURVES.items():
            rng = random.Random(number)
            limit = curve.p * R if number == 12 else curve.p * R * 99 // 100
            multiples = [curve.p * awkward(rng) % limit + i % 3 for i in range(60)]
            for t in [
                0,
                1,
                limit - 1,
                *multiples,
                *(awkward(rng, 512) % limit for _ in range(300)),
            ]:
                self.check_reduction(number, t)

    def test_reduction_with_each_column_at_its_extremes(self):
        passes = montgomery.columns_by_pass(CURVES[13].p)
        for column, sign in product(range(16), (1, -1)):
            coefficients = [c for columns in passes for c in columns[column]]
            t = sum((2**14 - 1) << 14 * i for i, c in enumerate(coefficients) if c * sign > 0)
            self.check_reduction(13, t)
            self.check_reduction(13, t + 2**511 - 2**224)

    def test_reduction_with_the_last_multiplier_at_its_extremes(self):
        """With nothing to fold, the word above bit 224 alone decides the multiplier q."""
        p = CURVES[13].p
        for q, above in product((0, 1, 2**16 - 1, 2**32 - 2**16, 2**32 - 1), (0, 1, 2**255 - 1)):
            self.check_reduction(13, (above << 32 | q * p % 2**32) << 224)

    def test_difference_of_products(self):
        for number, curve in CURVES.items():
            p = curve.p
            for a, b in pairs(p, 10):
                for c in (0, a * b + 1, (p - 1) ** 2):
                    expected = little((a * b - c) * pow(R, -1, p) % p)
                    operands = little(a), little(b), little(c, 64)
                    self.check(expected, "multiply_subtract", bytes([number]), *operands)

    def test_inversion(self):
        for number, curve in CURVES.items():
            for a in elements(curve.p, 100) + [2**i for i in range(0, 256, 5)]:
                expected = R * R * pow(a, curve.p - 2, curve.p) % curve.p
                self.check(little(expected), "invert", bytes([number]), little(a))

    def check_sum(self, number, g, k, logarithm):
        scalars = [b"" if scalar is None else little(scalar) for scalar in (g, k)]
        expected = times_g(number, (g or 0) + (k or 0) * logarithm)
        point = times_g(number, logarithm)
        self.check(expected, "sum_of_multiples", bytes([number]), *scalars, point)

    def test_multiples_by_the_smallest_and_largest_scalars(self):
        """The last addition is a doubling for one of the even scalars here."""
        for number, curve in CURVES.items():
            for k in [0, 1, 3, *range(2, 64, 4)]:
                self.check_sum(number, None, k, 12345)
            for k in [0, 1, 2, curve.n - 1, curve.n - 2, 2**255, curve.n // 2]:
                self.check_sum(number, k, None, 1)

    def test_sums_whose_terms_meet_or_cancel(self):
        for number, curve in CURVES.items():
            n, some = curve.n, random.Random(number).randrange(curve.n)
            for logarithm in (1, -1):
                for g, k in [(1, 1), (n - 1, 1), (0, 1), (1, 0), (some, some), (some, n - some)]:
                    self.check_sum(number, g, k, logarithm)
