"""Adds the loads and stores that keep a kernel within its registers.

When a register is wanted, the value whose next use is farthest away gives it up (Belady's rule).
A value that is loaded again becomes a new value, so the result is still written once throughout.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from .kernel import Instruction, Kind, Value

NEVER = 10**6


def _is_immediate(number: int) -> bool:
    return number < 2**16 or number >= 2**32 - 256


class _Spiller:
    def __init__(self, code: Sequence[Instruction], arguments: Sequence[Value], room: int) -> None:
        self.room = room
        self.now = 0
        self.written: list[Instruction] = []
        self.held = {value: value for value in arguments}  # Each value's copy in a register.
        self.on_stack: dict[Value, None] = {}
        self.uses: dict[Value, list[int]] = defaultdict(list)  # The next one is the last.
        self.reached_by: dict[Value, dict[Value, None]] = defaultdict(dict)
        for position in reversed(range(len(code))):
            for value in code[position].inputs:
                self.uses[value].append(position)
                if value.pointer:
                    self.reached_by[value.pointer][value] = None

    def _next_use(self, value: Value) -> int:
        """A pointer is also used by every load through it."""
        uses = self.uses[value]
        soonest = uses[-1] if uses else NEVER
        for word in self.reached_by.get(value, ()):
            if self.uses[word] and word not in self.held:
                soonest = min(soonest, self.uses[word][-1])
        return soonest

    def _idleness(self, value: Value) -> int:
        """The distance to its next use, which counts double if leaving costs no store."""
        use = self._next_use(value)
        if use == NEVER:
            return NEVER
        has_home = value.number is not None or value.pointer or value in self.on_stack
        return (use - self.now) * (2 if has_home else 1)

    def _make_room(self, count: int, keep: Iterable[Value]) -> None:
        while len(self.held) + count > self.room:
            del self.held[max((v for v in self.held if v not in keep), key=self._idleness)]

    def _fetch(self, value: Value, keep: Sequence[Value]) -> None:
        if value in self.held:
            return
        copy = Value()
        if value.number is not None:
            if _is_immediate(value.number):
                load = Instruction(f"mov {{0}}, #{value.number:#x}", [copy])
            else:
                load = Instruction(f"ldr {{0}}, ={value.number:#x}", [copy], kind=Kind.LOAD)
        elif value.pointer:
            self._fetch(value.pointer, keep)
            text = f"ldr {{0}}, [{{1}}, #{value.offset}]"
            load = Instruction(text, [copy], [self.held[value.pointer]], kind=Kind.LOAD)
        else:
            self.on_stack[value] = None
            load = Instruction("ldr {0}, {slot}", [copy], kind=Kind.LOAD, spilled=value)
        self.held[value] = copy
        self._make_room(0, keep)
        self.written.append(load)

    def rewrite(self, old: Instruction) -> None:
        for value in sorted(old.inputs, key=lambda v: v.number is not None):  # Loads stay together.
            self._fetch(value, old.inputs)
        inputs = [self.held[value] for value in old.inputs]
        for value in old.inputs:
            self.uses[value].pop()
        for value in old.inputs[: old.tied]:
            del self.held[value]
        self._make_room(len(old.outputs), ())
        self.held.update((value, value) for value in old.outputs)
        self.written.append(Instruction(old.text, old.outputs, inputs, old.tied, old.kind))
        self.now += 1

    def stores(self, values: Iterable[Value]) -> list[Instruction]:
        return [
            Instruction("str {0}, {slot}", inputs=[value], kind=Kind.STORE, spilled=value)
            for value in values
            if value in self.on_stack
        ]


def spill(code: Sequence[Instruction], arguments: Sequence[Value], room: int) -> list[Instruction]:
    """A value that must wait on the stack is stored as soon as it is made."""
    spiller = _Spiller(code, arguments, room)
    for instruction in code:
        spiller.rewrite(instruction)
    result = spiller.stores(arguments)
    for instruction in spiller.written:
        result += [instruction, *spiller.stores(instruction.outputs)]
    return result
