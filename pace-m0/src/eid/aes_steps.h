/* The linear steps of AES, for aes.c and its masked twin. A column is one word, with row 0 in its
 * top byte. */
#ifndef PACE_AES_STEPS_H
#define PACE_AES_STEPS_H

#include "common/bytes.h"

#define EVERY_BYTE(value) (0x01010101U * (value))

static inline void swap_bits(uint32_t *low, uint32_t *high, unsigned distance, uint32_t mask) {
  uint32_t difference = (*low >> distance ^ *high) & mask;
  *high ^= difference;
  *low ^= difference << distance;
}

/* Afterwards word i has bit i of every byte in its low nibbles, and bit i + 4 in its high ones.
 * Doing it again undoes it. */
static inline void transpose(uint32_t w[4]) {
  swap_bits(&w[0], &w[1], 1, EVERY_BYTE(0x55));
  swap_bits(&w[2], &w[3], 1, EVERY_BYTE(0x55));
  swap_bits(&w[0], &w[2], 2, EVERY_BYTE(0x33));
  swap_bits(&w[1], &w[3], 2, EVERY_BYTE(0x33));
}

static inline uint32_t times_x(uint32_t column) {
  return (column & EVERY_BYTE(0x7F)) << 1 ^ (column >> 7 & EVERY_BYTE(1)) * 0x1B;
}

static inline uint32_t mix(uint32_t column) {
  uint32_t next = pace_rotate_right(column, 24);
  return times_x(column ^ next) ^ next ^ pace_rotate_right(column ^ next, 16);
}

static inline uint32_t unmix(uint32_t column) {
  return mix(column ^ times_x(times_x(column ^ pace_rotate_right(column, 16))));
}

/* Rows 2 and 3 move by two columns; then rows 1 and 3 by one more, to the left if `step` is 1 and
 * to the right if it is 3. */
static inline void shift_rows(uint32_t out[4], uint32_t state[4], unsigned step) {
  swap_bits(&state[0], &state[2], 0, 0xFFFF);
  swap_bits(&state[1], &state[3], 0, 0xFFFF);
  for (unsigned i = 0; i < 4; i++) {
    out[i] = state[i] ^ ((state[i] ^ state[(i + step) % 4]) & 0x00FF00FF);
  }
}

#endif
