"""The kernels of common/kernels.h that multiply nothing, for numbers of n words."""

from . import function
from .kernel import Kernel, Value, Words, words_at


def _add_if(k: Kernel, a: Words, m: Words, mask: Value) -> Words:
    """Drops the carry."""
    return k.add_multiple(a, m, k.compute("negs", mask), k.constant(0))[:-1]


def reduce_once(k: Kernel, total: Words, m: Words) -> Words:
    """Of a sum below 2 m, whose carry is still in its flag."""
    carry_less_one = k.borrow_mask(total[-1])
    difference = k.subtract(total, m)
    return _add_if(k, difference, m, k.compute("adc", carry_less_one, 0))


def add_mod(k: Kernel, registers: Words, n: int) -> None:
    a, b, m = (words_at(pointer, n) for pointer in registers[1:4])
    k.store(reduce_once(k, k.add(a, b), m), registers[0])


def subtract_mod(k: Kernel, registers: Words, n: int) -> None:
    a, b, m = (words_at(pointer, n) for pointer in registers[1:4])
    difference = k.subtract(a, b)
    k.store(_add_if(k, difference, m, k.borrow_mask(difference[-1])), registers[0])


def halve_mod(k: Kernel, registers: Words, n: int) -> None:
    a, m = (words_at(pointer, n) for pointer in registers[1:3])
    *even, above = k.add_multiple(a, m, k.compute("and", a[0], 1), k.constant(0))
    k.compute("lsrs", above, 1)
    k.store([k.compute("rrxs", word) for word in reversed(even)][::-1], registers[0])


def subtract_wide(k: Kernel, registers: Words, n: int) -> None:
    out = registers[0]
    a, b = (words_at(pointer, 2 * n) for pointer in registers[:2])
    for start in range(0, n - 1, 4):
        part = slice(start, min(start + 4, n - 1))
        k.store(k.subtract(a[part], b[part], borrows=start > 0), out, start)
    top = k.subtract(a[n - 1 :], b[n - 1 :], borrows=True)
    k.store(_add_if(k, top, words_at(registers[2], n + 1), k.borrow_mask(top[-1])), out, n - 1)


def copy_if(k: Kernel, registers: Words, n: int) -> None:
    out, source, mask = registers[:3]
    k.choose_by(mask)
    for start in range(0, n, 2):
        k.store(k.select(words_at(source, 2, start), words_at(out, 2, start)), out, start)


def look_up(name: str, n: int) -> list[str]:
    """An entry has 2 n words. Each sweep over the table gathers eight of them in r0 to r7.

    Both halves of one register hold the index above the count, and each entry takes 1 off all four.
    That borrows once, at the wanted entry, and only there are the GE flags clear.
    """
    entry_words, unrolled = 2 * n, 8

    def head(k: Kernel, registers: Words) -> Words:
        _, table, count, index = registers[:4]
        half = k.compute("orr", count, index, "lsl #8")
        counters = k.compute("orr", half, half, "lsl #16")
        return [*(k.compute("mov", 0) for _ in range(8)), table, counters]

    def body(k: Kernel, registers: Words) -> Words:
        *kept, table, counters = registers[:10]
        for entry in range(unrolled):
            counters = k.compute("usub16", counters, k.constant(0x01010101))
            kept = k.select(kept, words_at(table, 8, entry * entry_words))
        table = k.compute("add", table, 4 * unrolled * entry_words)
        k.compute("lsls", counters, 24)
        return [*kept, table, counters]

    lines = ["push {r0-r11, lr}"]
    for offset in range(0, 4 * entry_words, 32):
        lines += ["ldm sp, {r0-r3}", f"adds r1, #{offset}"] if offset else []
        lines += [f"bl {name}_sweep", "ldr r8, [sp]", "stm r8!, {r0-r7}", "str r8, [sp]"]
    sweep = function.loop(f"{name}_sweep", head, body, lambda _, registers: registers[:8])
    return function.labelled(name, [*lines, "pop {r0-r11, pc}"]) + sweep
