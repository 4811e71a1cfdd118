"""Each back end's arithmetic against Python's integers, on raw words with extreme values."""

import unittest
from enum import IntEnum
from itertools import product
from random import Random

from rig import reference
from tests.support import everywhere, on_host

Operation = IntEnum(  # As in probe.c.
    "Operation",
    "ONE FP_ADD FP_SUBTRACT FP_MULTIPLY FP_INVERT FP2_ADD FP2_SUBTRACT FP2_MULTIPLY FP2_SQUARE "
    "FP2_TIMES_XI FP12_MULTIPLY FP12_SQUARE FP12_MULTIPLY_BY_LINE FP12_INVERT FP12_FROBENIUS "
    "CYCLOTOMIC_POWER_U FINAL_EXPONENTIATION READ_TOO_EARLY",
    start=0,
)
IN_MEMORY = (0, 3, 1, 4, 2, 5)  # The powers of w.


class Probe:
    """Takes and gives plain values, and passes them in the back end's Montgomery form."""

    def __init__(self, library):
        self.library, self.curve, self.p = library, library.curve, library.curve.p
        self.size = 4 * self.curve.words
        radix = bytearray(self.size)
        library.status("probe", Operation.ONE, radix)
        self.radix = int.from_bytes(radix, "little")
        self.unit = pow(self.radix, -1, self.p)  # The value whose words are 1.
        self.random = Random(library.name)

    def extremes(self):
        p, bits = self.p, self.p.bit_length()
        words = [0, 1, p - 1, p // 2, p // 2 + 1, 2 ** (bits - 1) - 1, p >> 32 << 32, 2**32 - 1]
        return [word * self.unit % p for word in words]

    def words(self, values):
        raw = (value * self.radix % self.p for value in values)
        return bytearray(b"".join(number.to_bytes(self.size, "little") for number in raw))

    def run(self, operation, r, *operands):
        assert self.library.status("probe", operation, r, *operands) == 0
        raw = [int.from_bytes(r[i : i + self.size], "little") for i in range(0, len(r), self.size)]
        assert max(raw) < self.p, "a result is not reduced"
        return tuple(number * self.unit % self.p for number in raw)

    def tower(self, operation, *elements):
        flat = ([x for k in IN_MEMORY for x in element[k]] for element in elements)
        result = self.run(operation, *map(self.words, flat))
        return tuple(result[2 * IN_MEMORY.index(k) :][:2] for k in range(6))

    def any_fp12(self, choices=None):
        def draw():
            return self.random.choice(choices) if choices else self.random.randrange(self.p)

        return tuple((draw(), draw()) for _ in range(6))


class FieldTest(unittest.TestCase):
    def probes(self, libraries=everywhere):
        return [Probe(library) for library in libraries()]

    def test_fp(self):
        for probe in self.probes():
            p, values = probe.p, [*probe.extremes(), probe.random.randrange(probe.p)]
            with self.subTest(probe.library.name):
                for a, b in product(values, values):
                    for operation, expected in (
                        (Operation.FP_ADD, a + b),
                        (Operation.FP_SUBTRACT, a - b),
                        (Operation.FP_MULTIPLY, a * b),
                    ):
                        r = probe.words([a])
                        result = probe.run(operation, r, r, probe.words([b]))
                        self.assertEqual(result, (expected % p,), (operation, a, b))
                for a in values:
                    r = probe.words([a])
                    self.assertEqual(probe.run(Operation.FP_INVERT, r, r), (pow(a, p - 2, p),))

    def test_fp2_with_every_aliasing(self):
        for probe in self.probes():
            curve, values = probe.curve, probe.extremes()
            with self.subTest(probe.library.name):
                for turn in range(24):
                    a, b, *_ = probe.any_fp12(values if turn < 18 else None)
                    for operation, expected in (
                        (Operation.FP2_ADD, curve.minus(a, (-b[0], -b[1]))),
                        (Operation.FP2_SUBTRACT, curve.minus(a, b)),
                        (Operation.FP2_MULTIPLY, curve.times(a, b)),
                        (Operation.FP2_SQUARE, curve.times(a, a)),
                        (Operation.FP2_TIMES_XI, curve.times(a, (1, 1))),
                    ):
                        operands = [probe.words(a), probe.words(b), probe.words((0, 0))]
                        result = probe.run(operation, operands[turn % 3], *operands[:2])
                        self.assertEqual(result, expected, (operation, a, b))

    def test_reduction_of_any_signed_number(self):
        for probe in self.probes():
            target = probe.library.target.name
            if target == "accelerator":  # It has no separate reduction.
                continue
            kernel = "portable_reduce" if target == "host" else "reduce_bare"
            half, random = 2 ** (16 * probe.size - 1), probe.random
            runs = (2**i - 2**j for i in range(0, half.bit_length(), 29) for j in (0, 14, i // 2))
            cases = [-half, half - 1, probe.p, -probe.p, *runs]
            cases += [random.randrange(-half, half) for _ in range(60)]
            with self.subTest(probe.library.name):
                for t in cases:
                    r = bytearray(probe.size)
                    wide = t.to_bytes(2 * probe.size, "little", signed=True)
                    probe.library.status(kernel, r, wide)
                    self.assertEqual(int.from_bytes(r, "little"), t * probe.unit % probe.p, t)

    def test_lazy_sums_do_not_overflow(self):
        for probe in self.probes():
            curve, (zero, _, top, half, *_) = probe.curve, probe.extremes()
            with self.subTest(probe.library.name):
                for turn in range(400 if probe.library.target.name == "host" else 6):
                    choices = [top] if turn == 0 else [zero, top, top, half]
                    a, b = probe.any_fp12(choices), probe.any_fp12(choices)
                    line = tuple(c if k in (0, 1, 3) else (0, 0) for k, c in enumerate(b))
                    for operation, other in (
                        (Operation.FP12_MULTIPLY, b),
                        (Operation.FP12_SQUARE, a),
                        (Operation.FP12_MULTIPLY_BY_LINE, line),
                    ):
                        expected = reference.times(curve, a, other)
                        self.assertEqual(probe.tower(operation, a, other), expected, operation)

    def test_inverse_frobenius_and_final_exponentiation(self):
        for probe in self.probes(on_host):
            curve, a = probe.curve, probe.any_fp12()
            with self.subTest(probe.library.name):
                inverse = probe.tower(Operation.FP12_INVERT, a)
                self.assertEqual(reference.times(curve, a, inverse), reference.ONE)
                for operation, exponent in (
                    (Operation.FP12_FROBENIUS, curve.p),
                    (Operation.FINAL_EXPONENTIATION, (curve.p**12 - 1) // curve.r),
                ):
                    self.assertEqual(probe.tower(operation, a), reference.power(curve, a, exponent))

    def test_decompression_when_its_usual_divisor_is_zero(self):
        for probe in self.probes(on_host):
            curve = probe.curve
            order = curve.p**4 - curve.p**2 + 1
            rare = reference.cyclotomic_without_w(curve, probe.random)
            with self.subTest(probe.library.name):
                # The first long run of squarings ends at this bit of u.
                squarings = {"bn254": 55, "bn158": 23}[curve.name]
                root = reference.power(curve, rare, pow(2, -squarings, order))
                self.assertEqual(reference.power(curve, root, 2**squarings), rare)
                for a in (root, reference.ONE):
                    result = probe.tower(Operation.CYCLOTOMIC_POWER_U, a, a)
                    self.assertEqual(result, reference.power(curve, a, curve.u % order))
