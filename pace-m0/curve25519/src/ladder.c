/* The Montgomery ladder of RFC 7748. (x2, z2) always holds the point that was doubled last. */
#include "work.h"

enum { RUNGS_PER_ROUND = 4, COFACTOR_BITS = 3 };

void pace_ladder_load(const pace_field_kernels *field, pace_work *work, const uint8_t *point) {
  pace_element_decode(field, work->ladder.x1, point);
  work->ladder.x1[field->words - 1] &= 0x7FFFFFFF;
}

static void double_point(const pace_field_kernels *field, pace_ladder *s) {
  field->add(s->spare, s->x2, s->z2);
  field->subtract(s->z2, s->x2, s->z2);
  field->square(s->spare, s->spare);
  field->square(s->z2, s->z2);
  field->multiply(s->x2, s->spare, s->z2);
  field->subtract(s->z2, s->spare, s->z2);
  field->add_scaled(s->spare, s->spare, s->z2);
  field->multiply(s->z2, s->z2, s->spare);
}

/* The clamped scalar's top bit is 1, which leads to 2 P and P. */
static void begin(const pace_field_kernels *field, pace_ladder *s) {
  pace_element_copy(s->x2, s->x1);
  pace_element_copy(s->x3, s->x1);
  pace_element_set(s->z2, 1);
  pace_element_set(s->z3, 1);
  double_point(field, s);
}

/* The clamped scalar's lowest bits are 0, so the smaller point is only doubled. */
static void end(const pace_field_kernels *field, pace_ladder *s, uint32_t last_bit) {
  uint32_t mask = pace_opaque(0U - last_bit);
  for (unsigned i = 0; i < field->words; i++) {
    s->x2[i] ^= (s->x2[i] ^ s->x3[i]) & mask;
    s->z2[i] ^= (s->z2[i] ^ s->z3[i]) & mask;
  }
  for (int i = 0; i < COFACTOR_BITS; i++) {
    double_point(field, s);
  }
}

static uint32_t bit_of(const uint8_t *scalar, unsigned index) {
  return (uint32_t)scalar[index / 8] >> (index % 8) & 1;
}

pace_status pace_ladder_multiply(const pace_field_kernels *field, pace_work *work, unsigned round,
                                 const uint8_t *scalar, uint8_t *out) {
  unsigned top = 32 * field->words - 2;
  unsigned climbing_rounds = (top - COFACTOR_BITS + RUNGS_PER_ROUND - 1) / RUNGS_PER_ROUND;
  if (round < climbing_rounds) {
    unsigned index = top - round * RUNGS_PER_ROUND;
    uint32_t previous = bit_of(scalar, index);
    if (round == 0) {
      begin(field, &work->ladder);
      previous = 1;
    }
    for (int i = 0; i < RUNGS_PER_ROUND && index > COFACTOR_BITS; i++) {
      uint32_t bit = bit_of(scalar, --index);
      field->rung(&work->ladder, (bit ^ previous) - 1);
      previous = bit;
    }
    return PACE_REPEAT;
  }
  if (round == climbing_rounds) {
    end(field, &work->ladder, bit_of(scalar, COFACTOR_BITS));
    return PACE_REPEAT;
  }
  pace_status status = pace_ladder_divide(field, work, round - climbing_rounds - 1);
  if (status != PACE_REPEAT) {
    pace_element_encode(field, out, work->ladder.z2);
  }
  return status;
}
