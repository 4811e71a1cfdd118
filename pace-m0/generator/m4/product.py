"""Products and squares of numbers of n words."""

from collections.abc import Iterator

from .columns import Columns, Order, OrderError, Term
from .kernel import Kernel, Value, Words, words_at


class Product:
    def __init__(self, k: Kernel, order: Order, a: Words, b: Words) -> None:
        self.columns, self._a, self._b = Columns(k, order), a, b

    def add(self, term: Term) -> None:
        self.columns.add_product(self._a[term.i], self._b[term.j])


class Square:
    """Its terms are those with i <= j.

    a^2 is the sum of a_j (a_j 2^(32 j) + 2 (a mod 2^(32 j))) 2^(32 j). So a_i is doubled when it
    first meets a higher word, and the bit that leaves it puts a_(i + 1) into column 2 i + 2.
    """

    def __init__(self, k: Kernel, order: Order, a: Words) -> None:
        self.columns, self._k, self._a = Columns(k, order, range(2, 2 * len(a), 2)), k, a
        self._doubled: Words = []

    def add(self, term: Term) -> None:
        k, a, (i, j, _) = self._k, self._a, term
        if i < j and i > len(self._doubled):
            raise OrderError("the words must be doubled from the lowest up")
        if i < j and i == len(self._doubled):
            self.columns.put(2 * i + 2, k.compute("and", a[i + 1], a[i], "asr #31"))
            self._doubled.append(k.compute("adcs" if i else "adds", a[i], a[i]))
        self.columns.add_product(a[i] if i == j else self._doubled[i], a[j])


def words_of(product: Product | Square, order: Order) -> Iterator[Value]:
    """Yields each word as soon as it is known, so that the caller may store it."""
    for term in order:
        product.add(term)
        yield from product.columns.finished()


def store_product(k: Kernel, registers: Words, n: int, order: Order) -> None:
    out, a, b = registers[:3]
    for i, word in enumerate(words_of(Product(k, order, words_at(a, n), words_at(b, n)), order)):
        k.store([word], out, i)


def store_square(k: Kernel, registers: Words, n: int, order: Order) -> None:
    out, a = registers[:2]
    for i, word in enumerate(words_of(Square(k, order, words_at(a, n)), order)):
        k.store([word], out, i)
