"""Straight-line Thumb code on named values, to which allocator.py gives registers.

A kernel has no branch and no computed address, so it is constant-time by construction. Operations
stay in the order given, and whatever the allocator inserts leaves the flags alone. Of the methods
here, the additions, subtractions and shifts that end in `s` set the carry. All others keep it.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cache


class Value:
    """One 32-bit word."""


class Form(Enum):
    PLAIN = auto()  # Every operand is in r0 to r7.
    TIED = auto()  # The result replaces the first operand.
    COMMUTING = auto()  # The result replaces either operand.
    ANY_REGISTER = auto()  # Like COMMUTING, and the other operand may be in r8 and above.
    LOAD_MANY = auto()
    STORE_MANY = auto()
    PARK = auto()
    SPILL = auto()


@dataclass
class Operation:
    form: Form
    text: str  # {d} is the result's register, and {0} and {1} are the operands'.
    operands: list[Value]
    results: list[Value]


@dataclass
class Kernel:
    name: str
    arguments: list[Value] = field(default_factory=lambda: [Value() for _ in range(4)])
    operations: list[Operation] = field(default_factory=list)
    # A value that waits for more operations than this goes to the stack, not to a high register.
    horizon: int = 1 << 30
    # A bare kernel saves no register for its caller: see src/common/bare_call.h.
    bare: bool = False
    # High registers that the kernel's own instructions use, and the allocator must leave alone.
    reserved: Sequence[str] = ()
    scratch_bytes: int = 0
    constants: list[int] = field(default_factory=list)

    def compute(self, form: Form, text: str, *operands: Value) -> Value:
        result = Value()
        self.operations.append(Operation(form, text, list(operands), [result]))
        return result

    def effect(self, text: str, *operands: Value) -> None:
        self.operations.append(Operation(Form.PLAIN, text, list(operands), []))

    # ---- Arithmetic ----

    def small(self, constant: int) -> Value:
        """0 to 255."""
        return self.compute(Form.PLAIN, f"movs {{d}}, #{constant}")

    def adds(self, a: Value, b: Value) -> Value:
        return self.compute(Form.PLAIN, "adds {d}, {0}, {1}", a, b)

    def subs(self, a: Value, b: Value) -> Value:
        return self.compute(Form.PLAIN, "subs {d}, {0}, {1}", a, b)

    def adcs(self, a: Value, b: Value) -> Value:
        return self.compute(Form.COMMUTING, "adcs {d}, {1}", a, b)

    def sbcs(self, a: Value, b: Value) -> Value:
        return self.compute(Form.TIED, "sbcs {d}, {1}", a, b)

    def add(self, a: Value, b: Value) -> Value:
        return self.compute(Form.ANY_REGISTER, "add {d}, {1}", a, b)

    def multiply(self, a: Value, b: Value) -> Value:
        return self.compute(Form.COMMUTING, "muls {d}, {1}, {d}", a, b)

    def xor(self, a: Value, b: Value) -> Value:
        return self.compute(Form.COMMUTING, "eors {d}, {1}", a, b)

    def mask(self, a: Value, b: Value) -> Value:
        return self.compute(Form.COMMUTING, "ands {d}, {1}", a, b)

    def lsls(self, a: Value, bits: int) -> Value:
        return self.compute(Form.PLAIN, f"lsls {{d}}, {{0}}, #{bits}", a)

    def lsrs(self, a: Value, bits: int) -> Value:
        return self.compute(Form.PLAIN, f"lsrs {{d}}, {{0}}, #{bits}", a)

    def asrs(self, a: Value, bits: int) -> Value:
        return self.compute(Form.PLAIN, f"asrs {{d}}, {{0}}, #{bits}", a)

    def low_half(self, a: Value) -> Value:
        return self.compute(Form.PLAIN, "uxth {d}, {0}", a)

    def borrow_mask(self) -> Value:
        """All ones after a subtraction that borrowed, or an addition that did not carry."""
        return self.compute(Form.PLAIN, "sbcs {d}, {d}")

    def carry_bit(self) -> Value:
        return self.compute(Form.PLAIN, "movs {d}, #0\n\tadcs {d}, {d}")

    # ---- Memory ----

    def load(self, pointer: Value, offset: int) -> Value:
        return self.compute(Form.PLAIN, f"ldr {{d}}, [{{0}}, #{offset}]", pointer)

    def store(self, word: Value, pointer: Value, offset: int) -> None:
        self.effect(f"str {{0}}, [{{1}}, #{offset}]", word, pointer)

    def load_next(self, pointer: Value, count: int) -> list[Value]:
        """Reads words and advances the pointer, in count + 1 cycles."""
        words = [Value() for _ in range(count)]
        self.operations.append(Operation(Form.LOAD_MANY, "", [pointer], list(words)))
        return words

    def store_next(self, pointer: Value, words: Sequence[Value]) -> None:
        """Writes words and advances the pointer."""
        self.operations.append(Operation(Form.STORE_MANY, "", [pointer, *words], []))

    def reserve(self, words: int) -> int:
        """Returns the offset from sp of new scratch memory."""
        self.scratch_bytes += 4 * words
        return self.scratch_bytes - 4 * words

    def scratch_address(self, offset: int) -> Value:
        return self.compute(Form.PLAIN, f"add {{d}}, sp, #{offset}")

    def load_scratch(self, offset: int) -> Value:
        return self.compute(Form.PLAIN, f"ldr {{d}}, [sp, #{offset}]")

    def store_scratch(self, word: Value, offset: int) -> None:
        self.effect(f"str {{0}}, [sp, #{offset}]", word)

    def constants_address(self) -> Value:
        """Of the kernel's own table in flash. A literal pool would be out of reach."""
        text = f"ldr {{d}}, 1f\n\tb 2f\n\t.balign 4\n1:\t.word .L{self.name}\n2:"
        return self.compute(Form.PLAIN, text)

    def next_constants(self, table: Value, constants: Sequence[int]) -> list[Value]:
        """Appends to the table, which is read once and in order."""
        self.constants += [constant % 2**32 for constant in constants]
        return self.load_next(table, len(constants))

    # ---- Hints, for where the allocator's choice is not the best ----

    def park(self, *values: Value) -> None:
        """Moves values to the high registers."""
        self.operations += [Operation(Form.PARK, "", [value], []) for value in values]

    def spill(self, *values: Value) -> None:
        """Moves values to the stack."""
        self.operations += [Operation(Form.SPILL, "", [value], []) for value in values]

    # ---- Numbers of several words, the lowest first ----

    def add_words(self, a: Sequence[Value], b: Sequence[Value], carry: bool = False) -> list[Value]:
        """As long as a; b may be shorter. With `carry`, the chain goes on from the flag."""
        padded = self._padded(b)
        return [
            (self.adcs if i or carry else self.adds)(word, padded(i)) for i, word in enumerate(a)
        ]

    def subtract_words(
        self, a: Sequence[Value], b: Sequence[Value], borrow: bool = False
    ) -> list[Value]:
        padded = self._padded(b)
        return [
            (self.sbcs if i or borrow else self.subs)(word, padded(i)) for i, word in enumerate(a)
        ]

    def _padded(self, words: Sequence[Value]) -> Callable[[int], Value]:
        """Word i, or a zero that is made only when it is first needed."""
        zero = cache(lambda: self.small(0))
        return lambda i: words[i] if i < len(words) else zero()
