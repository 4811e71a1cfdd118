"""The primitives as their specifications state them, on Python's integers and hashlib.

Slow, not constant-time, and sharing nothing with the client or the device.
"""

import hashlib
import struct
from typing import NamedTuple


def number(data):
    return int.from_bytes(data, "little")


class Curve(NamedTuple):
    """y^2 = x^3 + a x^2 + x modulo 2^bits - 19, of order 8 * order."""

    bits: int
    a: int
    order: int
    base: int

    @property
    def p(self):
        return 2**self.bits - 19

    def encode(self, value):
        return (value % self.p).to_bytes((self.bits + 1) // 8, "little")

    def clamp(self, scalar):
        return number(scalar) % 2 ** (self.bits - 1) // 8 * 8 + 2 ** (self.bits - 1)

    def ladder(self, k, u):
        """The projective (X, Z) of k times a point (RFC 7748, section 5)."""
        p, low, high = self.p, (1, 0), (u, 1)
        for bit in f"{k:b}":
            (x2, z2), (x3, z3) = (high, low) if bit == "1" else (low, high)
            added = ((x2 * x3 - z2 * z3) ** 2 % p, u * (x2 * z3 - z2 * x3) ** 2 % p)
            doubled = (
                (x2 * x2 - z2 * z2) ** 2 % p,
                4 * x2 * z2 * (x2 * x2 + self.a * x2 * z2 + z2 * z2) % p,
            )
            low, high = (added, doubled) if bit == "1" else (doubled, added)
        return low

    def multiply(self, scalar, point=None):
        u = self.base if point is None else number(point) % 2**self.bits
        x, z = self.ladder(self.clamp(scalar), u)
        return self.encode(x * pow(z, self.p - 2, self.p))

    def is_on_curve(self, x):
        return pow(x**3 + self.a * x * x + x, (self.p - 1) // 2, self.p) in (0, 1)


CURVE25519 = Curve(255, 486662, 2**252 + 27742317777372353535851937790883648493, 9)
CURVE19119 = Curve(191, 529418, 2**188 + 6805822842506810719592233527, 11)
x25519 = CURVE25519.multiply


def elligator2(r):
    """RFC 9380, section 6.7.1, with Z = 2."""
    curve = CURVE25519
    x = -curve.a * pow(1 + 2 * r * r, -1, curve.p)
    return curve.encode(x if curve.is_on_curve(x) else -x - curve.a)


def sha512(*parts):
    return hashlib.sha512(b"".join(parts)).digest()


def salsa20_block(key, nonce):
    """The first 64 bytes of Salsa20/20's key stream."""
    layout = b"expa" + key[:16] + b"nd 3" + nonce + bytes(8) + b"2-by" + key[16:] + b"te k"
    start = struct.unpack("<16I", layout)
    x = list(start)
    columns = [(0, 4, 8, 12), (5, 9, 13, 1), (10, 14, 2, 6), (15, 3, 7, 11)]
    rows = [(0, 1, 2, 3), (5, 6, 7, 4), (10, 11, 8, 9), (15, 12, 13, 14)]
    for a, b, c, d in (columns + rows) * 10:
        for target, u, v, shift in ((b, a, d, 7), (c, b, a, 9), (d, c, b, 13), (a, d, c, 18)):
            total = (x[u] + x[v]) % 2**32
            x[target] ^= (total << shift | total >> 32 - shift) % 2**32
    return struct.pack("<16I", *((u + v) % 2**32 for u, v in zip(x, start, strict=True)))
