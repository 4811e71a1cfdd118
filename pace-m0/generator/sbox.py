"""The AES S-box as a circuit of AND and XOR, derived from the field's subfield of 16 elements.

In a basis (y, y^16) over that subfield, the inverse of a * y + b * y^16 is (b * y + a * y^16) / N,
where the norm N lies in the subfield. That takes three products and one inversion of 4 bits.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache, reduce
from itertools import combinations
from operator import xor

Sum = frozenset[str]  # The XOR of these wires.


@cache
def times(a: int, b: int) -> int:
    result = 0
    for bit in range(8):
        result ^= a * (b >> bit & 1)
        a = a << 1 ^ (0x11B if a & 0x80 else 0)
    return result


def power(a: int, exponent: int) -> int:
    return reduce(times, [a] * exponent, 1)


def linear_part(byte: int) -> int:
    """Of the S-box's affine map, which then adds 0x63."""
    return reduce(xor, ((byte << i | byte >> 8 - i) & 0xFF for i in range(5)))


def combination(basis: Sequence[int], bits: int) -> int:
    return reduce(xor, (element for i, element in enumerate(basis) if bits >> i & 1), 0)


def coordinates(basis: Sequence[int]) -> dict[int, int]:
    return {combination(basis, bits): bits for bits in range(2 ** len(basis))}


def weighted(terms: Sequence[tuple[Sum, int]], width: int) -> list[Sum]:
    """The bits of the sum of wire * constant."""
    nothing: Sum = frozenset()
    return [reduce(xor, (s for s, c in terms if c >> bit & 1), nothing) for bit in range(width)]


class Circuit:
    def __init__(self) -> None:
        self.gates: dict[str, str] = {}

    def gate(self, a: str, operator: str, b: str) -> str:
        return self.gates.setdefault(f"{a} {operator} {b}", f"t{len(self.gates)}")

    def wires(self, sums: Sequence[Sum]) -> list[str]:
        """Builds the sums, always sharing the pair of wires that most of them have."""
        while pairs := Counter(pair for s in sums for pair in combinations(sorted(s), 2)):
            a, b = pairs.most_common(1)[0][0]
            wire = self.gate(a, "^", b)
            sums = [s - {a, b} | {wire} if {a, b} <= s else s for s in sums]
        return [min(s) for s in sums]

    def product(self, a: Sequence[str], b: Sequence[str]) -> list[Sum]:
        """The 7 coefficients of a product of polynomials."""
        return [
            frozenset(self.gate(a[i], "&", b[degree - i]) for i in range(4) if 0 <= degree - i < 4)
            for degree in range(7)
        ]

    def function(self, inputs: Sequence[str], table: Callable[[int], int]) -> list[Sum]:
        """Any map of 4 bits to 4 bits that keeps 0, by its algebraic normal form."""
        terms = []
        for subset in range(1, 16):
            coefficient = reduce(xor, (table(x) for x in range(16) if x & subset == x))
            if coefficient:
                factors = [wire for i, wire in enumerate(inputs) if subset >> i & 1]
                monomial = reduce(lambda a, b: self.gate(a, "&", b), factors)
                terms.append((frozenset([monomial]), coefficient))
        return weighted(terms, 4)


def single(wires: Sequence[str]) -> list[Sum]:
    return [frozenset([wire]) for wire in wires]


def build(w: int, y: int) -> tuple[Circuit, list[str]]:
    """With the powers of w as the subfield's basis. Leaves out the constant 0x63."""
    circuit = Circuit()
    w_to, conjugate = [power(w, i) for i in range(7)], power(y, 16)
    small = coordinates(w_to[:4])
    tower = coordinates([times(e, half) for half in (y, conjugate) for e in w_to[:4]])
    inputs = single([f"x{i}" for i in range(8)])
    split = circuit.wires(weighted([(x, tower[1 << i]) for i, x in enumerate(inputs)], 8))
    a, b = split[:4], split[4:]

    # N = a * b * (y + y^16)^2 + (a + b)^2 * y^17
    trace_squared = power(y ^ conjugate, 2)
    ab = single(circuit.wires(circuit.product(a, b)))
    terms = [(s, small[times(w_to[i], trace_squared)]) for i, s in enumerate(ab)]
    for i, s in enumerate(single(split)):
        terms.append((s, small[times(w_to[2 * (i % 4)], times(y, conjugate))]))
    norm = circuit.wires(weighted(terms, 4))
    inverse = circuit.wires(
        circuit.function(norm, lambda bits: small[power(combination(w_to[:4], bits), 14)])
    )

    terms = []
    for factor, half in ((b, y), (a, conjugate)):
        scaled = single(circuit.wires(circuit.product(factor, inverse)))
        terms += [(s, linear_part(times(w_to[i], half))) for i, s in enumerate(scaled)]
    return circuit, circuit.wires(weighted(terms, 8))


@cache
def smallest() -> tuple[Circuit, list[str]]:
    subfield = [e for e in range(2, 256) if power(e, 16) == e]
    w = next(e for e in subfield if power(e, 4) == e ^ 1)
    candidates = (build(w, y) for y in range(2, 256) if power(y, 16) == y ^ 1)
    return min(candidates, key=lambda built: len(built[0].gates))


def source() -> str:
    """The Cortex-M4 has the same circuit in assembly."""
    circuit, outputs = smallest()
    lines = [f"uint32_t x{i} = planes[{i}];" for i in range(8)]
    lines += [f"uint32_t {wire} = {gate};" for gate, wire in circuit.gates.items()]
    lines += [f"planes[{i}] = {'~' * (0x63 >> i & 1)}{wire};" for i, wire in enumerate(outputs)]
    body = "".join(f"  {line}\n" for line in lines)
    function = f"void pace_aes_sbox(uint32_t planes[8]) {{\n{body}}}\n"
    includes = '#include "common/target.h"\n#include "eid/aes.h"\n'
    return f"{includes}\n#if !PACE_UMAAL_KERNELS\n{function}#endif\n"
