"""The constants of the masked ciphers: src/masked/aes.c and des.c say how they are used."""

from collections.abc import Callable
from functools import reduce
from operator import xor

from . import des
from .sbox import Circuit, coordinates, linear_part, power, single, times, weighted


def linear_map(name: str, image: Callable[[int], int], width: int) -> str:
    """A function on bit planes, from 8 bits to `width`."""
    circuit = Circuit()
    inputs = single([f"x{i}" for i in range(8)])
    outputs = circuit.wires(weighted([(x, image(1 << i)) for i, x in enumerate(inputs)], width))
    lines = [f"uint32_t x{i} = in[{i}];" for i in range(8)]
    lines += [f"uint32_t {wire} = {gate};" for gate, wire in circuit.gates.items()]
    lines += [f"out[{i}] = {wire};" for i, wire in enumerate(outputs)]
    body = "".join(f"  {line}\n" for line in lines)
    return f"static void {name}(uint32_t out[{width}], const uint32_t in[8]) {{\n{body}}}\n"


def tower_maps(w: int, y: int) -> str:
    """For the subfield's basis 1, w, w^2, w^3, and the basis y, y^16 over that subfield."""
    subfield = [power(w, i) for i in range(4)]
    small = coordinates(subfield)
    tower = coordinates([times(e, half) for half in (y, power(y, 16)) for e in subfield])
    element = {bits: byte for byte, bits in tower.items()}
    undo_linear_part = {linear_part(byte): byte for byte in range(256)}

    def split(byte: int) -> int:
        """a, b, and the linear part of the norm, (a + b)^2 * y^17."""
        a_plus_b = byte ^ power(byte, 16)
        return tower[byte] | small[times(power(a_plus_b, 2), power(y, 17))] << 8

    def join(bits: int) -> int:
        """The conjugate, which swaps a and b."""
        return power(element[bits], 16)

    return "\n".join(
        [
            linear_map("split", split, 12),
            linear_map("undo_affine_map_and_split", lambda x: split(undo_linear_part[x]), 12),
            linear_map("join", join, 8),
            linear_map("join_and_apply_affine_map", lambda x: linear_part(join(x)), 8),
        ]
    )


def tower_header() -> str:
    w = next(e for e in range(2, 256) if power(e, 4) == e ^ 1)
    return min((tower_maps(w, y) for y in range(2, 256) if power(y, 16) == y ^ 1), key=len)


def des_header() -> str:
    """Word m has, in each box's nibble, the coefficient of the product of the input bits in m."""
    words = [
        sum(
            reduce(xor, (des.substitute(box, x) for x in range(64) if x & m == x)) << 28 - 4 * box
            for box in range(8)
        )
        for m in range(64)
    ]
    moves: dict[int, int] = {}
    for place, bit in enumerate(des.PERMUTATION):
        distance = (place + 1 - bit) % 32
        moves[distance] = moves.get(distance, 0) | 1 << 32 - bit
    terms = (f"pace_rotate_right(x & {mask:#010x}U, {by})" for by, mask in sorted(moves.items()))
    return (
        f"static const uint32_t box_polynomials[64] = {{{', '.join(map(hex, words))}}};\n\n"
        "static uint32_t permute_boxes(uint32_t x) {\n  return " + " |\n    ".join(terms) + ";\n}\n"
    )
