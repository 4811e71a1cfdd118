"""The circuit of the AES S-box, which spills less here than when a compiler allocates it."""

from collections import Counter
from collections.abc import Iterator

from ..sbox import smallest
from .kernel import Kernel, Words, words_at

MNEMONICS = {"^": "eors", "&": "ands"}


def _gates() -> Iterator[list[str]]:
    """A wire, and its operand, operator and operand. First come gates that free most registers."""
    circuit, outputs = smallest()
    left = {wire: gate.split() for gate, wire in circuit.gates.items()}
    uses = Counter([*outputs, *(operand for gate in left.values() for operand in gate[::2])])
    while left:
        ready = (wire for wire, gate in left.items() if left.keys().isdisjoint(gate[::2]))
        wire = max(ready, key=lambda w: sum(uses[operand] == 1 for operand in left[w][::2]))
        uses.subtract(left[wire][::2])
        yield [wire, *left.pop(wire)]


def substitute(k: Kernel, registers: Words) -> None:
    wires = {f"x{i}": plane for i, plane in enumerate(words_at(registers[0], 8))}
    for wire, a, operator, b in _gates():
        wires[wire] = k.compute(MNEMONICS[operator], wires[a], wires[b])
    for i, wire in enumerate(smallest()[1]):
        k.store([k.compute("mvns", wires[wire]) if 0x63 >> i & 1 else wires[wire]], registers[0], i)
