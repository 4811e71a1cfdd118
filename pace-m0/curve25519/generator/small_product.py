"""Products of 192 bits and squares of 96, for X19119.

One half-word times every second half-word of the other factor gives products that tile whole words
without overlap. Such a row is added in one carry chain, at three cycles a product. Rows that start
in the middle of a word are summed first, and shifted by 16 bits once.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from generator.kernel import Form, Kernel, Value
from generator.product import Words, halves, shift_left

WORDS = 6
Sparse = dict[int, Value]  # Words by position.


class Row(NamedTuple):
    start: int  # The position of its lowest word.
    multiplier: Callable[[], Value]  # Fetches a half-word, and keeps the carry flag.
    factors: Words


class RowSum:
    """Adds up rows, in the order of their starts, and one number.

    A product is at most 2^32 - 2^17 + 1, so a row that ends on a word which holds nothing but
    carries has no carry out. A word of the number joins as the rows leave its position, so that its
    carry runs on into the next row.
    """

    def __init__(self, k: Kernel, addend: Sparse) -> None:
        self.k = k
        self.addend = dict(addend)
        self.words: Sparse = {}
        self.only_carries: set[int] = set()
        self.carrying = False
        self.settled = 0

    def add_word(self, position: int, word: Value, *, is_product: bool) -> None:
        present = self.words.get(position)
        if present is None and not self.carrying:
            self.words[position] = word
            return
        has_room = present is None or position in self.only_carries
        add = self.k.adcs if self.carrying else self.k.adds
        self.words[position] = add(present or self.k.small(0), word)
        self.only_carries.discard(position)
        self.carrying = not (has_room and is_product)

    def add_carry(self, position: int) -> None:
        if position in self.words:
            self.words[position] = self.k.adcs(self.words[position], self.k.small(0))
        else:
            self.words[position] = self.k.carry_bit()
            self.only_carries.add(position)
        self.carrying = position not in self.only_carries

    def settle(self, end: int) -> None:
        for position in range(self.settled, end):
            if position in self.addend:
                self.add_word(position, self.addend.pop(position), is_product=False)
            elif self.carrying:
                self.add_carry(position)
        self.settled = max(self.settled, end)

    def add_row(self, row: Row) -> None:
        self.settle(row.start)
        multiplier = row.multiplier()
        for position, factor in enumerate(row.factors, row.start):
            self.add_word(position, self.k.multiply(multiplier, factor), is_product=True)
        while self.carrying:
            position += 1
            self.add_carry(position)


def sum_rows(k: Kernel, rows: Iterable[Row], addend: Words, length: int) -> Words:
    """The caller knows that the sum fills `length` words at most, from position 0 up."""
    total = RowSum(k, dict(enumerate(addend)))
    for row in rows:
        total.add_row(row)
    total.settle(length)
    return [total.words[position] for position in sorted(total.words)][:length]


def product(k: Kernel, a: Value, b: Value) -> Words:
    """Of two pointers. Half of b at a time waits in the high registers."""

    def load_half(pointer: Value, index: int) -> Value:
        return k.compute(Form.PLAIN, f"ldrh {{d}}, [{{0}}, #{2 * index}]", pointer)

    def load_strip(first: int) -> Sparse:
        strip = {}
        for j in range(first, first + WORDS):
            strip[j] = load_half(b, j)
            k.park(strip[j])
        return strip

    def add_rows(total: Words, strip: Sparse, parity: int) -> Words:
        def rows() -> Iterator[Row]:
            for i in range(2 * WORDS):
                indices = [j for j in strip if (i + j) % 2 == parity]
                factors = [strip[j] for j in indices]
                yield Row((i + indices[0]) // 2, partial(load_half, a, i), factors)

        return sum_rows(k, rows(), total, 2 * WORDS)

    odd = add_rows([], load_strip(0), 1)
    upper = load_strip(WORDS)
    shifted = shift_left(k, add_rows(odd, upper, 1), 16)[: 2 * WORDS]
    return add_rows(add_rows(shifted, upper, 0), load_strip(0), 0)


def square_by_rows(k: Kernel, words: Words) -> Words:
    h = halves(k, words)
    length = len(h)
    odd = [Row(i // 2, partial(h.__getitem__, i), h[1::2]) for i in range(0, length, 2)]
    even = [Row(i + 1, partial(h.__getitem__, i), h[i + 2 :: 2]) for i in range(length - 2)]
    shifted = shift_left(k, sum_rows(k, odd, [], length), 16)[:length]
    cross = sum_rows(k, even, shifted, length)
    doubled = k.add_words(cross, cross)
    return [(k.adcs if i else k.adds)(doubled[i], k.multiply(x, x)) for i, x in enumerate(h)]
