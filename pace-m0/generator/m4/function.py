"""Turns kernels into functions. Unless it is `for_c`, a function is bare: it keeps no register."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from .batching import batch, cycles
from .kernel import Instruction, Kernel, Value, Words
from .registers import REGISTERS, assign, stack_slots
from .spilling import spill

# Gets a Kernel and the values of r0, r1 and so on. What it returns ends in r0, r1 and so on.
Writer = Callable[[Kernel, Words], Words | None]


class Block(NamedTuple):
    lines: list[str]
    slots: int
    cycles: int


def fitted(write: Writer, room: int = len(REGISTERS)) -> tuple[list[Instruction], Words]:
    """The code with all its loads and stores, and its arguments."""
    kernel, arguments = Kernel(), [Value() for _ in range(room)]
    results = write(kernel, arguments) or []
    code = [*kernel.code, Instruction("", inputs=results)]
    return batch(spill(code, arguments, room), arguments, room), arguments


def _block(write: Writer, room: int) -> Block:
    code, arguments = fitted(write, room)
    lines = assign(code, arguments, room)
    moves = len(lines) - (len(code) - 1)
    return Block(lines, max(stack_slots(code).values(), default=0), cycles(code) + moves)


def labelled(name: str, lines: Iterable[str]) -> list[str]:
    return [f".type {name}, %function\n{name}:", *lines, ".ltorg", f".size {name}, . - {name}"]


def _framed(lines: list[str], slots: int, *, for_c: bool) -> list[str]:
    """The slots lie above the frame's lowest word, where a bare function keeps lr."""
    size = 4 * (slots + 1)
    used = set(re.findall(r"\w+", " ".join(lines)))
    if for_c:
        saved = "".join(f"{register}, " for register in REGISTERS[4:12] if register in used)
        lines = [f"sub sp, #{size}", *lines, f"add sp, #{size}"] if slots else lines
        return [f"push {{{saved}lr}}", *lines, f"pop {{{saved}pc}}"]
    if slots or "lr" in used:
        return [f"str lr, [sp, #-{size}]!", *lines, f"ldr pc, [sp], #{size}"]
    return [*lines, "bx lr"]


def straight(name: str, write: Writer, *, for_c: bool = False) -> list[str]:
    """It does without lr unless that register gains more than the two cycles of saving it."""
    leaf, full = _block(write, len(REGISTERS) - 1), _block(write, len(REGISTERS))
    best = leaf if not leaf.slots and leaf.cycles <= full.cycles + 2 else full
    return labelled(name, _framed(best.lines, best.slots, for_c=for_c))


def loop(name: str, head: Writer, body: Writer, tail: Writer, *, for_c: bool = False) -> list[str]:
    """Each part gets the results of the one before. The body repeats until it leaves Z set."""
    before, inside, after = blocks = [_block(part, len(REGISTERS)) for part in (head, body, tail)]
    lines = [*before.lines, "1:", *inside.lines, "bne 1b", *after.lines]
    return labelled(name, _framed(lines, max(block.slots for block in blocks), for_c=for_c))


def section(name: str, lines: Sequence[str]) -> str:
    """Exports the name. The linker drops a section that nothing uses."""
    head = [".syntax unified", ".thumb", f'.section .text.{name}, "ax", %progbits', ".balign 4"]
    return "".join(f"\t{line}\n" for line in [*head, f".global {name}", *lines])
