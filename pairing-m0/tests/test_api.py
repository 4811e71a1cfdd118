"""Group laws, bilinearity, and the promises of pairing.h."""

import struct
import unittest
from random import Random

from rig.reference import encode, encode_g1
from rig.targets import Source
from tests import support
from tests.support import COMBINE, E_ARGUMENT, E_RANDOM, GROUPS, INVERT, TIMES_SCALAR, source


def bases(library):
    return {g: library.decode(g, encoding) for g, encoding in support.generators(library).items()}


def times(library, group, element, k):
    return library.result(TIMES_SCALAR[group], element, encode(library.curve, k), source(k))


class AlgebraTest(unittest.TestCase):
    def test_bilinearity(self):
        for library in support.quickly_everywhere():
            with self.subTest(library.name):
                base, r = bases(library), library.curve.r
                random = Random(library.name)
                a, b = random.randrange(r), random.randrange(r)
                p, q = times(library, "g1", base["g1"], a), times(library, "g2", base["g2"], b)
                e = library.result("pair", p, q, source())
                self.assertEqual(e, times(library, "gt", base["gt"], a * b % r))
                self.assertNotEqual(library.encode("gt", e), support.one(library))

    def test_addition_of_equal_opposite_and_neutral_elements(self):
        for library in support.quickly_everywhere():
            vectors = support.own(library.curve)
            for group in GROUPS:
                with self.subTest(library.name, group=group):
                    zero, a, twice, minus = (vectors[f"mul.{i}.{group}"] for i in range(4))
                    o, x = library.decode(group, zero), library.decode(group, a)
                    y = library.result(INVERT[group], x)
                    self.assertEqual(library.encode(group, y), minus)
                    self.assertEqual(library.encoded(INVERT[group], o), zero)
                    xx = library.result(COMBINE[group], x, x)
                    self.assertEqual(library.encode(group, xx), twice)
                    for pair, total in (((x, y), o), ((x, o), x), ((o, o), o), ((xx, y), x)):
                        self.assertEqual(library.result(COMBINE[group], *pair), total)

    def test_multiples_of_the_identity(self):
        for library in support.on_host():
            for group in GROUPS:
                identity = library.decode(group, support.own(library.curve)[f"mul.0.{group}"])
                self.assertEqual(times(library, group, identity, 12345), identity)

    def test_splitting_scalars(self):
        """G1 against the model, and the other lattice by k and r - k being opposite in G2."""
        for library in support.on_host():
            curve, base, random = library.curve, bases(library), Random(1)
            bits = 32 * curve.words
            scalars = [2**i - j for i in range(bits - 1, 0, -31) for j in (0, 1)]
            for k in scalars + [random.getrandbits(bits) for _ in range(12)]:
                with self.subTest(library.name, k=k):
                    ours = library.encode("g1", times(library, "g1", base["g1"], k))
                    self.assertEqual(ours, encode_g1(curve, curve.multiply(curve.g1, k)))
                    x, y = (times(library, "g2", base["g2"], j) for j in (k, (1 - k) % curve.r))
                    self.assertEqual(library.result("g2_add", x, y), base["g2"])

    def test_products_of_any_length(self):
        for library in support.on_host():
            vectors = support.own(library.curve)
            cases = vectors.cases("pairing") * 3
            terms, expected = b"", library.decode("gt", support.one(library))
            self.assertEqual(library.result("pair_product", bytes(4), 0, None), expected)
            for count, case in enumerate(cases[:16], 1):
                p, q, e = (vectors[f"{case}.{name}"] for name in "PQe")
                terms += library.decode("g1", p) + library.decode("g2", q)
                expected = library.result("gt_multiply", expected, library.decode("gt", e))
                with self.subTest(library.name, count=count):
                    result = library.result("pair_product", terms, count, source())
                    self.assertEqual(result, expected)


