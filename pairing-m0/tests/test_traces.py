"""On the emulator: one trace for all secrets, a clean stack, and randomised coordinates."""

import unittest

from codegen.curves import BN158, BN254
from rig.library import Library
from rig.reference import encode
from rig.targets import BACK_ENDS, Emulated, Source
from tests import support
from tests.support import COMBINE, GROUPS, INVERT, TIMES_SCALAR, source
from tests.test_field import Operation


def observe(library, function, *inputs):
    result = library.result(function, *inputs)
    target = library.target
    return result, (target.last.cycles, target.traces)


class TraceTest(unittest.TestCase):
    def assert_one_trace(self, library, function, *cases):
        """Also checks that the call wiped its stack. Returns the results."""
        results, traces = zip(*(observe(library, function, *case) for case in cases), strict=True)
        with self.subTest(library.name, function=function):
            self.assertEqual(len(set(traces)), 1)
            self.assert_wiped(library.target)
        return results

    def assert_wiped(self, target):
        # What remains is the frame of run(): pointers, and the accelerator's copy of p.
        self.assertLessEqual(target.residue(), 224 if target.name == "accelerator" else 96)

    def check_groups(self, library):
        vectors, curve = support.own(library.curve), library.curve
        zero, top = (encode(curve, k) for k in (0, 2 ** (32 * curve.words) - 1))
        elements = {}
        for group in GROUPS:
            encodings = ([vectors[f"mul.{i}.{group}"]] for i in (1, 8))
            a, b = elements[group] = self.assert_one_trace(library, f"{group}_decode", *encodings)
            cases = [(a, zero, Source(bytes(400))), (b, vectors["mul.9.k"], source(1))]
            if group == "g1" or support.ALL:
                cases.append((a, top, source(2)))
            identity, *_ = self.assert_one_trace(library, TIMES_SCALAR[group], *cases)
            minus_a, _ = self.assert_one_trace(library, INVERT[group], [a], [b])
            sums = ((a, b), (a, bytearray(a)), (a, minus_a), (identity, b))
            self.assert_one_trace(library, COMBINE[group], *sums)
            self.assert_one_trace(library, f"{group}_encode", [a], [b], [identity])
        return elements

    def check_pairing(self, library):
        vectors = support.own(library.curve)
        cases = [(vectors[f"pairing.{i}.P"], vectors[f"pairing.{i}.Q"], source(i)) for i in (0, 4)]
        self.assert_one_trace(library, "pair_encoded", *cases)

    def check_everything(self, library):
        elements = self.check_groups(library)
        (p, other_p), (q, other_q) = elements["g1"], elements["g2"]
        self.check_pairing(library)
        self.assert_one_trace(library, "pair", (p, q, source(1)), (other_p, other_q, source(2)))
        # The first product is 1, which takes the rare path of decompression.
        cancelling = p + q + library.result("g1_negate", p) + q
        ordinary = p + other_q + other_p + q
        cases = ((cancelling, 2, source(1)), (ordinary, 2, source(2)))
        self.assert_one_trace(library, "pair_product", *cases)

    def test_bn158(self):
        for library in support.on_emulator([BN158]):
            self.check_everything(library)

    def test_bn254(self):
        """The C is the same as BN158's, so the back ends with hardware check just a pairing."""
        for library in support.on_emulator([BN254]):
            is_whole = library.target.name == "software" or support.ALL
            (self.check_everything if is_whole else self.check_pairing)(library)

    def test_planted_leaks_show(self):
        vectors = support.own(BN158)
        for back_end in BACK_ENDS:
            with self.subTest(back_end, leak="an address"):
                library = Library(Emulated(back_end, "leaky-field_copy_if"), BN158)
                base = library.result("g1_generator")
                runs = [
                    observe(library, "g1_multiply", base, vectors[f"mul.{i}.k"]) for i in (8, 9)
                ]
                (_, (_, first)), (result, (_, second)) = runs
                self.assertEqual(library.encode("g1", result), vectors["mul.9.g1"])
                self.assertEqual(first[0], second[0])
                self.assertNotEqual(first[1], second[1])
            with self.subTest(back_end, leak="a branch"):
                library = Library(Emulated(back_end, "leaky-fp2_subtract"), BN158)
                runs = [observe(library, "g2_decode", vectors[f"mul.{i}.g2"]) for i in (8, 9)]
                self.assertNotEqual(*(traces[0] for _, (_, traces) in runs))

    def test_the_accelerators_own_addresses_are_traced(self):
        library, traces = Library(support.emulated("accelerator"), BN158), []
        for is_swapped in (False, True):
            r, other = bytearray(20), bytearray(20)
            library.status(
                "probe", Operation.FP_ADD, r, *((other, r) if is_swapped else (r, other))
            )
            traces.append(library.target.traces)
        self.assertEqual(traces[0][:2], traces[1][:2])
        self.assertNotEqual(traces[0][2], traces[1][2])

    def test_the_random_source_changes_the_coordinates(self):
        """With the planted branch on a coordinate, equal inputs leave different traces."""
        vectors = support.own(BN158)
        library = Library(Emulated("software", "leaky-fp2_subtract"), BN158)
        for function, inputs in (
            ("pair_encoded", (vectors["g1"], vectors["g2"])),
            ("g2_multiply", (library.result("g2_generator"), vectors["mul.9.k"])),
        ):
            runs = [observe(library, function, *inputs, source(seed)) for seed in (1, 1, 2)]
            results, traces = zip(*runs, strict=True)
            self.assertEqual(len(set(results)), 1)
            self.assertEqual(traces[0], traces[1])
            self.assertNotEqual(traces[0], traces[2])
