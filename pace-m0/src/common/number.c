#include "common/number.h"

#include "common/bytes.h"

const pace_number pace_zero = {0};

void pace_copy(pace_number r, const pace_number a) {
  for (int i = 0; i < PACE_WORDS; i++) {
    r[i] = a[i];
  }
}

void pace_from_big_endian(pace_number r, const uint8_t bytes[PACE_NUMBER_BYTES]) {
  for (int i = PACE_WORDS - 1; i >= 0; i--, bytes += 4) {
    r[i] = pace_load_be32(bytes);
  }
}

void pace_to_big_endian(uint8_t bytes[PACE_NUMBER_BYTES], const pace_number a) {
  for (int i = PACE_WORDS - 1; i >= 0; i--, bytes += 4) {
    pace_store_be32(bytes, a[i]);
  }
}

void pace_append(pace_wide r, const pace_number a, const uint8_t *bytes, size_t length) {
  pace_copy(r + PACE_WORDS, pace_zero);
  for (; length > 0; length -= 4) {
    *r++ = pace_load_be32(bytes + length - 4);
  }
  pace_copy(r, a);
}

uint32_t pace_is_zero(const pace_number a) {
  uint32_t any = 0;
  for (int i = 0; i < PACE_WORDS; i += 4) {
    any |= a[i] | a[i + 1] | a[i + 2] | a[i + 3];
  }
  return pace_zero_mask(any);
}

uint32_t pace_is_below(const pace_number a, const pace_number b) {
  pace_number difference;
  return pace_subtract_words(difference, a, b, PACE_WORDS);
}

uint32_t pace_subtract_words(uint32_t *r, const uint32_t *a, const uint32_t *b, int words) {
  uint32_t borrow = 0;
  for (int i = 0; i < words; i++) {
    uint64_t difference = (uint64_t)a[i] - b[i] - (borrow & 1);
    r[i] = (uint32_t)difference;
    borrow = (uint32_t)(difference >> 32);
  }
  return pace_opaque(borrow);
}

/* In halves, because a compiler's 64-bit product may branch: libgcc's does on the Cortex-M0. A
 * product of two halves has room for two more halves. */
uint32_t pace_multiply_add(pace_number r, const pace_number a, uint32_t factor) {
  uint32_t carry = 0;
  for (int i = 0; i < PACE_WORDS; i++) {
    uint32_t low = (a[i] & 0xFFFF) * (factor & 0xFFFF) + (r[i] & 0xFFFF) + (carry & 0xFFFF);
    uint32_t cross = (a[i] >> 16) * (factor & 0xFFFF) + (r[i] >> 16) + (low >> 16);
    uint32_t middle = (a[i] & 0xFFFF) * (factor >> 16) + (cross & 0xFFFF) + (carry >> 16);
    carry = (a[i] >> 16) * (factor >> 16) + (cross >> 16) + (middle >> 16);
    r[i] = (low & 0xFFFF) | middle << 16;
  }
  return carry;
}

void pace_montgomery_reduce(pace_number r, pace_wide t, const pace_number m, uint32_t inverse) {
  uint64_t top = 0;
  for (int i = 0; i < PACE_WORDS; i++) {
    top += (uint64_t)t[i + PACE_WORDS] + pace_multiply_add(t + i, m, t[i] * inverse);
    t[i + PACE_WORDS] = (uint32_t)top;
    top >>= 32;
  }
  uint32_t was_below = (uint32_t)top + pace_subtract_words(r, t + PACE_WORDS, m, PACE_WORDS);
  pace_copy_if(r, t + PACE_WORDS, was_below);
}