class ContractTest(unittest.TestCase):
    def calls(self, library):
        """Every function with valid inputs, and whether a random source follows them."""
        base, encodings = bases(library), support.generators(library)
        k = encode(library.curve, 7)
        for group in GROUPS:
            yield f"{group}_decode", [encodings[group]], False
            yield f"{group}_encode", [base[group]], False
            yield INVERT[group], [base[group]], False
            yield COMBINE[group], [base[group], base[group]], False
            yield TIMES_SCALAR[group], [base[group], k], group != "gt"
        yield "g1_generator", [], False
        yield "g2_generator", [], False
        yield "pair", [base["g1"], base["g2"]], True
        yield "pair_encoded", [encodings["g1"], encodings["g2"]], True
        yield "pair_product", [base["g1"] + base["g2"], 1], True

    def blank(self, library, function):
        return library.blank("gt" if function.startswith("pair") else function[:2])

    def test_null_pointers_are_refused_and_nothing_is_touched(self):
        for library in support.on_host():
            for function, inputs, takes_random in self.calls(library):
                result = self.blank(library, function)
                arguments = [result, *inputs]
                for i in (i for i, argument in enumerate(arguments) if argument != 1):
                    with self.subTest(library.name, function=function, argument=i):
                        status = library.status(function, *arguments[:i], None, *arguments[i + 1 :])
                        self.assertEqual(status, E_ARGUMENT)
                if takes_random:
                    without_function = bytes(struct.calcsize("PP"))
                    status = library.status(function, *arguments, without_function)
                    self.assertEqual(status, E_ARGUMENT)
                self.assertEqual(result, self.blank(library, function))

    def test_a_failing_random_source_zeroes_the_result(self):
        for library in support.quickly_everywhere():
            for function, inputs, takes_random in self.calls(library):
                if takes_random:
                    result = self.blank(library, function)
                    status = library.status(function, result, *inputs, Source(b""))
                    self.assertEqual((status, any(result)), (E_RANDOM, False), function)

    def test_randomness_never_changes_a_result(self):
        for library in support.on_host():
            for function, inputs, takes_random in self.calls(library):
                if takes_random:
                    sources = (None, source(), Source(bytes(32)), Source(b"\xff" * 32))
                    results = {library.result(function, *inputs, each) for each in sources}
                    self.assertEqual(len(results), 1, function)

    def test_a_result_may_be_an_operand(self):
        for library in support.on_host():
            base, k = bases(library), encode(library.curve, 7)
            for group in GROUPS:
                for function, operands in (
                    (COMBINE[group], lambda x: (x, x)),
                    (INVERT[group], lambda x: (x,)),
                    (TIMES_SCALAR[group], lambda x, k=k: (x, k)),
                ):
                    x = bytearray(base[group])
                    self.assertEqual(library.status(function, x, *operands(x)), 0)
                    self.assertEqual(x, library.result(function, *operands(base[group])), function)

    def test_a_refused_element_is_zeroed_and_equals_nothing(self):
        for library in support.on_host():
            e, result = bases(library)["gt"], library.blank("gt")
            library.status("gt_decode", result, support.own(library.curve)["bad.gt.cyclotomic"])
            self.assertFalse(any(result))
            inverse = library.result("gt_invert", e)
            pairs = [(e, bytearray(e)), (e, inverse), (result, result), (e, None), (None, e)]
            self.assertEqual([library.status("gt_equal", *pair) for pair in pairs], [1, 0, 0, 0, 0])

    def test_random_scalars_are_drawn_by_rejection(self):
        for library in support.quickly_everywhere():
            curve = library.curve
            k, top = bytearray(4 * curve.words), 3 << 32 * curve.words - 2
            draws = encode(curve, curve.r, 0, top, top + curve.r - 1)
            self.assertEqual(library.status("random_scalar", k, Source(draws)), 0)
            self.assertEqual(k, encode(curve, curve.r - 1))
            self.assertEqual(library.status("random_scalar", k, None), E_ARGUMENT)
            self.assertEqual(library.status("random_scalar", k, Source(draws[:-1])), E_RANDOM)
            self.assertFalse(any(k))
        for library in support.on_host():
            late = Source(encode(library.curve, *[0] * 128, 1))
            k = bytearray(4 * library.curve.words)
            self.assertEqual(library.status("random_scalar", k, late), E_RANDOM)
