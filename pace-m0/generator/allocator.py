"""Gives a kernel's values registers, and wraps it as an AAPCS function or a bare one.

Thumb computes in r0 to r7. When those run out, the value that is needed last moves to a high
register, at 1 cycle each way, or else to the stack, at 2.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import count

from .kernel import Form, Kernel, Operation, Value
from .promotion import promote

LOW = [f"r{i}" for i in range(8)]
HIGH = ["r12", "lr", "r8", "r9", "r10", "r11"]  # The first two need no saving of their own.
NEVER = 1 << 30
HINTS = (Form.PARK, Form.SPILL)


class Allocator:
    def __init__(self, kernel: Kernel) -> None:
        self.kernel = kernel
        self.lines: list[str] = []
        self.now = -1
        self.holder: dict[str, Value] = dict(zip(LOW, kernel.arguments, strict=False))
        self.slot: dict[Value, int] = {}
        self.frame_bytes = kernel.scratch_bytes
        self.touched = set(kernel.reserved)
        self.high = [register for register in HIGH if register not in kernel.reserved]
        self.uses: dict[Value, list[int]] = defaultdict(list)
        for time, operation in enumerate(kernel.operations):
            if operation.form not in HINTS:
                for value in operation.operands:
                    self.uses[value].append(time)

    def function(self) -> str:
        for time, operation in enumerate(self.kernel.operations):
            self._forget_dead()
            self.now = time
            self._allocate(operation)
        return self._wrapped()

    # ---- Where values are ----

    def _next_use(self, value: Value) -> int:
        times = self.uses[value]
        index = bisect_right(times, self.now)
        return times[index] if index < len(times) else NEVER

    def _register(self, value: Value, bank: Iterable[str]) -> str | None:
        return next((name for name in bank if self.holder.get(name) is value), None)

    def _free(self, bank: Iterable[str]) -> str | None:
        return next((name for name in bank if name not in self.holder), None)

    def _has_backup(self, value: Value) -> bool:
        return value in self.slot or self._register(value, HIGH) is not None

    def _may_overwrite(self, value: Value) -> bool:
        return self._next_use(value) == NEVER or self._has_backup(value)

    def _forget_dead(self) -> None:
        self.holder = {r: v for r, v in self.holder.items() if self._next_use(v) != NEVER}
        self.slot = {v: at for v, at in self.slot.items() if self._next_use(v) != NEVER}

    def _assign(self, register: str, value: Value) -> None:
        self.holder[register] = value
        self.touched.add(register)

    # ---- Moving them ----

    def _to_stack(self, register: str) -> None:
        value = self.holder.pop(register)
        if value not in self.slot:
            taken = set(self.slot.values())
            offset = next(at for at in count(self.kernel.scratch_bytes, 4) if at not in taken)
            self.slot[value] = offset
            self.frame_bytes = max(self.frame_bytes, offset + 4)
            self.lines.append(f"str {register}, [sp, #{offset}]")

    def _to_high(self, register: str, high: str) -> None:
        self.lines.append(f"mov {high}, {register}")
        self._assign(high, self.holder.pop(register))

    def _vacate(self, register: str) -> None:
        high = self._free(self.high)
        if self._has_backup(self.holder[register]):
            del self.holder[register]
        elif high and self._next_use(self.holder[register]) - self.now < self.kernel.horizon:
            self._to_high(register, high)
        else:
            self._to_stack(register)

    def _take_low(self, keep: Sequence[Value]) -> str:
        def ease_of_eviction(name: str) -> int:
            value = self.holder[name]
            return (self._next_use(value) - self.now) * (3 if self._has_backup(value) else 1)

        register = self._free(LOW)
        if register is None:
            register = max((r for r in LOW if self.holder[r] not in keep), key=ease_of_eviction)
            self._vacate(register)
        return register

    def _copy_to_low(self, value: Value, keep: Sequence[Value]) -> str:
        register = self._take_low(keep)
        source = self._register(value, LOW + HIGH)
        self.lines.append(
            f"mov {register}, {source}" if source else f"ldr {register}, [sp, #{self.slot[value]}]"
        )
        self._assign(register, value)
        return register

    def _in_low(self, value: Value, keep: Sequence[Value]) -> str:
        return self._register(value, LOW) or self._copy_to_low(value, keep)

    def _drop_backups(self, value: Value) -> None:
        self.slot.pop(value, None)
        self.holder.pop(self._register(value, HIGH) or "", None)

    # ---- The forms of operation ----

    def _allocate(self, operation: Operation) -> None:
        if operation.form is Form.PLAIN:
            self._plain(operation)
        elif operation.form is Form.LOAD_MANY:
            self._load_many(operation.operands[0], operation.results)
        elif operation.form is Form.STORE_MANY:
            self._store_many(operation.operands[0], operation.operands[1:])
        elif operation.form in HINTS:
            self._follow_hint(operation.form, operation.operands[0])
        else:
            self._tied(operation)

    def _plain(self, operation: Operation) -> None:
        sources = [self._in_low(value, operation.operands) for value in operation.operands]
        target = ""
        if operation.results:
            self._forget_dead()
            # An operand may be evicted for the result: it is read before it is overwritten.
            target = self._take_low([])
            self._assign(target, operation.results[0])
        self.lines.append(operation.text.format(*sources, d=target))

    def _tied(self, operation: Operation) -> None:
        def moves(pair: Sequence[Value]) -> tuple[int, int]:
            first_is_ready = self._register(pair[0], LOW) and self._may_overwrite(pair[0])
            second_is_ready = self._register(pair[1], second_bank)
            return (not first_is_ready) + (not second_is_ready), -self._next_use(pair[0])

        operands = operation.operands
        second_bank = LOW + HIGH if operation.form is Form.ANY_REGISTER else LOW
        orders = [operands] if operation.form is Form.TIED else [operands, operands[::-1]]
        first, second = min(orders, key=moves)
        source = self._register(second, second_bank) or self._copy_to_low(second, operands)
        target = self._register(first, LOW)
        if target is None or not self._may_overwrite(first):
            target = self._copy_to_low(first, operands)
        self.lines.append(operation.text.format(target, source, d=target))
        self._assign(target, operation.results[0])

    def _load_many(self, pointer: Value, words: list[Value]) -> None:
        base = self._in_low(pointer, [])
        self._drop_backups(pointer)
        registers = []
        for word in words:
            registers.append(self._take_low([pointer, *words]))
            self._assign(registers[-1], word)
        registers.sort()
        self.holder.update(zip(registers, words, strict=True))
        self.lines.append(f"ldm {base}!, {{{', '.join(registers)}}}")

    def _store_many(self, pointer: Value, words: list[Value]) -> None:
        """One STM for each run of words that lie in ascending registers."""
        base = self._in_low(pointer, words)
        self._drop_backups(pointer)
        registers = [self._in_low(word, [pointer, *words]) for word in words]
        runs: list[list[str]] = []
        for register in registers:
            if not runs or register <= runs[-1][-1]:
                runs.append([])
            runs[-1].append(register)
        self.lines += [f"stm {base}!, {{{', '.join(run)}}}" for run in runs]

    def _follow_hint(self, form: Form, value: Value) -> None:
        register = self._register(value, LOW)
        high = self._free(self.high)
        if register and high and form is Form.PARK and not self._has_backup(value):
            self._to_high(register, high)
        elif register and form is Form.PARK:
            self._vacate(register)
        elif register:
            self._to_stack(register)
            self.holder.pop(self._register(value, HIGH) or "", None)

    # ---- The function around them ----

    def _wrapped(self) -> str:
        name = self.kernel.name
        high = [register for register in HIGH[2:] if register in self.touched]
        carriers = LOW[4 : 4 + len(high)]
        low = [register for register in LOW[4:] if register in self.touched or register in carriers]
        if self.kernel.bare:
            low, high = [], []
            self.lines = promote(self.lines, self.high, self.kernel.scratch_bytes)
        entry = [f"push {{{', '.join([*low, 'lr'])}}}"]
        leave = [f"pop {{{', '.join([*low, 'pc'])}}}"]
        if high:
            pairs = list(zip(carriers, high, strict=True))
            entry += [*(f"mov {a}, {b}" for a, b in pairs), f"push {{{', '.join(carriers)}}}"]
            leave[:0] = [f"pop {{{', '.join(carriers)}}}", *(f"mov {b}, {a}" for a, b in pairs)]
        if self.frame_bytes:
            entry.append(f"sub sp, #{self.frame_bytes}")
            leave.insert(0, f"add sp, #{self.frame_bytes}")
        lines = [
            f'.section .text.{name}, "ax", %progbits',
            ".balign 4",
            f".global {name}",
            f".type {name}, %function\n{name}:",
            *entry,
            *self.lines,
            *leave,
        ]
        if self.kernel.constants:
            lines.append(f".balign 4\n.L{name}:")
            lines += [f".word {constant:#010x}" for constant in self.kernel.constants]
        lines.append(f".size {name}, . - {name}")
        return "".join(f"\t{line}\n" for line in lines)


def assemble(kernels: Iterable[Kernel]) -> str:
    """An assembly file with one section for each kernel, so that the linker drops unused ones."""
    return "\t.syntax unified\n\t.thumb\n\n" + "\n".join(Allocator(k).function() for k in kernels)
