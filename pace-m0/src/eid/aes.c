/* FIPS 197. */
#include "eid/aes.h"

#include "eid/aes_steps.h"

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
