/* FIPS 197. A column is one word, with row 0 in its top byte. */
#include "eid/aes.h"

#define EVERY_BYTE(value) (0x01010101U * (value))

static void swap_bits(uint32_t *low, uint32_t *high, unsigned distance, uint32_t mask) {
  uint32_t difference = (*low >> distance ^ *high) & mask;
  *high ^= difference;
  *low ^= difference << distance;
}

/* Afterwards word i has bit i of every byte in its low nibbles, and bit i + 4 in its high ones.
 * Doing it again undoes it. */
static void transpose(uint32_t w[4]) {
  swap_bits(&w[0], &w[1], 1, EVERY_BYTE(0x55));
  swap_bits(&w[2], &w[3], 1, EVERY_BYTE(0x55));
  swap_bits(&w[0], &w[2], 2, EVERY_BYTE(0x33));
  swap_bits(&w[1], &w[3], 2, EVERY_BYTE(0x33));
}

PACE_FLATTEN_ON_M4 static void substitute(uint32_t state[4]) {
  uint32_t planes[8];
  transpose(state);
  for (int i = 0; i < 4; i++) {
    planes[i] = state[i];
    planes[i + 4] = state[i] >> 4;
  }
  pace_aes_sbox(planes);
  for (int i = 0; i < 4; i++) {
    state[i] = (planes[i] & EVERY_BYTE(0x0F)) | (planes[i + 4] & EVERY_BYTE(0x0F)) << 4;
  }
  transpose(state);
}

static uint32_t rotate_bytes_left(uint32_t word, unsigned bits) {
  uint32_t wrapped = EVERY_BYTE((1U << bits) - 1);
  return (word << bits & ~wrapped) | (word >> (8 - bits) & wrapped);
}

/* The S-box is an inversion and then an affine map. With that map undone before and after it, it is
 * its own inverse. */
static void undo_affine_map(uint32_t state[4]) {
  for (int i = 0; i < 4; i++) {
    state[i] = rotate_bytes_left(state[i], 1) ^ rotate_bytes_left(state[i], 3) ^
               rotate_bytes_left(state[i], 6) ^ EVERY_BYTE(0x05);
  }
}

static uint32_t times_x(uint32_t column) {
  return (column & EVERY_BYTE(0x7F)) << 1 ^ (column >> 7 & EVERY_BYTE(1)) * 0x1B;
}

static uint32_t mix(uint32_t column) {
  uint32_t next = pace_rotate_right(column, 24);
  return times_x(column ^ next) ^ next ^ pace_rotate_right(column ^ next, 16);
}

static uint32_t unmix(uint32_t column) {
  return mix(column ^ times_x(times_x(column ^ pace_rotate_right(column, 16))));
}

/* Rows 2 and 3 move by two columns; then rows 1 and 3 by one more, to the left if `step` is 1 and
 * to the right if it is 3. */
static void shift_rows(uint32_t out[4], uint32_t state[4], unsigned step) {
  swap_bits(&state[0], &state[2], 0, 0xFFFF);
  swap_bits(&state[1], &state[3], 0, 0xFFFF);
  for (unsigned i = 0; i < 4; i++) {
    out[i] = state[i] ^ ((state[i] ^ state[(i + step) % 4]) & 0x00FF00FF);
  }
}

static uint32_t substitute_word(uint32_t word) {
  uint32_t state[4];
  state[0] = state[1] = state[2] = state[3] = word;
  substitute(state);
  return state[0];
}

void pace_aes_expand(pace_aes *aes, const uint8_t *key, size_t length) {
  size_t key_words = length / 4;
  uint32_t *w = aes->round_keys;
  uint32_t constant = 1U << 24;
  aes->rounds = (unsigned)key_words + 6;
  for (size_t i = 0; i < key_words; i++) {
    w[i] = pace_load_be32(key + 4 * i);
  }
  for (size_t i = key_words, phase = 0; i < 4 * key_words + 28; i++) {
    uint32_t word = w[i - 1];
    if (phase == 0) {
      word = substitute_word(pace_rotate_right(word, 24)) ^ constant;
      constant = times_x(constant);
    } else if (phase == 4 && key_words == 8) {
      word = substitute_word(word);
    }
    w[i] = w[i - key_words] ^ word;
    phase = phase + 1 == key_words ? 0 : phase + 1;
  }
}

void pace_aes_encrypt(const pace_aes *aes, uint8_t block[PACE_BLOCK]) {
  const uint32_t *key = aes->round_keys;
  uint32_t state[4];
  uint32_t shifted[4];
  for (size_t i = 0; i < 4; i++) {
    state[i] = pace_load_be32(block + 4 * i) ^ *key++;
  }
  for (unsigned left = aes->rounds; left-- > 0;) {
    substitute(state);
    shift_rows(shifted, state, 1);
    for (size_t i = 0; i < 4; i++) {
      state[i] = (left > 0 ? mix(shifted[i]) : shifted[i]) ^ *key++;
    }
  }
  for (size_t i = 0; i < 4; i++) {
    pace_store_be32(block + 4 * i, state[i]);
  }
}

void pace_aes_decrypt(const pace_aes *aes, uint8_t block[PACE_BLOCK]) {
  const uint32_t *key = aes->round_keys + (size_t)4 * aes->rounds;
  uint32_t state[4];
  uint32_t shifted[4];
  for (size_t i = 0; i < 4; i++) {
    state[i] = pace_load_be32(block + 4 * i) ^ key[i];
  }
  for (unsigned left = aes->rounds; left-- > 0;) {
    shift_rows(shifted, state, 3);
    undo_affine_map(shifted);
    substitute(shifted);
    undo_affine_map(shifted);
    key -= 4;
    for (size_t i = 0; i < 4; i++) {
      state[i] = left > 0 ? unmix(shifted[i] ^ key[i]) : shifted[i] ^ key[i];
    }
  }
  for (size_t i = 0; i < 4; i++) {
    pace_store_be32(block + 4 * i, state[i]);
  }
}
