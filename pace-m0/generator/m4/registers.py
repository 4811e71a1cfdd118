"""Gives registers and stack slots to code that is known to fit."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count

from .kernel import Instruction, Kind, Value

REGISTERS = [*(f"r{i}" for i in range(13)), "lr"]
LOW = REGISTERS[:8]  # Loads, stores and additions on these have a 16-bit form.


@dataclass(eq=False)
class _Stay:
    """The time that a register is taken, by one value or by several that are tied together."""

    start: float
    end: float
    arrives_in: str | None = None
    leaves_in: str | None = None
    wants_low: bool = False


def _stays(code: Sequence[Instruction], arguments: Sequence[Value]) -> dict[Value, _Stay]:
    stays = {v: _Stay(-1, -1, register) for v, register in zip(arguments, REGISTERS, strict=False)}
    for position, step in enumerate(code):
        for i, value in enumerate(step.outputs):
            is_tied = i < step.tied
            stays[value] = stays[step.inputs[i]] if is_tied else _Stay(position, position)
        for value in step.inputs:
            stays[value].end = position
        for value in step.outputs:
            stays[value].end = position + 0.5  # It needs a register even if nothing reads it.
        if step.kind is not Kind.COMPUTE or step.text.startswith(("adds", "adcs", "subs", "sbcs")):
            for value in (*step.outputs, *step.inputs):
                stays[value].wants_low = True
    for value, register in zip(code[-1].inputs, REGISTERS, strict=False):
        stays[value].leaves_in = register
    return {value: stay for value, stay in stays.items() if stay.end >= 0}


def _colour(stays: Sequence[_Stay], available: Sequence[str], *, back: bool) -> dict[_Stay, str]:
    """Going one way through the code never runs out of registers. It meets all wishes at the end
    where it starts, and leaves free for those at the other end what it can."""

    def span(stay: _Stay) -> tuple[float, float]:
        return (-stay.end, -stay.start) if back else (stay.start, stay.end)

    def wishes(stay: _Stay) -> tuple[str | None, str | None]:
        return (stay.leaves_in, stay.arrives_in) if back else (stay.arrives_in, stay.leaves_in)

    wanted_from = {wishes(stay)[1]: span(stay)[0] for stay in stays}
    free_from = dict.fromkeys(available, -float("inf"))
    chosen = {}
    for stay in sorted(stays, key=span):
        (start, end), (first_wish, last_wish) = span(stay), wishes(stay)
        *_, chosen[stay] = min(
            (
                register != first_wish,
                register != last_wish,
                start <= wanted_from.get(register, end) < end,
                (register in LOW) != stay.wants_low,
                REGISTERS.index(register),
                register,
            )
            for register in available
            if free_from[register] <= start
        )
        free_from[chosen[stay]] = end
    return chosen


def _moves(sources: Mapping[str, str]) -> Iterator[str]:
    """Copies each source to its destination, as if all at once."""
    left = {to: source for to, source in sources.items() if to != source}
    while left:
        if ready := next((to for to in left if to not in left.values()), None):
            yield f"mov {ready}, {left.pop(ready)}"
        else:
            to, spare = next(iter(left)), next(r for r in REGISTERS if r not in sources)
            yield f"mov {spare}, {left[to]}"
            left[to] = spare


def stack_slots(code: Sequence[Instruction]) -> dict[Value, int]:
    """They count from 1, and one is used again after its last load."""
    last = {step.spilled: step for step in code}
    slots: dict[Value, int] = {}
    taken: set[int] = set()
    for step in code:
        if step.spilled and step.kind is Kind.STORE:
            slots[step.spilled] = next(slot for slot in count(1) if slot not in taken)
            taken.add(slots[step.spilled])
        elif step.spilled and last[step.spilled] is step:
            taken.remove(slots[step.spilled])
    return slots


def assign(code: Sequence[Instruction], arguments: Sequence[Value], room: int) -> list[str]:
    """Arguments arrive in r0, r1 and so on. The results, which the last instruction only lists,
    leave there."""
    stay_of, slots = _stays(code, arguments), stack_slots(code)
    stays = list(dict.fromkeys(stay_of.values()))

    def text(chosen: Mapping[_Stay, str]) -> list[str]:
        lines = list(_moves({chosen[s]: s.arrives_in for s in stays if s.arrives_in}))
        for step in code[:-1]:
            registers = (chosen[stay_of[value]] for value in (*step.outputs, *step.inputs))
            slot = f"[sp, #{4 * slots[step.spilled]}]" if step.spilled else ""
            lines.append(step.text.format(*registers, slot=slot))
        return [*lines, *_moves({s.leaves_in: chosen[s] for s in stays if s.leaves_in})]

    return min((text(_colour(stays, REGISTERS[:room], back=b)) for b in (False, True)), key=len)
