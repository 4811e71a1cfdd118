"""The two Barreto-Naehrig curves. Everything about one follows from its parameter u."""

from dataclasses import dataclass

Fp2 = tuple[int, int]  # a + b * i
Point = tuple[Fp2, Fp2] | None  # None is infinity. A point of G1 has no imaginary parts.

XI = (1, 1)


@dataclass(frozen=True)
class Curve:
    name: str
    u: int

    @property
    def p(self) -> int:
        return self.r + 6 * self.u**2

    @property
    def r(self) -> int:
        u = self.u
        return 36 * u**4 + 36 * u**3 + 18 * u**2 + 6 * u + 1

    @property
    def words(self) -> int:
        return -(-self.p.bit_length() // 32)

    def symbol(self, name: str) -> str:
        return f"pairing_{self.name}_{name}"

    # ---- Fp2 ----

    def minus(self, a: Fp2, *others: Fp2) -> Fp2:
        re, im = (a[i] - sum(b[i] for b in others) for i in range(2))
        return re % self.p, im % self.p

    def times(self, a: Fp2, b: Fp2) -> Fp2:
        return (a[0] * b[0] - a[1] * b[1]) % self.p, (a[0] * b[1] + a[1] * b[0]) % self.p

    def over(self, a: Fp2, b: Fp2) -> Fp2:
        scale = pow(b[0] ** 2 + b[1] ** 2, -1, self.p)
        return self.times(a, (b[0] * scale, -b[1] * scale))

    def gamma(self, k: int) -> Fp2:
        """(w^k)^(p - 1), where w^6 = xi."""
        result = (1, 0)
        for bit in f"{k * (self.p - 1) // 6:b}":
            result = self.times(result, result)
            result = self.times(result, XI) if bit == "1" else result
        return result

    # ---- Points of the curve or of its twist ----

    def slope(self, first: tuple[Fp2, Fp2], second: tuple[Fp2, Fp2]) -> Fp2:
        (x1, y1), (x2, y2) = first, second
        if first == second:
            return self.over(self.times(self.times(x1, x1), (3, 0)), self.times(y1, (2, 0)))
        return self.over(self.minus(y2, y1), self.minus(x2, x1))

    def negate(self, point: Point) -> Point:
        return point and (point[0], self.minus((0, 0), point[1]))

    def add(self, first: Point, second: Point) -> Point:
        if first is None or second is None:
            return first or second
        if first == self.negate(second):
            return None
        slope = self.slope(first, second)
        x = self.minus(self.times(slope, slope), first[0], second[0])
        return x, self.minus(self.times(slope, self.minus(first[0], x)), first[1])

    def multiply(self, point: Point, scalar: int) -> Point:
        result = None
        for bit in f"{scalar:b}":
            result = self.add(result, result)
            result = self.add(result, point) if bit == "1" else result
        return result

    @property
    def g1(self) -> Point:
        return (self.p - 1, 0), (1, 0)

    @property
    def g2(self) -> Point:
        return self.multiply(((0, self.p - 1), (1, 0)), 2 * self.p - self.r)


BN254 = Curve("bn254", -(2**62 + 2**55 + 1))
BN158 = Curve("bn158", 2**38 + 2**23 + 2**5 + 3)
CURVES = (BN254, BN158)
