"""Kernels modulo 2^(32 n - 1) - 19. Every n-word number is a valid operand.

All leave their result in the first n registers, the accumulator. The product reads its factors
through r1 and r2. The others work on the accumulator, and the register after it points at their
second operand.
"""

from generator.m4.columns import Order
from generator.m4.kernel import Kernel, Value, Words, words_at
from generator.m4.product import Product, Square, words_of


def scaled_sum(k: Kernel, low: Words, high: Words, factor: Value) -> Words:
    """low + factor * high, for a factor below 2^18.

    The top word goes first: all above the prime's length is folded into the lowest word's carry,
    which leaves the top word a spare bit for the last carry.
    """
    top, above = k.umaal(high[-1], factor, low[-1], k.constant(0))
    twice_top, excess = k.add([top, above], [top, above])
    carry = k.compute("mul", excess, k.constant(19))
    *words, carry = k.add_multiple(low[:-1], high[:-1], factor, carry)
    return [*words, k.compute("add", carry, twice_top, "lsr #1")]


def reduced(k: Kernel, wide: Words) -> Words:
    n = len(wide) // 2
    return scaled_sum(k, wide[:n], wide[n:], k.constant(38))


def multiply(k: Kernel, registers: Words, n: int, order: Order) -> Words:
    a, b = (words_at(pointer, n) for pointer in registers[1:3])
    return reduced(k, list(words_of(Product(k, order, a, b), order)))


def square(k: Kernel, registers: Words, n: int, order: Order) -> Words:
    return reduced(k, list(words_of(Square(k, order, registers[:n]), order)))


def add_multiple(k: Kernel, registers: Words, n: int) -> Words:
    """The factor is in the register after the pointer."""
    pointer, factor = registers[n : n + 2]
    return scaled_sum(k, registers[:n], words_at(pointer, n), factor)


def subtract(k: Kernel, registers: Words, n: int) -> Words:
    """Sets the difference's top bit, and takes off 19 for each 2^(32 n - 1) that it has gained."""
    *words, top = k.subtract(registers[:n], words_at(registers[n], n))
    excess = k.compute("add", k.compute("lsr", top, 31), k.borrow_mask(top), "lsl #1")
    gain = k.compute("mls", excess, k.constant(19), k.constant(19))
    words.append(k.compute("orr", top, 2**31))
    lowest = k.compute("subs", words[0], gain)
    return [lowest, *(k.compute("sbcs", word, 0) for word in words[1:])]


def select(k: Kernel, registers: Words, n: int) -> Words:
    """Keeps the accumulator if the GE flags are set."""
    return k.select(registers[:n], words_at(registers[n], n))
