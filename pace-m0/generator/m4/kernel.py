"""Straight-line Thumb-2 code on values that are each written once.

The allocator keeps the order of a kernel's instructions and adds none that changes the carry or
the GE flags, so a kernel may hold either for as long as it likes.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

WORD = 2**32


@dataclass(eq=False, slots=True)
class Value:
    """A word. One that is a known `number`, or lies at a `pointer`, is fetched when needed."""

    number: int | None = None
    pointer: "Value | None" = None
    offset: int = 0


Words = list[Value]


class Kind(Enum):
    COMPUTE = auto()
    LOAD = auto()
    STORE = auto()


@dataclass(eq=False, slots=True)
class Instruction:
    text: str  # {0}, {1}... stand for the outputs and then the inputs.
    outputs: Sequence[Value] = ()
    inputs: Sequence[Value] = ()
    tied: int = 0  # So many of the first outputs take the registers of the first inputs.
    kind: Kind = Kind.COMPUTE
    spilled: Value | None = None  # Whose place on the stack {slot} stands for.


def words_at(pointer: Value, count: int, first: int = 0) -> Words:
    """Each may be read again up to its last use, so nothing may overwrite it before."""
    return [Value(pointer=pointer, offset=4 * i) for i in range(first, first + count)]


class Kernel:
    def __init__(self) -> None:
        self.code: list[Instruction] = []
        self._constants: dict[int, Value] = {}

    def constant(self, number: int) -> Value:
        return self._constants.setdefault(number % WORD, Value(number % WORD))

    def note_zero(self, value: Value) -> None:
        """A result that is known to be 0 serves as the next constant 0."""
        value.number = 0
        self._constants[0] = value

    def constants(self, number: int, count: int) -> Words:
        return [self.constant(number >> 32 * i) for i in range(count)]

    def compute(self, mnemonic: str, *operands: Value | int | str) -> Value:
        """An operand is a value, an immediate number, or a shift such as "lsr #31"."""
        inputs: Words = []
        texts = ["{0}"]
        for operand in operands:
            if isinstance(operand, Value):
                inputs.append(operand)
                texts.append(f"{{{len(inputs)}}}")
            else:
                texts.append(operand if isinstance(operand, str) else f"#{operand}")
        result = Value()
        self.code.append(Instruction(f"{mnemonic} {', '.join(texts)}", [result], inputs))
        return result

    def umull(self, x: Value, y: Value) -> tuple[Value, Value]:
        """The low and the high word of x y."""
        result = Value(), Value()
        self.code.append(Instruction("umull {0}, {1}, {2}, {3}", result, [x, y]))
        return result

    def umaal(self, x: Value, y: Value, a: Value, b: Value) -> tuple[Value, Value]:
        """The low and the high word of x y + a + b, which cannot overflow."""
        result = Value(), Value()
        self.code.append(Instruction("umaal {0}, {1}, {4}, {5}", result, [a, b, x, y], tied=2))
        return result

    def signed_sum(self, pairs: Sequence[tuple[Value, Value]], start: Words) -> Words:
        """The two words of start + x y + ..., all signed. `start` may be empty."""
        total = start
        for x, y in pairs:
            result = [Value(), Value()]
            text = "smlal {0}, {1}, {4}, {5}" if total else "smull {0}, {1}, {2}, {3}"
            self.code.append(Instruction(text, result, [*total, x, y], tied=len(total)))
            total = result
        return total

    def store(self, words: Sequence[Value], pointer: Value, first: int = 0) -> None:
        for i, word in enumerate(words, first):
            text = f"str {{0}}, [{{1}}, #{4 * i}]"
            self.code.append(Instruction(text, inputs=[word, pointer], kind=Kind.STORE))

    # ---- Numbers of several words, the lowest first ----

    def add(self, a: Words, b: Words) -> Words:
        """Leaves the carry in its flag."""
        pairs = enumerate(zip(a, b, strict=True))
        return [self.compute("adcs" if i else "adds", x, y) for i, (x, y) in pairs]

    def subtract(self, a: Words, b: Words, *, borrows: bool = False) -> Words:
        """Leaves the borrow for `borrow_mask`, or for a next part that `borrows`."""
        pairs = enumerate(zip(a, b, strict=True))
        return [self.compute("sbcs" if i or borrows else "subs", x, y) for i, (x, y) in pairs]

    def borrow_mask(self, any_live_value: Value) -> Value:
        return self.compute("sbc", any_live_value, any_live_value)

    def choose_by(self, mask: Value) -> None:
        """Puts the mask in the GE flags, for `select`."""
        self.compute("uadd8", mask, mask)

    def select(self, if_set: Words, if_clear: Words) -> Words:
        return [self.compute("sel", x, y) for x, y in zip(if_set, if_clear, strict=True)]

    def add_multiple(self, a: Words, b: Words, factor: Value, carry: Value) -> Words:
        """a + factor b + carry, in one word more."""
        total = []
        for x, y in zip(a, b, strict=True):
            word, carry = self.umaal(y, factor, x, carry)
            total.append(word)
        return [*total, carry]
