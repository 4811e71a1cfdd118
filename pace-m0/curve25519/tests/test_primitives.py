"""The arithmetic and the symmetric functions, in C and in assembly, against Python's."""

import hashlib
import itertools
import random
import unittest
from collections.abc import Iterator

from .rig import QEMU_M0, QEMU_M4, TARGETS, each, on, published, reference

number = reference.number
both_curves = each(reference.CURVE25519, reference.CURVE19119)


def operand_pairs(bits: int) -> Iterator[tuple[int, int]]:
    p, limit = 2**bits - 19, 2 ** (bits + 1)
    edges = [0, 1, 19, p - 1, p, p + 1, 2**bits, 2 * p, limit - 1, 2 ** (bits // 2 + 1) - 1]
    yield from itertools.product(edges, repeat=2)
    source = random.Random(bits)

    def carry_heavy() -> int:
        choices = [0, 0, 1, 0x7FFF, 0x8000, 0xFFFE, 0xFFFF, 0xFFFF, 0xFFFF]
        return sum(source.choice(choices) << shift for shift in range(0, bits, 16))

    for _ in range(250):
        yield carry_heavy(), carry_heavy()
        yield source.randrange(limit), source.randrange(limit)


class Primitives(unittest.TestCase):
    @on(*TARGETS)
    @both_curves
    def test_field_arithmetic(self, device, curve):
        p, size = curve.p, (curve.bits + 1) // 8
        for a, b in operand_pairs(curve.bits):
            results = device.ask("a", a.to_bytes(size, "little"), b.to_bytes(size, "little"))
            *loose, reduced, quotient = map(number, results)
            expected = [a + b, a - b, a * b, a + b * (curve.a - 2) // 4, a * a]
            self.assertEqual([x % p for x in loose], [x % p for x in expected], (a, b))
            self.assertEqual(reduced, a % p)
            self.assertEqual(quotient, a * pow(b, -1, p) % p if b % p else 0, (a, b))

    @on(*TARGETS)
    @both_curves
    def test_multiplication(self, device, curve):
        source, size = random.Random(7748), (curve.bits + 1) // 8
        edges = [
            bytes(size),
            b"\xff" * size,
            curve.encode(1),
            curve.encode(-1),
            curve.encode(curve.base),
        ]
        pairs = [*itertools.product(edges[:2], edges)]
        pairs += [(source.randbytes(size), source.randbytes(size)) for _ in range(12)]
        for scalar, u in pairs:
            self.assertEqual(device.ask("x", scalar, u), [curve.multiply(scalar, u)])

    @on(*TARGETS)
    def test_order_of_curve19119(self, device):
        """With a point of this prime order, Hasse's bound leaves only 8 times it for the group."""
        curve = reference.CURVE19119
        self.assertTrue(
            all(pow(base, curve.order - 1, curve.order) == 1 for base in (2, 3, 5, 7, 11, 13))
        )
        self.assertTrue(
            (8 * curve.order - curve.p - 1) ** 2 <= 4 * curve.p < (curve.order // 2) ** 2
        )
        self.assertTrue(curve.is_on_curve(curve.base))
        self.assertEqual(curve.ladder(curve.order, curve.base)[1], 0)
        self.assertNotEqual(curve._replace(a=528418).ladder(8 * curve.order, curve.base)[1], 0)

        # A clamped scalar that is -1 or 1 modulo the order gives the point back.
        near_multiples = (m * curve.order + sign for m in range(4, 8) for sign in (-1, 1))
        scalar = next(k for k in near_multiples if k % 8 == 0).to_bytes(24, "little")
        self.assertEqual(
            device.ask("x", scalar, curve.encode(curve.base)), [curve.encode(curve.base)]
        )

    @on(*TARGETS)
    def test_elligator(self, device):
        source = random.Random(9380)
        for digest in [bytes(64), b"\xff" * 64, *(source.randbytes(64) for _ in range(30))]:
            self.assertEqual(device.ask("e", digest), [reference.elligator2(number(digest))])
            self.assertEqual(
                device.ask("e", digest[:32]), [reference.elligator2(number(digest) % 2**255)]
            )

    @on(*TARGETS)
    def test_sha512_at_every_length(self, device):
        source = random.Random(512)
        for length in range(270):
            first, second = source.randbytes(length // 2), source.randbytes(length - length // 2)
            expected = hashlib.sha512(first + bytes([len(second)]) + second).digest()
            self.assertEqual(device.ask("h", first, second), [expected])

    @on(*TARGETS)
    def test_salsa20(self, device):
        source = random.Random(20)
        key, nonce = source.randbytes(32), source.randbytes(8)
        self.assertEqual(device.ask("s", key, nonce), [reference.salsa20_block(key, nonce)])

    @on(*TARGETS)
    def test_published_salsa20(self, device):
        v = published("salsa20")
        self.assertEqual(
            device.ask("s", v["key256.key"], v["key256.nonce"]), [v["key256.stream_0"]]
        )

    @on(*TARGETS)
    def test_published_x25519(self, device):
        v, nine = published("x25519-rfc7748"), reference.CURVE25519.encode(9)
        for i in (1, 2):
            self.assertEqual(
                device.ask("x", v[f"mult.{i}.scalar"], v[f"mult.{i}.u"]), [v[f"mult.{i}.result"]]
            )
        self.assertEqual(device.ask("x", nine, nine), [v["iterated.1"]])
        self.assertEqual(device.ask("x", v["dh.alice_private"], nine), [v["dh.alice_public"]])
        self.assertEqual(
            device.ask("x", v["dh.alice_private"], v["dh.bob_public"]), [v["dh.shared"]]
        )

    @on(QEMU_M0, QEMU_M4)
    def test_published_thousand_iterations(self, qemu):
        expected = published("x25519-rfc7748")["iterated.1000"]
        k = u = reference.CURVE25519.encode(9)
        for _ in range(1000):
            k, u = qemu.ask("x", k, u)[0], k
        self.assertEqual(k, expected)

    @on(*TARGETS)
    def test_published_elligator(self, device):
        v = published("elligator2-rfc9380")
        cases = [key.removesuffix("u") for key in v if key.endswith(".u")]
        self.assertEqual(len(cases), 15)
        for case in cases:
            self.assertEqual(device.ask("e", v[case + "u"][::-1]), [v[case + "x"][::-1]])

    @on(*TARGETS)
    def test_published_weak_points(self, device):
        v = published("cpace-x25519-sha512")
        for i in range(12):
            self.assertEqual(
                device.ask("x", v["vfy.scalar"], v[f"vfy.{i}.u"]), [v[f"vfy.{i}.result"]]
            )
