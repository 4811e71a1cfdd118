"""The additions, subtractions and selections of kernels.h."""

from collections.abc import Iterator

from .kernel import Kernel, Value
from .product import Words


def stream(k: Kernel, pointer: Value, count: int, group: int = 2) -> Iterator[Value]:
    """Loads words as they are asked for, a few at a time."""
    for first in range(0, count, group):
        yield from k.load_next(pointer, min(group, count - first))


def add_masked(k: Kernel, r: Value, a: Words, m: Value, mask: Value, offset: int = 0) -> None:
    """Stores a + (m & mask)."""
    for i, word in enumerate(stream(k, m, len(a))):
        k.store((k.adcs if i else k.adds)(k.mask(word, mask), a[i]), r, offset + 4 * i)


def add_mod(words: int = 8, suffix: str = "") -> Kernel:
    k = Kernel(f"pace_add_mod{suffix}_bare", bare=True)
    r, a, b, m = k.arguments
    k.park(r, m)
    pairs = zip(stream(k, a, words), stream(k, b, words), strict=True)
    total = [(k.adcs if i else k.adds)(x, y) for i, (x, y) in enumerate(pairs)]
    no_carry = k.borrow_mask()
    less = [(k.sbcs if i else k.subs)(word, k.load(m, 4 * i)) for i, word in enumerate(total)]
    add_masked(k, r, less, m, k.mask(k.borrow_mask(), no_carry))
    return k


def subtract_mod(words: int = 8, suffix: str = "") -> Kernel:
    k = Kernel(f"pace_subtract_mod{suffix}_bare", bare=True)
    r, a, b, m = k.arguments
    k.park(r, m)
    pairs = zip(stream(k, a, words), stream(k, b, words), strict=True)
    difference = [(k.sbcs if i else k.subs)(x, y) for i, (x, y) in enumerate(pairs)]
    add_masked(k, r, difference, m, k.borrow_mask())
    return k


def halve_mod(words: int = 8, suffix: str = "") -> Kernel:
    k = Kernel(f"pace_halve_mod{suffix}_bare", bare=True)
    r, a, m, _ = k.arguments
    k.park(r)
    odd = k.asrs(k.lsls(k.load(a, 0), 31), 31)
    pairs = zip(stream(k, a, words), stream(k, m, words), strict=True)
    even = [(k.adcs if i else k.adds)(x, k.mask(y, odd)) for i, (x, y) in enumerate(pairs)]
    even.append(k.carry_bit())
    for i in reversed(range(words)):
        k.store(k.add(k.lsls(even[i + 1], 31), k.lsrs(even[i], 1)), r, 4 * i)
    return k


def subtract_wide(words: int = 8, suffix: str = "") -> Kernel:
    k = Kernel(f"pace_subtract_wide{suffix}_bare", bare=True)
    r, b, offset, _ = k.arguments
    k.park(offset)
    top = []
    for i, word in enumerate(stream(k, b, 2 * words, group=4)):
        difference = (k.sbcs if i else k.subs)(k.load(r, 4 * i), word)
        if i < words - 1:
            k.store(difference, r, 4 * i)
        else:
            top.append(difference)
    add_masked(k, r, top, offset, k.borrow_mask(), offset=4 * (words - 1))
    return k


def copy_if(words: int = 8, suffix: str = "") -> Kernel:
    k = Kernel(f"pace_copy_if{suffix}")
    r, a, mask, _ = k.arguments
    for i, word in enumerate(stream(k, a, words, group=4)):
        old = k.load(r, 4 * i)
        k.store(k.xor(k.mask(k.xor(word, old), mask), old), r, 4 * i)
    return k


def kernels(words: int = 8, suffix: str = "") -> list[Kernel]:
    makers = (add_mod, subtract_mod, halve_mod, subtract_wide, copy_if)
    return [make(words, suffix) for make in makers]
