"""Montgomery's reduction, t / 2^(32 n) mod p, by itself or merged into the product that makes t.

Word by word, a multiplier q_i is chosen so that q_i p clears column i. What is left is below 2 p.
"""

from functools import partial

from .columns import Columns, Order, OrderError, Term
from .kernel import WORD, Kernel, Value, Words, words_at
from .linear import reduce_once
from .product import Product, Square


def word_count(p: int) -> int:
    return -(-p.bit_length() // 32)


def is_sparse(p: int) -> bool:
    """Whether p + 1 ends in zero words, as that of P-256 does. Then q_i is column i itself, and
    q_i (p + 1) takes its place: the order has terms only for the words of p + 1 that are not 0."""
    return (p + 1) % WORD**2 == 0


class Reduction:
    def __init__(self, k: Kernel, columns: Columns, p: int) -> None:
        self._k, self._columns, self._p, self._n = k, columns, p, word_count(p)
        self._q: Words = []

    def add(self, term: Term) -> None:
        """Unless p is sparse, q_i p_0 is the first term with q_i and the last of its column."""
        k, columns, p, q = self._k, self._columns, self._p, self._q
        is_new = term.i >= len(q)
        if term.i > len(q) or (is_new and term.j > 0 and not is_sparse(p)):
            raise OrderError(f"q_{term.i} is not known yet")
        if is_sparse(p):
            q += [columns.take_lowest()] if is_new else []
            columns.add_product(q[term.i], k.constant(p + 1 >> 32 * term.j))
            return
        if is_new:
            word, *other = columns.peek(term.i, 2)
            total = k.compute("add", word, *other) if other else word
            q.append(k.compute("mul", total, k.constant(-pow(p, -1, WORD))))
        columns.add_product(q[term.i], k.constant(p >> 32 * term.j))
        if is_new:
            k.note_zero(columns.take_lowest())

    def total(self) -> Words:
        """Adds the upper columns' second words, which no product has room for. Leaves a carry."""
        k, n = self._k, self._n
        upper = [self._columns.peek(column, 2) for column in range(n, 2 * n)]
        first = [words[0] for words in upper]
        start = next(i for i, words in enumerate(upper) if len(words) == 2)
        second = [words[1] if words[1:] else k.constant(0) for words in upper[start:]]
        return first[:start] + k.add(first[start:], second)


def _store_reduced(k: Kernel, out: Value, total: Words, p: int) -> None:
    k.store(reduce_once(k, total, k.constants(p, len(total))), out)


def reduce(k: Kernel, registers: Words, p: int, order: Order) -> None:
    out, t = registers[:2]
    wide = words_at(t, 2 * word_count(p))
    columns = Columns(k, order)
    for column, word in enumerate(wide):
        columns.put(column, word)
    reduction = Reduction(k, columns, p)
    for term in order:
        reduction.add(term)
    _store_reduced(k, out, reduction.total(), p)


def _merged(k: Kernel, product: Product | Square, p: int, order: Order) -> Words:
    reduction = Reduction(k, product.columns, p)
    for term in order:
        (reduction if term.reduces else product).add(term)
    return reduction.total()


def multiply(k: Kernel, registers: Words, p: int, order: Order) -> None:
    a, b = (words_at(pointer, word_count(p)) for pointer in registers[1:3])
    _store_reduced(k, registers[0], _merged(k, Product(k, order, a, b), p, order), p)


def square(k: Kernel, registers: Words, p: int, order: Order) -> None:
    a = words_at(registers[1], word_count(p))
    _store_reduced(k, registers[0], _merged(k, Square(k, order, a), p, order), p)


def multiply_subtract(k: Kernel, registers: Words, p: int, order: Order) -> None:
    """(a b - c) / R, for a wide c below p R.

    The lower columns have room for the complement of c's lower half and a 1, which are R less that
    half. So c's upper half and another 1 come off the total, which then lies between -p and 2 p.
    """
    n = word_count(p)
    a, b = (words_at(pointer, n) for pointer in registers[1:3])
    c, modulus, product = words_at(registers[3], 2 * n), k.constants(p, n), Product(k, order, a, b)
    product.columns.put(0, k.constant(1))
    for column in range(n):
        product.columns.promise(column, partial(k.compute, "mvn", c[column]))
    total = _merged(k, product, p, order)
    above = k.compute("adcs", k.constant(0), 0)  # This also clears the carry, which borrows the 1.
    total = k.subtract(total, c[n:], borrows=True)
    above = k.compute("sbc", above, 0)
    total = k.subtract(total, modulus)
    below_p = k.compute("lsr", k.compute("sbc", above, 0), 31)
    times = k.compute("add", below_p, above, "lsr #31")
    k.store(k.add_multiple(total, modulus, times, k.constant(0))[:-1], registers[0])
