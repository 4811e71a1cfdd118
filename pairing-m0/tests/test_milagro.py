"""Against Milagro's BN254, on inputs that are fresh in each run. SEED=n repeats a run."""

import os
import secrets
import unittest
from random import Random

import bn254 as milagro

from codegen.curves import BN254
from rig import reference
from rig.library import Library
from rig.reference import encode
from tests import support

SEED = int(os.environ.get("SEED", secrets.randbits(32)))


def g1_bytes(point):
    return encode(BN254, *point.get())


def g2_bytes(point):
    return bytes(point.toBytes())


def gt_bytes(element):
    """Milagro lists the coefficients of w in the order 0, 3, 1, 4, 2, 5."""
    listed = bytes(element.toBytes())
    return b"".join(listed[64 * i :][:64] for i in (0, 2, 4, 1, 3, 5))


class MilagroTest(unittest.TestCase):
    def setUp(self):
        self.random = Random(SEED)

    def draw(self):
        a, b = (self.random.randrange(1, BN254.r) for _ in range(2))
        p, q = a * milagro.ecp.generator(), b * milagro.ecp2.generator()
        return a, b, p, q, milagro.pair.e(q, p)

    def test_pairing_on_every_back_end(self):
        for library in [Library(support.host(), BN254), *support.on_emulator([BN254])]:
            with self.subTest(library.name, seed=SEED):
                *_, p, q, e = self.draw()
                noise = support.source(SEED)
                ours = library.encoded("pair_encoded", g1_bytes(p), g2_bytes(q), noise)
                self.assertEqual(ours, gt_bytes(e))

    def test_groups(self):
        library = Library(support.host(), BN254)
        *_, p, q, e = self.draw()
        k = self.random.randrange(1, BN254.r)
        for group, to_bytes, element, multiple in (
            ("g1", g1_bytes, p, k * p),
            ("g2", g2_bytes, q, k * q),
            ("gt", gt_bytes, e, e.pow(k)),
        ):
            with self.subTest(group, seed=SEED):
                base = library.decode(group, to_bytes(element))
                function = support.TIMES_SCALAR[group]
                ours = library.encoded(function, base, encode(BN254, k), support.source(SEED))
                self.assertEqual(ours, to_bytes(multiple))

    def test_the_model_behind_our_own_vectors(self):
        a, b, _, _, e = self.draw()
        ours = reference.pairing(BN254, BN254.multiply(BN254.g1, a), BN254.multiply(BN254.g2, b))
        self.assertEqual(reference.encode_pairs(BN254, ours), gt_bytes(e), f"seed {SEED}")
