#include "field.h"

void pace_element_set(pace_element r, uint32_t value) {
  for (unsigned i = 0; i < PACE_ELEMENT_WORDS; i++) {
    r[i] = value;
    value = 0;
  }
}

void pace_element_copy(pace_element r, const pace_element a) {
  for (unsigned i = 0; i < PACE_ELEMENT_WORDS; i++) {
    r[i] = a[i];
  }
}

void pace_element_decode(const pace_field_kernels *field, pace_element r, const uint8_t *bytes) {
  pace_element_set(r, 0);
  for (unsigned i = 0; i < 4 * field->words; i++) {
    r[i / 4] |= (uint32_t)bytes[i] << (8 * (i % 4));
  }
}

void pace_element_encode(const pace_field_kernels *field, uint8_t *bytes, const pace_element a) {
  for (unsigned i = 0; i < 4 * field->words; i++) {
    bytes[i] = (uint8_t)(a[i / 4] >> (8 * (i % 4)));
  }
}

/* Clears the top bit and adds a signed number. */
static void clear_top_and_add(uint32_t *a, unsigned words, int32_t addend) {
  int64_t carry = addend;
  a[words - 1] &= 0x7FFFFFFF;
  for (unsigned i = 0; i < words; i++) {
    carry += a[i];
    a[i] = (uint32_t)carry;
    carry >>= 32;
  }
}

void pace_element_reduce(const pace_field_kernels *field, pace_element a) {
  const uint32_t *top = &a[field->words - 1];
  /* Folding leaves less than 2 p. With 19 more, the top bit tells whether that is at least p. */
  clear_top_and_add(a, field->words, (int32_t)(19 * (*top >> 31) + 19));
  clear_top_and_add(a, field->words, (int32_t)(19 * pace_opaque(*top >> 31)) - 19);
}
