"""Puts a field's kernels together.

The kernels preserve no register, which saves a rung of the ladder some 500 cycles. The rung saves
the registers once, and C reaches a single kernel through a wrapper that does the same.
"""

from collections.abc import Callable, Iterator
from functools import partial

from generator.allocator import Allocator
from generator.kernel import Kernel

from . import divsteps, field

LADDER = ["x1", "x3", "z3", "spare", "x2", "z2"]  # The members of pace_ladder.
ELEMENT_BYTES = 32
# In the order of pace_field_kernels.
OPERATIONS = ["add", "subtract", "multiply", "add_scaled", "square", "find_matrix", "apply_matrix"]

# Operation, result, operands. kernels_portable.c has the same steps, with their names.
RUNG = """
    add spare x2 z2
    subtract z2 x2 z2
    add x2 x3 z3
    subtract z3 x3 z3
    multiply x3 z3 spare
    copy_if z3 z2 mask
    multiply z2 x2 z2
    copy_if x2 spare mask
    subtract spare x3 z2
    add x3 x3 z2
    square x3 x3
    square spare spare
    square z2 z3
    multiply z3 spare x1
    square spare x2
    multiply x2 spare z2
    subtract z2 spare z2
    add_scaled spare spare z2
    multiply z2 z2 spare
"""

SAVE = ["push {r4-r7, lr}", *(f"mov r{i}, r{i + 4}" for i in range(4, 8)), "push {r4-r7}"]
RESTORE = ["pop {r4-r7}", *(f"mov r{i + 4}, r{i}" for i in range(4, 8)), "pop {r4-r7, pc}"]


def function(name: str, lines: list[str]) -> list[str]:
    return [f".type {name}, %function\n{name}:", *lines, ".ltorg", f".size {name}, . - {name}"]


def bare_kernel(name: str, write: Callable[[Kernel], None]) -> list[str]:
    kernel = Kernel(name)
    write(kernel)
    allocator = Allocator(kernel)
    allocator.function()
    lines, frame = allocator.lines, allocator.frame_bytes
    if frame:
        lines = [f"sub sp, #{frame}", *lines, f"add sp, #{frame}"]
    if "lr" in allocator.touched:
        return function(name, ["push {lr}", *lines, "pop {pc}"])
    return function(name, [*lines, "bx lr"])


def rung(prefix: str) -> Iterator[str]:
    """The addresses of the members are on the stack, with the mask."""
    slots = [*LADDER, "mask"]
    yield from SAVE
    yield "movs r6, r1"
    for i in range(1, len(LADDER)):
        yield from (f"movs r{i}, r{i - 1}", f"adds r{i}, #{ELEMENT_BYTES}")
    yield "push {r0-r6}"
    for operation, *names in map(str.split, RUNG.strip().splitlines()):
        for i, name in enumerate(names):
            first = names.index(name)
            yield (
                f"movs r{i}, r{first}" if first < i else f"ldr r{i}, [sp, #{4 * slots.index(name)}]"
            )
        yield f"bl {prefix}_{operation}"
    yield f"add sp, #{4 * len(slots)}"
    yield from RESTORE


def kernel_table(name: str, words: int) -> list[str]:
    """The field's pace_field_kernels."""
    table = f"pace_field_{name}"
    members = [str(number) for number in (words, *divsteps.shape(words))]
    members += [*(f"x{name}_{operation}_for_c" for operation in OPERATIONS), f"x{name}_rung"]
    return [f"{table}:", f".word {', '.join(members)}", f".size {table}, . - {table}"]


def field_source(name: str, words: int, curve_a: int) -> str:
    prefix, table = f"x{name}", f"pace_field_{name}"
    for_c: dict[str, Callable[..., None]] = {
        "add": field.add,
        "subtract": field.subtract,
        "multiply": field.multiply,
        "add_scaled": partial(field.add_scaled, number=(curve_a - 2) // 4),
        "square": field.square,
        "find_matrix": lambda kernel, n: divsteps.find_matrix(kernel),
        "apply_matrix": divsteps.apply_matrix,
    }
    lines = [".syntax unified", ".thumb", f'.section .text.{table}, "ax", %progbits', ".balign 4"]
    for operation, write in {**for_c, "copy_if": field.copy_if}.items():
        lines += bare_kernel(f"{prefix}_{operation}", partial(write, n=words))
    for operation in for_c:
        kernel = f"{prefix}_{operation}"
        lines += function(f"{kernel}_for_c", [*SAVE, f"bl {kernel}", *RESTORE])
    lines += function(f"{prefix}_rung", list(rung(prefix)))
    lines += [".balign 4", f".global {table}", *kernel_table(name, words)]
    return "".join(f"\t{line}\n" for line in lines)
