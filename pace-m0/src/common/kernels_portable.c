#include "common/target.h"

#if !PACE_THUMB_KERNELS
#include "common/bytes.h"
#include "common/number.h"

void pace_product(pace_wide r, const pace_number a, const pace_number b) {
  for (int i = 0; i < PACE_WORDS; i++) {
    r[i] = 0;
  }
  for (int i = 0; i < PACE_WORDS; i++) {
    r[i + PACE_WORDS] = pace_multiply_add(r + i, a, b[i]);
  }
}

void pace_square(pace_wide r, const pace_number a) { pace_product(r, a, a); }

/* Returns the carry. */
static uint32_t add_masked(uint32_t *r, const uint32_t *a, const uint32_t *b, uint32_t mask,
                           int words) {
  uint64_t sum = 0;
  for (int i = 0; i < words; i++) {
    sum = (sum >> 32) + a[i] + (b[i] & mask);
    r[i] = (uint32_t)sum;
  }
  return (uint32_t)(sum >> 32);
}

void pace_add_mod(pace_number r, const pace_number a, const pace_number b, const pace_number m) {
  uint32_t carry = add_masked(r, a, b, UINT32_MAX, PACE_WORDS);
  add_masked(r, r, m, carry + pace_subtract_words(r, r, m, PACE_WORDS), PACE_WORDS);
}

void pace_subtract_mod(pace_number r, const pace_number a, const pace_number b,
                       const pace_number m) {
  add_masked(r, r, m, pace_subtract_words(r, a, b, PACE_WORDS), PACE_WORDS);
}

void pace_halve_mod(pace_number r, const pace_number a, const pace_number m) {
  uint32_t above = add_masked(r, a, m, ~pace_zero_mask(a[0] & 1), PACE_WORDS);
  for (int i = PACE_WORDS - 1; i >= 0; i--) {
    uint32_t word = r[i];
    r[i] = word >> 1 | above << 31;
    above = word;
  }
}

void pace_subtract_wide(pace_wide r, const pace_wide b, const uint32_t offset[PACE_WORDS + 1]) {
  uint32_t *top = r + PACE_WORDS - 1;
  add_masked(top, top, offset, pace_subtract_words(r, r, b, PACE_WIDE_WORDS), PACE_WORDS + 1);
}

void pace_copy_if(pace_number r, const pace_number a, uint32_t mask) {
  for (int i = 0; i < PACE_WORDS; i++) {
    r[i] ^= (r[i] ^ a[i]) & mask;
  }
}

void pace_look_up(uint32_t r[PACE_WIDE_WORDS], const uint32_t *table, uint32_t count,
                  uint32_t index) {
  for (int i = 0; i < PACE_WIDE_WORDS; i++) {
    r[i] = 0;
  }
  for (uint32_t entry = 0; entry < count; entry++) {
    uint32_t mask = pace_zero_mask(entry ^ index);
    for (int i = 0; i < PACE_WIDE_WORDS; i++) {
      r[i] |= *table++ & mask;
    }
  }
}
#endif
