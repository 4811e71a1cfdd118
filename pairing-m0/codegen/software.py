"""The product and the Montgomery reduction for a plain Cortex-M0+.

The reduction adds q * p to a signed number t, column by column. The digits of q are signed, and so
short that a column fits one word. Its radix R exceeds the words' range by 5 or 6 bits, so whatever
t is, (t + q * p) / R lies within 0.62 p of zero, and one masked addition of p finishes it.
"""

from abc import ABC, abstractmethod
from bisect import bisect_right
from collections import defaultdict
from itertools import accumulate, cycle, islice

from generator import product
from generator.kernel import Kernel, Value
from generator.montgomery import horner, horner_plan

from .curves import BN254, Curve
from .linear import constants, store_with_modulus


def signed_low_bits(k: Kernel, word: Value, bits: int) -> Value:
    return k.asrs(k.lsls(word, 32 - bits), 32 - bits)


class Multiple(ABC):
    """A way to sum the columns of q * p."""

    pattern: tuple[int, ...]  # The digits' widths, which repeat.
    q_digits: int
    weight: int  # A column's terms sum to at most weight * the largest digit.

    def __init__(self, k: Kernel, table: Value, p: int) -> None:
        self.k, self.table, self.p = k, table, p
        self.q: list[Value] = []

    @classmethod
    def widths(cls, count: int) -> list[int]:
        return list(islice(cycle(cls.pattern), count))

    @abstractmethod
    def add_known(self, column: int, total: Value) -> Value:
        """Adds the terms of the digits that are chosen already."""

    @abstractmethod
    def clear(self, total: Value, width: int) -> Value:
        """Chooses the next digit so that its term clears the column, and adds that term."""


class Dense(Multiple):
    """For BN158, or any prime of its size whose digits are small enough."""

    pattern = (15,)
    q_digits = 11

    def __init__(self, k: Kernel, table: Value, p: int) -> None:
        super().__init__(k, table, p)
        self.digits = []
        while p:
            self.digits.append((p + 2**14) % 2**15 - 2**14)
            p = (p - self.digits[-1]) >> 15
        self.weight = sum(map(abs, self.digits))

    def add_known(self, column: int, total: Value) -> Value:
        terms = list(range(max(0, column - len(self.digits) + 1), len(self.q)))
        if not terms:
            return total
        order, ratios = horner_plan([self.digits[column - i] for i in terms])
        digits = [self.q[terms[i]] for i in order]
        return self.k.add(total, horner(self.k, digits, constants(self.k, self.table, ratios, 3)))

    def clear(self, total: Value, width: int) -> Value:
        k, spare = self.k, 32 - width
        inverse, lowest = k.next_constants(
            self.table, [-pow(self.p, -1, 2**width) << spare, self.digits[0]]
        )
        self.q.append(k.asrs(k.multiply(inverse, total), spare))
        return k.add(total, k.multiply(lowest, self.q[-1]))


class Sparse(Multiple):
    """For BN254, whose prime is a polynomial in z = 2^55, and four digits are 55 bits:

    q * p = q * (19 + 10062 z) + s * (11 z^2 + 1161 z^3 + 43 * 1161 z^4), where s = 199692 * q.

    That is 6 multiplications for each digit, where a dense prime takes 19.
    """

    pattern = (14, 14, 14, 13)
    q_digits = 19
    weight = 19 + 10062 + 11 + 44 * 1161

    def __init__(self, k: Kernel, table: Value, p: int) -> None:
        super().__init__(k, table, p)
        z = 2**55
        assert p == 19 + 10062 * z + 199692 * (11 * z**2 + 1161 * z**3 + 43 * 1161 * z**4)
        self.inverse, self.c199692, self.c10062, self.c1161 = k.next_constants(
            table, [-pow(p, -1, 2**14) << 18, 199692, 10062, 1161]
        )
        self.s: list[Value] = []
        self.s_carry: Value | None = None

    def add_known(self, column: int, total: Value) -> Value:
        k = self.k
        q4, s8, s12, s16 = (
            digits[column - age] if 0 <= column - age < len(digits) else None
            for digits, age in ((self.q, 4), (self.s, 8), (self.s, 12), (self.s, 16))
        )
        if q4:
            total = k.add(total, k.multiply(q4, self.c10062))
        if s8:
            total = k.add(total, k.multiply(s8, k.small(11)))
        top = s16 and k.multiply(s16, k.small(43))
        top = k.add(top, s12) if top and s12 else top or s12
        return k.add(total, k.multiply(top, self.c1161)) if top else total

    def clear(self, total: Value, width: int) -> Value:
        k = self.k
        shifted = k.multiply(self.inverse, total)
        q = k.asrs(shifted if width == 14 else k.lsls(shifted, 14 - width), 32 - width)
        self.q.append(q)
        total = k.add(total, k.multiply(k.small(19), q))
        scaled = k.multiply(self.c199692, q)
        self._cut_s(k.add(scaled, self.s_carry) if self.s_carry else scaled)
        if len(self.q) == self.q_digits:
            assert self.s_carry
            self._cut_s(self.s_carry)
            self.s.append(self.s_carry)
        return total

    def _cut_s(self, rest: Value) -> None:
        """These digits are unsigned, which doubles their share of a column."""
        k, width = self.k, self.pattern[len(self.s) % 4]
        self.s.append(k.lsrs(k.lsls(rest, 32 - width), 32 - width))
        k.spill(self.s[-1])
        self.s_carry = k.asrs(rest, width)


