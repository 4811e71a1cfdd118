"""Moves values from the stack to high registers that the allocator left idle.

The allocator must decide when it first evicts a value. Afterwards every lifetime is known, and the
values with the most accesses for their time can be served first.
"""

import re
from collections.abc import Sequence

STACK_ACCESS = re.compile(r"(ldr|str) (r\d), \[sp, #(\d+)\]")

Lifetime = list[int]  # The line that writes a value, and those that read it.


def stack_lifetimes(lines: Sequence[str], first_offset: int) -> list[Lifetime]:
    lifetimes: list[Lifetime] = []
    current: dict[str, Lifetime] = {}
    for at, line in enumerate(lines):
        access = STACK_ACCESS.fullmatch(line)
        if access and int(access[3]) >= first_offset:
            if access[1] == "str":
                lifetimes.append([])
                current[access[3]] = lifetimes[-1]
            current[access[3]].append(at)
    return lifetimes


def busy_lines(lines: Sequence[str], register: str) -> set[int]:
    busy: set[int] = set()
    written = 0
    for at, line in enumerate(lines):
        if line.startswith(f"mov {register},"):
            written = at
        if register in line.replace(",", " ").split():
            busy.update(range(written, at + 1))
    return busy


def promote(lines: Sequence[str], registers: Sequence[str], first_offset: int) -> list[str]:
    """Memory below `first_offset` is the kernel's own, and stays."""
    result = list(lines)
    busy = {register: busy_lines(lines, register) for register in registers}
    lifetimes = stack_lifetimes(lines, first_offset)
    for lifetime in sorted(lifetimes, key=lambda uses: (uses[-1] - uses[0]) / len(uses)):
        span = range(lifetime[0], lifetime[-1] + 1)
        high = next((register for register in registers if busy[register].isdisjoint(span)), None)
        if high:
            busy[high].update(span)
            for at in lifetime:
                move = rf"mov {high}, \2" if at == lifetime[0] else rf"mov \2, {high}"
                result[at] = STACK_ACCESS.sub(move, lines[at])
    return result
