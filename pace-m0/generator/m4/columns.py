"""Sums of products of words, taken in any order.

Column c holds the words of weight 2^(32 c) that are yet to be added. UMAAL adds a product to two
words of its column, and leaves one there and one in the next. So the products themselves do all
the adding, and no carry flag is involved.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from .kernel import Kernel, Value, Words

SOON = 4  # In products. For longer, a zero is cheaper than a word that waits in a register.


class Term(NamedTuple):
    """a_i b_j, or q_i p_j if it belongs to Montgomery's reduction. Its column is i + j."""

    i: int
    j: int
    reduces: bool = False


Order = Sequence[Term]


class OrderError(ValueError):
    """The order needs a word before it exists, or leaves words that no product adds."""


class Columns:
    def __init__(self, k: Kernel, order: Order, extra: Iterable[int] = ()) -> None:
        """`extra` has the columns that will get one word by `put` after the first product."""
        self._k = k
        self._words: dict[int, Words] = defaultdict(list)
        self._to_come = [term.i + term.j for term in order]
        self._extra = Counter(extra)
        self._promised: dict[int, Callable[[], Value]] = {}
        self._lowest = 0

    def put(self, column: int, word: Value) -> None:
        self._extra[column] = 0
        self._words[column].append(word)

    def promise(self, column: int, make: Callable[[], Value]) -> None:
        """The word is made when a product has room for it, and so never waits in a register."""
        self._extra[column] = 1
        self._promised[column] = make

    def peek(self, column: int, most: int) -> Words:
        if column in self._promised or not 0 < len(self._words[column]) <= most:
            raise OrderError(f"column {column} is not down to {most} words")
        return self._words[column]

    def take_lowest(self) -> Value:
        """The one word of the lowest column, which no product may reach any more."""
        if self._lowest >= min(self._to_come, default=self._lowest + 1):
            raise OrderError(f"column {self._lowest} is not complete")
        self._lowest += 1
        return self.peek(self._lowest - 1, 1).pop()

    def finished(self) -> Iterator[Value]:
        """Takes all the columns that are complete."""
        while self._words[self._lowest] and all(c > self._lowest for c in self._to_come):
            yield self.take_lowest()

    def _can_absorb_one_more(self, column: int) -> bool:
        arrivals = self._to_come.count(column - 1) + self._extra[column]
        return column in self._to_come[:SOON] and 1 + arrivals <= self._to_come.count(column)

    def add_product(self, x: Value, y: Value) -> None:
        """The next one of the order. Where UMAAL would want a zero, UMULL may do."""
        column = self._to_come.pop(0)
        words = self._words[column]
        if len(words) == 1 and column in self._promised:
            self.put(column, self._promised.pop(column)())
        if len(words) >= 2:
            low, high = self._k.umaal(x, y, words.pop(-2), words.pop())
        elif not words or self._can_absorb_one_more(column):
            low, high = self._k.umull(x, y)
        else:
            low, high = self._k.umaal(x, y, words.pop(), self._k.constant(0))
        words.append(low)
        self._words[column + 1].append(high)
