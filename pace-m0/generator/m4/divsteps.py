"""Bernstein and Yang's divstep, on the lowest words of f and g."""

from . import function
from .kernel import Kernel, Value, Words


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
