"""Puts a field's kernels together: the rung of the ladder, and a wrapper for each call from C."""

from collections.abc import Iterator
from functools import partial

from generator.m4 import function, orders

from ..assembly import ELEMENT_BYTES, LADDER, kernel_table
from . import divsteps, field

# Values pass through the accumulator from left to right, and a member's name alone loads it. Only
# `multiply` reads both operands from memory. The names on the right are those of RFC 7748.
RUNG = """
    x2 | add z2 | store spare                           # A
    x2 | subtract z2 | store z2                         # B
    x3 | add z3 | store x2                              # C
    x3 | subtract z3 | store z3                         # D
    multiply x2 z2 | store x3                           # CB
    z2 | select z3 | square | store z2                  # BB, of the point to double
    spare | select x2 | square | store x2               # AA
    multiply z3 spare | store z3                        # DA
    subtract x3 | square | store spare
    z3 | add x3 | square | store x3
    multiply spare x1 | store z3
    x2 | subtract z2 | store spare                      # E
    multiply x2 z2 | store x2
    z2 | add_scaled spare | store z2                    # BB + E (A + 2) / 4
    multiply z2 spare | store z2
"""

SAVE = "push {r0, r4-r11, lr}"


def _set(register: str, number: int) -> str:
    return f"mov {register}, #{number}" if number < 256 else f"ldr {register}, ={number}"


def rung(prefix: str, n: int, curve_a: int) -> Iterator[str]:
    """The ladder's address waits on the stack, and the mask in the GE flags."""
    accumulator, pointer, factor = f"{{r0-r{n - 1}}}", f"r{n}", f"r{n + 1}"
    has_ladder = True  # Whether r12 still holds its address.

    def address(register: str, member: str) -> Iterator[str]:
        nonlocal has_ladder
        if not has_ladder:
            yield "ldr r12, [sp]"
        has_ladder = True
        yield f"add {register}, r12, #{ELEMENT_BYTES * LADDER.index(member)}"

    yield from (SAVE, "uadd8 r1, r1, r1", "mov r12, r0")
    steps = (s for line in RUNG.strip().splitlines() for s in line.split("#")[0].split("|"))
    for step in steps:
        match step.split():
            case [member] if member in LADDER:
                yield from (*address(pointer, member), f"ldm {pointer}, {accumulator}")
                continue
            case ["store", member]:
                yield from (*address(pointer, member), f"stm {pointer}, {accumulator}")
                continue
            case ["multiply", a, b]:
                yield from (*address("r1", a), *address("r2", b), f"bl {prefix}_multiply")
            case ["add" | "add_scaled" as name, member]:
                yield from address(pointer, member)
                yield _set(factor, 1 if name == "add" else (curve_a + 2) // 4)
                yield f"bl {prefix}_add_multiple"
            case [name, *members]:
                yield from (line for member in members for line in address(pointer, member))
                yield f"bl {prefix}_{name}"
        has_ladder = False
    yield "pop {r0, r4-r11, pc}"


def wrappers(prefix: str, n: int, curve_a: int) -> Iterator[str]:
    accumulator = f"{{r0-r{n - 1}}}"
    load, point = f"ldm r1, {accumulator}", f"mov r{n}, r2"
    store = ["pop {r12}", f"stm r12, {accumulator}", "pop {r4-r11, pc}"]
    for name, kernel, before in [
        ("add", "add_multiple", [point, _set(f"r{n + 1}", 1), load]),
        ("add_scaled", "add_multiple", [point, _set(f"r{n + 1}", (curve_a - 2) // 4), load]),
        ("subtract", "subtract", [point, load]),
        ("multiply", "multiply", []),
        ("square", "square", [load]),
    ]:
        lines = [SAVE, *before, f"bl {prefix}_{kernel}", *store]
        yield from function.labelled(f"{prefix}_{name}_for_c", lines)


def products(name: str, n: int) -> dict[str, orders.Ordered]:
    return {
        f"x{name}_multiply": orders.Ordered(partial(field.multiply, n=n), orders.of_product(n)),
        f"x{name}_square": orders.Ordered(partial(field.square, n=n), orders.of_square(n)),
    }


def field_source(name: str, n: int, curve_a: int) -> str:
    prefix = f"x{name}"
    kernels: dict[str, function.Writer] = {
        "add_multiple": partial(field.add_multiple, n=n),
        "subtract": partial(field.subtract, n=n),
        "select": partial(field.select, n=n),
    }
    lines = kernel_table(name, n)
    for label, kernel in products(name, n).items():
        lines += function.straight(label, kernel.best(label))
    for operation, write in kernels.items():
        lines += function.straight(f"{prefix}_{operation}", write)
    lines += divsteps.find_matrix(f"{prefix}_find_matrix_for_c")
    lines += divsteps.apply_matrix(f"{prefix}_apply_matrix_for_c", n)
    lines += function.labelled(f"{prefix}_rung", rung(prefix, n, curve_a))
    return function.section(f"pace_field_{name}", [*lines, *wrappers(prefix, n, curve_a)])
