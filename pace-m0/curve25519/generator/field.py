"""Kernels modulo 2^(32 n - 1) - 19. Every n-word number is a valid operand."""

from collections.abc import Callable

from generator import product
from generator.kernel import Form, Kernel, Value

from . import karatsuba, small_product

Words = list[Value]
Fetch = Callable[[int], Value]


def store_scaled_sum(k: Kernel, out: Value, low: Fetch, high: Fetch, number: int, n: int) -> None:
    """Stores low + number * high, for a number below 2^18.

    The top word goes first: all above the prime's length is folded into the lowest word's carry,
    which leaves the top word a spare bit for the last carry.
    """
    is_small = number < 64
    factor = k.small(number) if is_small else k.compute(Form.PLAIN, f"ldr {{d}}, ={number}")
    dropped = 8 if is_small else 20

    def word_at(i: int, carry_in: Callable[[Value, Value], Value], carry: Value | None) -> Words:
        """Returns the sum's word, and minus its carry out.

        One multiplication gives the word. The carry is its distance from an estimate of the whole
        sum, which may be too low by anything less than 2^32.
        """
        x = high(i)
        estimate = k.multiply(k.lsrs(x, dropped), factor)
        if not is_small:
            next_bits = k.lsrs(k.lsls(x, 12), 20)
            estimate = k.adds(estimate, k.lsrs(k.multiply(next_bits, factor), 12))
        word = k.multiply(x, factor)
        if carry:
            word = carry_in(word, carry)
        y = low(i)
        word = k.adds(word, y)
        estimate = k.adds(estimate, k.lsrs(y, dropped))
        return [word, k.asrs(k.subs(k.lsrs(word, dropped), estimate), 32 - dropped)]

    top, minus_carry = word_at(n - 1, k.adds, None)
    excess = k.subs(k.lsrs(top, 31), k.lsls(minus_carry, 1))
    top = k.lsrs(k.lsls(top, 1), 1)
    carry = k.multiply(excess, k.small(19))
    for i in range(n - 1):
        word, carry = word_at(i, k.subs if i else k.adds, carry)
        k.store(word, out, 4 * i)
    k.store(k.subs(top, carry), out, 4 * (n - 1))


def store_reduced(k: Kernel, out: Value, wide: Words) -> None:
    n = len(wide) // 2
    store_scaled_sum(k, out, wide.__getitem__, wide[n:].__getitem__, 38, n)


def multiply(k: Kernel, n: int) -> None:
    out, a, b, _ = k.arguments
    k.spill(out)
    store_reduced(k, out, (product if n == 8 else small_product).product(k, a, b))


def square(k: Kernel, n: int) -> None:
    out, a, _, _ = k.arguments
    k.spill(out)
    words = k.load_next(a, n // 2) + k.load_next(a, n // 2)
    store_reduced(k, out, karatsuba.square(k, words))


def add_scaled(k: Kernel, n: int, number: int) -> None:
    out, a, b, _ = k.arguments
    store_scaled_sum(k, out, lambda i: k.load(a, 4 * i), lambda i: k.load(b, 4 * i), number, n)


def chain(k: Kernel, combine: Callable[[Words, Words, bool], Words], n: int) -> Words:
    _, a, b, _ = k.arguments
    words: Words = []
    while len(words) < n:
        words += combine(k.load_next(a, 2), k.load_next(b, 2), bool(words))
    return words


def store_chain(
    k: Kernel, combine: Callable[[Words, Words, bool], Words], words: Words, small: Value
) -> None:
    zero = k.small(0)
    for i in range(0, len(words), 2):
        k.store_next(k.arguments[0], combine(words[i : i + 2], [zero if i else small, zero], i > 0))


def add(k: Kernel, n: int) -> None:
    *words, top = chain(k, k.add_words, n)
    excess = k.carry_bit()
    top = k.lsls(top, 1)
    excess = k.adcs(excess, excess)
    store_chain(k, k.add_words, [*words, k.lsrs(top, 1)], k.multiply(excess, k.small(19)))


def subtract(k: Kernel, n: int) -> None:
    """Sets the difference's top bit, and takes off 19 for each 2^(32 n - 1) that it has gained."""
    *words, top = chain(k, k.subtract_words, n)
    above = k.borrow_mask()
    top = k.lsls(top, 1)
    one = k.small(1)
    gain = k.subs(one, k.adcs(above, above))
    top = k.adds(k.lsrs(top, 1), k.lsls(one, 31))
    store_chain(k, k.subtract_words, [*words, top], k.multiply(gain, k.small(19)))


def copy_if(k: Kernel, n: int) -> None:
    out, source, mask, _ = k.arguments
    old = k.compute(Form.PLAIN, "mov {d}, {0}", out)
    for _ in range(n // 2):
        pairs = zip(k.load_next(old, 2), k.load_next(source, 2), strict=True)
        k.store_next(out, [k.xor(x, k.mask(k.xor(y, x), mask)) for x, y in pairs])
