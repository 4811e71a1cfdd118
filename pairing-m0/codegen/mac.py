"""The product and the Montgomery reduction for a Cortex-M0+ with the MAC extension.

While bit 2 of CONTROL is set, `TST Rn, Rm` adds Rn * Rm to r10:r9:r8. A kernel sets the bit on
entry and clears it before it returns, since compiled code uses TST.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache

from generator.kernel import Form, Kernel, Value
from generator.montgomery import words_of

from .curves import Curve
from .linear import constants, steps, store_with_modulus

ACCUMULATOR = ("r8", "r9", "r10")
ENABLE = 4


@contextmanager
def accumulating(k: Kernel) -> Iterator[None]:
    def switch(instruction: str) -> None:
        control = k.compute(Form.PLAIN, "mrs {d}, control")
        changed = k.compute(Form.TIED, instruction + " {d}, {1}", control, k.small(ENABLE))
        k.effect("msr control, {0}", changed)

    switch("orrs")
    zero = k.small(0)
    for register in ACCUMULATOR:
        k.effect(f"mov {register}, {{0}}", zero)
    yield
    switch("bics")


def accumulate(k: Kernel, a: Value, b: Value) -> None:
    k.effect("tst {0}, {1}", a, b)


def low_word(k: Kernel) -> Value:
    return k.compute(Form.PLAIN, "mov {d}, r8")


def shift(k: Kernel) -> None:
    k.effect("mov r8, r9")
    k.effect("mov r9, r10")
    k.effect("mov r10, {0}", k.small(0))


def zig_zag(column: int, first_count: int, second_count: int) -> list[tuple[int, int]]:
    """A column starts where the last one ended, with the words that are still in registers."""
    pairs = [(i, column - i) for i in range(first_count) if 0 <= column - i < second_count]
    return pairs[::-1] if column % 2 else pairs


def words_at(k: Kernel, pointer: Value) -> Callable[[int], Value]:
    return cache(lambda i: k.load(pointer, 4 * i))


def product_kernel(curve: Curve) -> Kernel:
    k = Kernel(curve.symbol("product_bare"), bare=True, reserved=ACCUMULATOR)
    r, a_pointer, b_pointer, _ = k.arguments
    a, b, n = words_at(k, a_pointer), words_at(k, b_pointer), curve.words
    with accumulating(k):
        for column in range(2 * n - 1):
            if column:
                shift(k)
            for i, j in zig_zag(column, n, n):
                accumulate(k, a(i), b(j))
            k.store(low_word(k), r, 4 * column)
        k.store(k.compute(Form.PLAIN, "mov {d}, r9"), r, 4 * (2 * n - 1))
    return k


def radix_bits(curve: Curve) -> int:
    return 32 * (curve.words + 1)


def reduction_kernel(curve: Curve) -> Kernel:
    """With a radix one word longer than p, t / R is tiny for any signed t.

    Taking the top word of q as signed then brings (t + q * p) / R within 0.51 p of zero.
    """
    k = Kernel(curve.symbol("reduce_bare"), bare=True, reserved=ACCUMULATOR)
    r, t, _, _ = k.arguments
    n, p = curve.words, curve.p
    k.spill(r)
    table = k.constants_address()
    constant = cache(lambda value: k.next_constants(table, [value])[0])
    modulus = words_of(p, n)
    q: list[Value] = []
    result: list[Value] = []
    with accumulating(k):
        for column in range(2 * n):
            word = k.load(t, 4 * column)
            accumulate(k, word, k.small(1))
            for i, j in zig_zag(column, len(q), n):
                accumulate(k, q[i], constant(modulus[j]))
            if column <= n:
                q.append(k.multiply(low_word(k), constant(-pow(p, -1, 2**32))))
                accumulate(k, q[-1], constant(modulus[0]))
            else:
                result.append(low_word(k))
            if column < 2 * n - 1:
                shift(k)
        result.append(k.add(k.compute(Form.PLAIN, "mov {d}, r9"), k.asrs(word, 31)))
    q_is_negative = k.asrs(q[-1], 31)
    pairs = zip(result, constants(k, table, modulus), steps(k, -1), strict=False)
    result = [step(x, k.mask(y, q_is_negative)) for x, y, step in pairs]
    store_with_modulus(k, r, result, 1, k.asrs(result[-1], 31), table, p)
    return k


def kernels(curve: Curve) -> list[Kernel]:
    return [product_kernel(curve), reduction_kernel(curve)]