def multiple_for(curve: Curve) -> type[Multiple]:
    return Sparse if curve == BN254 else Dense


def radix_bits(curve: Curve) -> int:
    multiple = multiple_for(curve)
    return sum(multiple.widths(multiple.q_digits))


class Feed:
    """Adds t to the columns, each word in two pieces."""

    def __init__(self, k: Kernel, t: Value, words: int, starts: list[int]) -> None:
        self.k, self.t, self.words, self.starts = k, t, words, starts
        self.waiting: dict[int, list[tuple[Value, int]]] = defaultdict(list)

    def pieces(self, column: int) -> list[tuple[Value, int]]:
        """Each with its size in bits."""
        k, starts = self.k, self.starts
        for i in range(self.words):
            if bisect_right(starts, 32 * i) - 1 == column:
                first, end = starts[column], 32 * i + 32
                upper = min(
                    (c for c in (column + 1, column + 2) if c < len(starts)),
                    key=lambda c: max(starts[c] - first, end - starts[c]),
                )
                cut = starts[upper]
                word = k.load(self.t, 4 * i)
                low = k.lsrs(k.lsls(word, end - cut), 32 - (cut - first))
                high = (k.asrs if i == self.words - 1 else k.lsrs)(word, cut - 32 * i)
                self.waiting[column].append((low, cut - first))
                self.waiting[upper].append((high, end - cut))
        return self.waiting[column]


def pack(k: Kernel, words: list[Value], total: Value, first_bit: int, width: int) -> None:
    """Appends the low bits of a column to the result."""
    index, shift = divmod(first_bit, 32)
    spare = 32 - shift - width
    piece = k.lsrs(k.lsls(total, 32 - width), spare) if spare > 0 else k.lsls(total, shift)
    words[index:] = [k.add(words[index], piece) if shift else piece]
    if spare < 0:
        words.append(k.lsrs(k.lsls(total, 32 - width), 32 + spare))


def reduction_kernel(curve: Curve) -> Kernel:
    k = Kernel(curve.symbol("reduce_bare"), bare=True)
    r, t, _, _ = k.arguments
    k.spill(r)
    table = k.constants_address()
    multiple = multiple_for(curve)(k, table, curve.p)
    radix, result_bits = radix_bits(curve), 32 * curve.words
    starts = [s for s in accumulate(multiple.widths(64), initial=0) if s < radix + result_bits - 9]
    feed = Feed(k, t, 2 * curve.words, starts)
    result: list[Value] = []
    total = None
    for column, width in enumerate(multiple.widths(len(starts))):
        bound = multiple.weight * 2**14 + 2**18  # With the carry.
        for piece, bits in feed.pieces(column):
            total = k.add(total, piece) if total else piece
            bound += 2**bits
        assert total and bound < 2**31, "a column may overflow"
        total = multiple.add_known(column, total)
        first_bit = starts[column] - radix
        if first_bit < 0:
            total = k.asrs(multiple.clear(total, width), width)
        elif column < len(starts) - 1:
            pack(k, result, total, first_bit, width)
            total = k.asrs(total, width)
        else:
            pack(k, result, total, first_bit, result_bits - first_bit)
    store_with_modulus(k, r, result, 1, k.asrs(result[-1], 31), table, curve.p)
    return k


def product_kernel(curve: Curve) -> Kernel:
    name, n = curve.symbol("product_bare"), curve.words
    if n % 2 == 0:
        return product.product_kernel(name, n)
    k = Kernel(name, bare=True)  # Karatsuba's method does not pay for five words.
    r, a, b, _ = k.arguments
    b_copy, room = k.reserve(n), k.reserve(2 * n)
    k.spill(r)
    for i, word in enumerate(k.load_next(b, n)):
        k.store_scratch(word, b_copy + 4 * i)
    product.store_all(k, r, product.schoolbook(k, k.load_next(a, n), b_copy, room))
    return k


def kernels(curve: Curve) -> list[Kernel]:
    return [product_kernel(curve), reduction_kernel(curve)]
