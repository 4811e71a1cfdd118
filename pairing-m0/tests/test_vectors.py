"""Known answers: all on the host, and a few on each back end. `make test ALL=1` emulates all."""

import unittest

from codegen.curves import BN254
from rig.library import Library, Refused
from tests import support
from tests.support import GROUPS, TIMES_SCALAR, source

CAUSES = {"unreduced": support.E_UNREDUCED, "off_curve": support.E_NOT_ON_CURVE}


def thinned(library, cases):
    is_whole = library.target.name == "host" or support.ALL
    return cases if is_whole else cases[-1:]


class VectorChecks:
    def assert_refused(self, name, function, *arguments):
        with self.assertRaises(Refused, msg=name) as refusal:
            function(*arguments)
        cause = next((CAUSES[key] for key in CAUSES if key in name), support.E_NOT_IN_GROUP)
        self.assertEqual(refusal.exception.status, cause, name)

    def each(self):
        return [(library, self.vectors(library.curve)) for library in support.quickly_everywhere()]

    def test_generators(self):
        for library, vectors in self.each():
            for group in ("g1", "g2"):
                self.assertEqual(library.encoded(f"{group}_generator"), vectors[group])

    def test_pairings(self):
        for library, vectors in self.each():
            for case in thinned(library, vectors.cases("pairing")):
                with self.subTest(library.name, case=case):
                    p, q, e = (vectors[f"{case}.{name}"] for name in "PQe")
                    self.assertEqual(library.encoded("pair_encoded", p, q, source()), e)

    def test_pairings_of_decoded_points(self):
        for library in support.on_host():
            vectors = self.vectors(library.curve)
            for case in vectors.cases("pairing"):
                with self.subTest(library.name, case=case):
                    p, q, e = (vectors[f"{case}.{name}"] for name in "PQe")
                    p, q = library.decode("g1", p), library.decode("g2", q)
                    self.assertEqual(library.encoded("pair", p, q, None), e)
                    self.assertEqual(library.encoded("pair_product", p + q, 1, source()), e)

    def test_multiples(self):
        for library, vectors in self.each():
            for group in GROUPS:
                base = library.decode(group, vectors[f"mul.1.{group}"])
                for case in thinned(library, vectors.cases("mul")):
                    with self.subTest(library.name, case=case, group=group):
                        k, expected = vectors[f"{case}.k"], vectors[f"{case}.{group}"]
                        result = library.encoded(TIMES_SCALAR[group], base, k, source())
                        self.assertEqual(result, expected)

    def test_decoding_refuses_invalid_elements(self):
        for library, vectors in self.each():
            for group in GROUPS:
                invalid = list(vectors.invalid(group).items())
                self.assertGreaterEqual(len(invalid), 2)
                for name, encoding in thinned(library, invalid):
                    with self.subTest(library.name, group=group):
                        self.assert_refused(name, library.decode, group, encoding)

    def test_pairing_refuses_invalid_points_even_beside_infinity(self):
        for library, vectors in self.each():
            p, q = vectors["g1"], vectors["g2"]
            cases = [
                (n, x, y) for n, x in vectors.invalid("g1").items() for y in (q, bytes(len(q)))
            ]
            cases += [
                (n, x, y) for n, y in vectors.invalid("g2").items() for x in (p, bytes(len(p)))
            ]
            for name, *points in thinned(library, cases):
                with self.subTest(library.name):
                    self.assert_refused(name, library.result, "pair_encoded", *points, source())

    def test_decapsulation_as_a_product(self):
        for library in support.on_host():
            vectors = self.vectors(library.curve)
            c0, c1 = (library.decode("g1", vectors[f"kem.C{i}"]) for i in range(2))
            d0, d1 = (library.decode("g2", vectors[f"kem.D{i}"]) for i in range(2))
            terms = c0 + d0 + library.result("g1_negate", c1) + d1
            self.assertEqual(
                library.encoded("pair_product", terms, 2, source()), vectors["kem.key"]
            )

    def test_the_example_kem(self):
        library, vectors = Library(support.host(), BN254), self.vectors(BN254)

        def elements(group, *names):
            return b"".join(library.decode(group, vectors[f"kem.{name}"]) for name in names)

        def run(function, *arguments, draws=()):
            start = b"".join(vectors[f"kem.{name}"] for name in draws)
            return library.target.run(function, *arguments, source(start=start))

        parameters, master, key = bytearray(512), bytearray(384), bytearray(256)
        sent, secret, identity = bytearray(512), bytearray(384), vectors["kem.id"]
        self.assertEqual(run("kem_set_up", parameters, master, draws=["alpha", "beta", "gamma"]), 0)
        self.assertEqual(parameters, elements("g1", "A", "C") + elements("gt", "v"))
        self.assertEqual(run("kem_extract", key, master, identity, draws=["rho"]), 0)
        self.assertEqual(key, elements("g2", "D0", "D1"))
        self.assertEqual(run("kem_encapsulate", sent, parameters, identity, draws=["s"]), 0)
        self.assertEqual(sent, vectors["kem.C0"] + vectors["kem.C1"] + vectors["kem.key"])
        self.assertEqual(run("kem_decapsulate", secret, key, sent[:128]), 0)
        self.assertEqual(secret, vectors["kem.key"])
        for forged in (bytes(128), sent[:64] + vectors["bad.g1.off_curve"]):
            self.assertEqual(run("kem_decapsulate", secret, key, forged), support.E_NOT_ON_CURVE)


class OwnVectorsTest(VectorChecks, unittest.TestCase):
    vectors = staticmethod(support.own)


class SharedVectorsTest(VectorChecks, unittest.TestCase):
    vectors = staticmethod(support.shared)
