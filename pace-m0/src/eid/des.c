/* FIPS 46-3, which counts bits from 1 and from the left. */
#include "eid/des.h"

enum { HALF_KEY_BITS = 28 };

/* clang-format off */
static const uint8_t permuted_choice_1[2][HALF_KEY_BITS] = {
    {57, 49, 41, 33, 25, 17, 9, 1, 58, 50, 42, 34, 26, 18,
     10, 2, 59, 51, 43, 35, 27, 19, 11, 3, 60, 52, 44, 36},
    {63, 55, 47, 39, 31, 23, 15, 7, 62, 54, 46, 38, 30, 22,
     14, 6, 61, 53, 45, 37, 29, 21, 13, 5, 28, 20, 12, 4}};

/* By S-box. The last four take their bits from the second half, and count within it. */
static const uint8_t permuted_choice_2[PACE_DES_BOXES][6] = {
    {14, 17, 11, 24, 1, 5}, {3, 28, 15, 6, 21, 10}, {23, 19, 12, 4, 26, 8}, {16, 7, 27, 20, 13, 2},
    {13, 24, 3, 9, 19, 27}, {2, 12, 23, 17, 5, 20}, {16, 21, 11, 28, 6, 25}, {18, 14, 22, 8, 1, 4}};
/* clang-format on */

/* The rounds 1, 2, 9 and 16 rotate the key's halves by one bit, and the others by two. */
enum { SINGLE_ROTATIONS = 0x8103 };

/* Bit 1 of the half is bit 30 of the word, so that a left shift by n brings bit n to the top. */
static uint8_t choose_six(uint32_t half, const uint8_t bits[6]) {
  return (uint8_t)(half << bits[0] >> 31 << 5 | half << bits[1] >> 31 << 4 |
                   half << bits[2] >> 31 << 3 | half << bits[3] >> 31 << 2 |
                   half << bits[4] >> 31 << 1 | half << bits[5] >> 31);
}

static void expand_half(uint8_t (*round_keys)[PACE_DES_BOXES], const uint8_t key[8],
                        unsigned side) {
  uint32_t half = 0;
  for (unsigned i = 0; i < HALF_KEY_BITS; i++) {
    unsigned bit = permuted_choice_1[side][i] - 1U;
    half = half << 1 | ((uint32_t)key[bit / 8] >> (7 - bit % 8) & 1);
  }
  for (unsigned round = 0; round < PACE_DES_ROUNDS; round++) {
    unsigned by = 2 - (SINGLE_ROTATIONS >> round & 1U);
    half = (half << by | half >> (HALF_KEY_BITS - by)) & ((1U << HALF_KEY_BITS) - 1);
    for (unsigned box = 4 * side; box < 4 * side + 4; box++) {
      round_keys[round][box] = choose_six(half << 3, permuted_choice_2[box]);
    }
  }
}

void pace_des_expand(pace_des *des, const uint8_t key[16]) {
  for (unsigned i = 0; i < 4; i++) {
    expand_half(des->round_keys[i / 2], key + i / 2 * 8, i % 2);
  }
}

/* The initial permutation reads the block by columns of bits, from its last byte to its first.
 * Byte i of the halves is this column, counted from the right. */
static unsigned column_of(unsigned i) { return 6 + i / 4 - 2 * (i % 4); }

void pace_des_permute(uint32_t halves[2], const uint8_t block[PACE_DES_BLOCK]) {
  halves[0] = halves[1] = 0;
  for (unsigned i = 0; i < 8; i++) {
    uint32_t half = halves[i / 4];
    for (unsigned row = 8, column = column_of(i); row-- > 0;) {
      half = half << 1 | ((uint32_t)block[row] >> column & 1);
    }
    halves[i / 4] = half;
  }
}

void pace_des_unpermute(uint8_t block[PACE_DES_BLOCK], const uint32_t halves[2]) {
  pace_wipe(block, PACE_DES_BLOCK);
  for (unsigned i = 0; i < 8; i++) {
    uint32_t bits = halves[i / 4] >> (24 - 8 * (i % 4));
    for (unsigned row = 0, column = column_of(i); row < 8; row++, bits >>= 1) {
      block[row] |= (uint8_t)((bits & 1) << column);
    }
  }
}

static void run_rounds(uint32_t halves[2], const uint8_t (*round_keys)[PACE_DES_BOXES],
                       unsigned backwards) {
  unsigned order = backwards ? PACE_DES_ROUNDS - 1 : 0;
  uint32_t left = halves[0];
  uint32_t right = halves[1];
  for (unsigned round = 0; round < PACE_DES_ROUNDS; round += 2) {
    left ^= pace_des_round(right, round_keys[round ^ order]);
    right ^= pace_des_round(left, round_keys[(round + 1) ^ order]);
  }
  halves[0] = right;
  halves[1] = left;
}

void pace_des_run(const pace_des *des, pace_des_operation operation,
                  uint8_t block[PACE_DES_BLOCK]) {
  uint32_t halves[2];
  pace_des_permute(halves, block);
  for (unsigned pass = 0; pass < (operation == PACE_DES_ENCRYPT_WITH_K1 ? 1U : 3U); pass++) {
    run_rounds(halves, des->round_keys[pass % 2], pass % 2 ^ (operation == PACE_3DES_DECRYPT));
  }
  pace_des_unpermute(block, halves);
}
