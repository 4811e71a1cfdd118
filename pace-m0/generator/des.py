"""The round function of DES (FIPS 46-3), without a table that a secret could index.

Each of its 32 output bits is a function of 6 input bits, and so a truth table of two words. A mask
picks the word, and a rotation by the other five bits brings the wanted bit to the place that the
permutation P has for it.
"""

# Four rows of 16 hexadecimal digits each.
S_BOXES = [
    "E4D12FB83A6C5907 0F74E2D1A6CB9538 41E8D62BFC973A50 FC8249175B3EA06D",
    "F18E6B34972DC05A 3D47F28EC01A69B5 0E7BA4D158C6932F D8A13F42B67C05E9",
    "A09E63F51DC7B428 D709346A285ECBF1 D6498F30B12C5AE7 1AD069874FE3B52C",
    "7DE3069A1285BC4F D8B56F03472C1AE9 A690CB7DF13E5284 3F06A1D8945BC72E",
    "2C417AB6853FD0E9 EB2C47D150FA3986 421BAD78F9C5630E B8C71E2D6F09A453",
    "C1AF92680D34E75B AF427C9561DE0B38 9EF528C3704A1DB6 432C95FABE17608D",
    "4B2EF08D3C975A61 D0B7491AE35C2F86 14BDC37EAF680592 6BD814A7950FE23C",
    "D2846FB1A93E50C7 1FD8A374C56B0E92 7B419CE206ADF358 21E74A8DFC90356B",
]
PERMUTATION = [
    *(16, 7, 20, 21, 29, 12, 28, 17, 1, 15, 23, 26, 5, 18, 31, 10),
    *(2, 8, 24, 14, 32, 27, 3, 9, 19, 13, 30, 6, 22, 11, 4, 25),
]

PROLOGUE = """#include "eid/des.h"

static inline uint32_t rotate(uint32_t word, uint32_t bits) {
  return word >> (bits & 31) | word << ((0U - bits) & 31);
}

uint32_t pace_des_round(uint32_t right, const uint8_t round_key[PACE_DES_BOXES]) {
  uint32_t out = 0, in, upper;
"""


def substitute(box: int, six: int) -> int:
    row, column = six >> 4 & 2 | six & 1, six >> 1 & 15
    return int(S_BOXES[box].split()[row][column], 16)


def output_bit(box: int, bit: int) -> str:
    """`bit` counts the box's four from the left."""
    place = 31 - PERMUTATION.index(4 * box + bit + 1)
    low, high = (
        sum((substitute(box, first + i) >> 3 - bit & 1) << (i + place) % 32 for i in range(32))
        for first in (0, 32)
    )
    return f"out |= rotate({low:#010x}U ^ ({low ^ high:#010x}U & upper), in) & 1U << {place};"


def source() -> str:
    lines = []
    for box in range(8):
        lines.append(f"in = rotate(right, {(27 - 4 * box) % 32}) ^ round_key[{box}];")
        lines.append("upper = pace_opaque((uint32_t)((int32_t)(in << 26) >> 31));")
        lines += [output_bit(box, bit) for bit in range(4)]
    return PROLOGUE + "".join(f"  {line}\n" for line in [*lines, "return out;"]) + "}\n"
