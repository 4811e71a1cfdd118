"""Moves loads up to earlier ones: a load takes two cycles, but one if it follows another."""

from collections.abc import Sequence

from .kernel import Instruction, Kind, Value


def _last_uses(code: Sequence[Instruction]) -> dict[Value, Instruction]:
    """A value that nothing reads ends where it is made."""
    return {v: step for step in code for v in (*step.outputs, *step.inputs)}


def _must_precede(step: Instruction, load: Instruction) -> bool:
    if step.kind is Kind.STORE:  # Two pointers may reach the same word, but never the frame.
        return step.spilled is load.spilled and bool(load.spilled or load.inputs)
    return any(pointer in step.outputs for pointer in load.inputs)


def batch(code: Sequence[Instruction], arguments: Sequence[Value], room: int) -> list[Instruction]:
    last = _last_uses(code)
    live = sum(value in last for value in arguments)
    result: list[Instruction] = []
    taken: list[int] = []  # How many registers are in use as each instruction ends.
    for step in code:
        live += len(step.outputs) - sum(last[value] is step for value in set(step.inputs))
        place = len(result)
        while step.kind is Kind.LOAD and place and result[place - 1].kind is not Kind.LOAD:
            if taken[place - 1] >= room or _must_precede(result[place - 1], step):
                break
            place -= 1
        joins = 0 < place < len(result) and result[place - 1].kind is Kind.LOAD
        if step.kind is Kind.LOAD and joins and taken[place - 1] < room:
            taken[place:] = [count + 1 for count in taken[place - 1 :]]
            result.insert(place, step)
        else:
            taken.append(live)
            result.append(step)
        live -= sum(last[value] is step for value in step.outputs)
    return result


def cycles(code: Sequence[Instruction]) -> int:
    loads = [step.kind is Kind.LOAD for step in code]
    return len(code) + sum(
        now > before for before, now in zip([False, *loads], loads, strict=False)
    )
