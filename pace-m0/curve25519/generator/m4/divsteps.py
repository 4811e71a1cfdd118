"""The two kernels of src/division.c.

SMLAD multiplies a pair of limbs by a row of the matrix at once, if the row is a pair of signed
halfwords. An entry may be 2^15 but not -2^15, so these kernels pass the negated matrix between
them. That flips the signs of all four numbers, which changes no later step and no quotient.
"""

from generator.m4 import function
from generator.m4.divsteps import divstep, negated_identity
from generator.m4.kernel import Kernel, Value, Words, words_at

from ..divsteps import BITS, shape


def find_matrix(name: str) -> list[str]:
    unrolled = 3

    def head(k: Kernel, registers: Words) -> Words:
        out, zeta_pointer, fg = registers[:3]
        (f,), (zeta,) = words_at(fg, 1), words_at(zeta_pointer, 1)  # No higher bit of f matters.
        rows = negated_identity(k)
        return [out, zeta_pointer, k.constant(BITS), zeta, f, k.compute("lsr", f, 16), *rows]

    def body(k: Kernel, registers: Words) -> Words:
        out, zeta_pointer, left, *state = registers[:8]
        for _ in range(unrolled):
            state = divstep(k, state)
        return [out, zeta_pointer, k.compute("subs", left, unrolled), *state]

    def tail(k: Kernel, registers: Words) -> None:
        out, zeta_pointer, _, zeta, _, _, *rows = registers[:8]
        k.store([zeta], zeta_pointer)
        for i, row in enumerate(rows):
            low = k.compute("sxth", row)
            k.store([k.compute("pkhbt", low, k.compute("subs", row, low))], out, i)

    return function.loop(name, head, body, tail, for_c=True)


def _next_limbs(k: Kernel, pair: Value, rows: Words, sums: Words) -> tuple[Value, Words]:
    """Returns the result's pair of limbs, and the carries."""
    first, second = (k.compute("smlad", pair, row, s) for row, s in zip(rows, sums, strict=True))
    limbs = k.compute("bic", k.compute("pkhbt", first, second, "lsl #16"), 0x80008000)
    return limbs, [k.compute("asrs", total, BITS) for total in (first, second)]


def _run(k: Kernel, pointer: Value, limbs: range, rows: Words, sums: Words) -> Words:
    """Each result is stored one limb lower."""
    results = []
    for pair in words_at(pointer, len(limbs), limbs.start):
        result, sums = _next_limbs(k, pair, rows, sums)
        results.append(result)
    k.store(results, pointer, limbs.start - 1)
    return sums


def apply_matrix(name: str, n: int) -> list[str]:
    """The loop takes the limbs between the two that a multiple of the prime touches."""
    limbs, top_limb, top_shift, _ = shape(n)
    unrolled = 4 if (top_limb - 1) % 4 == 0 else 1

    def head(k: Kernel, registers: Words) -> Words:
        pointer, matrix = registers[:2]
        (pair,), rows = words_at(pointer, 1), words_at(matrix, 2)
        sums, multiples = [], []
        for row in rows:
            total = k.compute("smuad", pair, row)
            multiple = k.compute("mul", total, k.constant(pow(19, -1, 2**BITS)))
            multiples.append(k.compute("ubfx", multiple, 0, BITS))
            sums.append(
                k.compute("asrs", k.compute("mls", multiples[-1], k.constant(19), total), BITS)
            )
        return [pointer, k.constant(top_limb - 1), *sums, *rows, *multiples]

    def body(k: Kernel, registers: Words) -> Words:
        pointer, left = registers[:2]
        sums = _run(k, pointer, range(1, 1 + unrolled), registers[4:6], registers[2:4])
        pointer = k.compute("adds", pointer, 4 * unrolled)
        return [pointer, k.compute("subs", left, unrolled), *sums, *registers[4:8]]

    def tail(k: Kernel, registers: Words) -> None:
        pointer, rest = registers[0], limbs - top_limb
        pairs = zip(registers[2:4], registers[6:8], strict=True)
        sums = [k.compute("add", total, multiple, f"lsl #{top_shift}") for total, multiple in pairs]
        first, second = _run(k, pointer, range(1, 1 + rest), registers[4:6], sums)
        k.store([k.compute("pkhbt", first, second, "lsl #16")], pointer, rest)

    return function.loop(name, head, body, tail, for_c=True)
