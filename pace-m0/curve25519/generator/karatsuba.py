"""Squares by Karatsuba's method, all the way down to single words."""

from generator.kernel import Kernel
from generator.product import Words, distance, halves

from .small_product import square_by_rows


def square_word(k: Kernel, a: Words) -> Words:
    low, high = halves(k, a)
    cross = k.multiply(low, high)
    below, above = k.lsls(cross, 17), k.lsrs(cross, 15)
    return [k.adds(k.multiply(low, low), below), k.adcs(k.multiply(high, high), above)]


def square(k: Kernel, a: Words) -> Words:
    """(x + y B)^2 = (x^2 + y^2 B) (1 + B) - |x - y|^2 B.

    What waits for the largest squares goes to the stack, and leaves them the high registers.
    """
    n = len(a) // 2
    if n == 0:
        return square_word(k, a)
    if len(a) % 2:
        return square_by_rows(k, a)

    def set_aside(words: Words) -> None:
        if n > 1:
            (k.spill if n > 2 else k.park)(*words)

    difference, _ = distance(k, a[:n], a[n:])
    set_aside(difference)
    low = square(k, a[:n])
    set_aside(low[:n])
    upper = k.add_words(square(k, a[n:]), low[n:])
    if n > 2:
        set_aside(upper)
    inner = k.subtract_words(low[:n] + upper[:n], square(k, difference))
    return low[:n] + k.add_words(upper + upper[n:], inner + [k.borrow_mask()] * n)
