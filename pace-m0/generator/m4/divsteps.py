"""Bernstein and Yang's divsteps, and the kernels of common/divsteps.c."""

from . import function
from .kernel import Kernel, Value, Words, words_at

LIMB_BITS = 30


def negated_identity(k: Kernel) -> Words:
    return [k.constant(-1), k.compute("lsl", k.constant(-1), 16)]


def divstep(k: Kernel, state: Words) -> Words:
    """The state is zeta = -delta - 1/2, f, g, and their rows of the matrix as u + v 2^16.

    Factors of 0, 1 and -1 take the place of masks, since MLA costs no more than an addition.
    """
    zeta, f, g, f_row, g_row = state
    odd = k.compute("and", g, 1)
    swap = k.compute("and", odd, zeta, "lsr #31")
    sign = k.compute("sub", odd, swap, "lsl #1")
    g, g_row = k.compute("mla", sign, f, g), k.compute("mla", sign, f_row, g_row)
    f, f_row = k.compute("mla", swap, g, f), k.compute("mla", swap, g_row, f_row)
    zeta = k.compute("subs", k.compute("eor", zeta, sign, "asr #31"), 1)
    return [zeta, f, k.compute("lsrs", g, 1), k.compute("lsls", f_row, 1), g_row]


def _unpacked(k: Kernel, row: Value) -> Words:
    """Of a negated row, whose entries are signed halfwords: 2^15 may occur, but not -2^15."""
    low = k.compute("sxth", row)
    return [low, k.compute("asrs", k.compute("subs", row, low), 16)]


def thirty_divsteps(name: str) -> list[str]:
    """`batch` of common/divsteps.c: the product of two negated matrices of 15 steps each."""

    def head(k: Kernel, registers: Words) -> Words:
        identity = (k.compute("mov", entry) for entry in (1, 0, 0, 1))
        return [*registers[:4], *identity, k.constant(2)]

    def body(k: Kernel, registers: Words) -> Words:
        out, zeta, f, g, u, v, q, r, left = registers[:9]
        state = [zeta, f, g, *negated_identity(k)]
        for _ in range(15):
            state = divstep(k, state)
        matrix = [
            k.compute("mla", first, above, k.compute("mul", second, below))
            for first, second in (_unpacked(k, row) for row in state[3:])
            for above, below in ((u, q), (v, r))
        ]
        return [out, *state[:3], *matrix, k.compute("subs", left, 1)]

    def tail(k: Kernel, registers: Words) -> Words:
        k.store(registers[4:8], registers[0])
        return [registers[1]]

    return function.loop(name, head, body, tail, for_c=True)


def apply_modulo(k: Kernel, registers: Words, n: int) -> None:
    """Applies the matrix to two numbers, and divides by 2^30 modulo a number of n words.

    The multiples of the modulus are at most 2^29 in size, so no sum reaches 2^62.
    """
    numbers, matrix, modulus, inverse = registers[:4]
    u, v, q, r = words_at(matrix, 4)
    limbs = -(-(32 * n + 6) // LIMB_BITS)
    multiples: Words = []
    carries: list[Words] = [[], []]
    for i, m in enumerate(words_at(modulus, limbs)):
        first, second = words_at(numbers, 2, 2 * i)
        for half, row in enumerate([(u, v), (q, r)]):
            total = k.signed_sum([(row[0], first), (row[1], second)], carries[half])
            if i == 0:
                multiples.append(
                    k.compute("sbfx", k.compute("mul", total[0], inverse), 0, LIMB_BITS)
                )
            low, high = k.signed_sum([(multiples[half], m)], total)
            if i > 0:
                k.store([k.compute("ubfx", low, 0, LIMB_BITS)], numbers, 2 * (i - 1) + half)
            low = k.compute(
                "orr", k.compute("lsrs", low, LIMB_BITS), high, f"lsl #{32 - LIMB_BITS}"
            )
            carries[half] = [low, k.compute("asrs", high, LIMB_BITS)]
    k.store([low for low, _ in carries], numbers, 2 * (limbs - 1))
