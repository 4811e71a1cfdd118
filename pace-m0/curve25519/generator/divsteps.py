"""The two kernels of src/division.c. src/kernels_portable.c has them in C."""

from typing import NamedTuple

from generator.kernel import Form, Kernel, Value

BITS = 15
MASK = 2**BITS - 1


class Shape(NamedTuple):
    limbs: int
    top_limb: int
    top_shift: int
    batches: int


def shape(words: int) -> Shape:
    bits = 32 * words - 1
    steps = (45907 * bits + 26313) // 19929
    return Shape(-(-(bits + 7) // BITS), *divmod(bits, BITS), -(-steps // BITS))


def literal(k: Kernel, number: int) -> Value:
    """Of 16 bits, in three cycles and without a pool."""
    high, low = divmod(number, 256)
    return k.compute(Form.PLAIN, f"movs {{d}}, #{high}\n\tlsls {{d}}, #8\n\tadds {{d}}, #{low}")


def load_limb(k: Kernel, pointer: Value, index: int) -> Value:
    """Reaches 32 limbs."""
    return k.compute(Form.PLAIN, f"ldrh {{d}}, [{{0}}, #{2 * index}]", pointer)


def find_matrix(k: Kernel) -> None:
    out, zeta_pointer, fg, _ = k.arguments
    f, g, zeta = load_limb(k, fg, 0), load_limb(k, fg, 1), k.load(zeta_pointer, 0)
    k.park(out, zeta_pointer)
    f_row = k.small(1)
    g_row = k.lsls(f_row, 16)
    for _ in range(BITS):
        odd = k.asrs(k.lsls(g, 31), 31)
        swap = k.mask(k.asrs(zeta, 31), odd)
        g = k.adds(g, k.subs(k.xor(k.mask(f, odd), swap), swap))
        g_row = k.adds(g_row, k.subs(k.xor(k.mask(f_row, odd), swap), swap))
        zeta = k.compute(Form.PLAIN, "subs {d}, {0}, #1", k.xor(zeta, swap))
        f = k.adds(f, k.mask(g, swap))
        f_row = k.lsls(k.adds(f_row, k.mask(g_row, swap)), 1)
        g = k.lsrs(g, 1)
    k.store(zeta, zeta_pointer, 0)
    bias = literal(k, MASK)
    for offset, row in ((0, f_row), (8, g_row)):
        biased = k.adds(k.adds(row, bias), k.lsls(bias, 16))
        k.store(k.subs(k.low_half(biased), bias), out, offset)
        k.store(k.subs(k.lsrs(biased, 16), bias), out, offset + 4)


def apply_matrix(k: Kernel, n: int) -> None:
    limbs, top_limb, top_shift, _ = shape(n)
    pointer, matrix, _, _ = k.arguments
    u, v, q, r = k.load_next(matrix, 4)
    k.park(u, q)

    def products(pair: int, *, is_top: bool) -> list[list[Value]]:
        """`pair` counts from the pointer. Only the top limbs are signed."""
        x, y = (load_limb(k, pointer, 2 * pair + half) for half in (0, 1))
        if is_top:
            x, y = (k.compute(Form.PLAIN, "sxth {d}, {0}", limb) for limb in (x, y))
        return [[u, x, v, y], [q, x, r, y]]

    def low_bits(word: Value) -> Value:
        return k.lsrs(k.lsls(word, 32 - BITS), 32 - BITS)

    def store_limb(word: Value, index: int) -> None:
        k.effect(f"strh {{0}}, [{{1}}, #{2 * index}]", word, pointer)

    sums, multiples = [], []
    for a, x, b, y in products(0, is_top=False):
        total = k.adds(k.multiply(a, x), k.multiply(b, y))
        multiples.append(low_bits(k.multiply(total, literal(k, pow(19, -1, 2**BITS)))))
        sums.append(k.asrs(k.subs(total, k.multiply(k.small(19), multiples[-1])), BITS))
        k.park(multiples[-1])

    skipped = 0
    for limb in range(1, limbs):
        if limb - skipped == 16:
            pointer, skipped = k.adds(pointer, k.small(32)), 8
        for half, (a, x, b, y) in enumerate(products(limb - skipped, is_top=limb == limbs - 1)):
            total = k.adds(sums[half], k.multiply(a, x))
            total = k.adds(total, k.multiply(b, y))
            if limb == top_limb:
                total = k.adds(total, k.lsls(multiples[half], top_shift))
            store_limb(low_bits(total), 2 * (limb - 1 - skipped) + half)
            sums[half] = k.asrs(total, BITS)
    for half in (0, 1):
        store_limb(sums[half], 2 * (limbs - 1 - skipped) + half)
