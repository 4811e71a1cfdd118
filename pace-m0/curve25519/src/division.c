/* Division by Bernstein and Yang's divsteps, for p = 2^bits - 19, whose multiples touch two limbs.
 * Unlike common/divsteps.c it can pause, and it needs no room for the modulus.
 *
 * Throughout, f x = d z and g x = e z (mod p). In the end g is 0, and f is 1 or -1. */
#include "work.h"

enum { BITS = PACE_LIMB_BITS, MASK = (1 << BITS) - 1, BATCHES_PER_ROUND = 20 };

PACE_STATIC_ASSERT(shifts_keep_the_sign, -2 >> 1 == -1);
PACE_STATIC_ASSERT(z2_is_not_overlaid,
                   sizeof(((pace_work *)0)->division) <= offsetof(pace_ladder, z2));

static int16_t limb_of(const pace_field_kernels *field, const pace_element a, unsigned index) {
  unsigned word = index * BITS / 32;
  unsigned shift = index * BITS % 32;
  uint32_t low = word < field->words ? a[word] : 0;
  uint32_t high = word + 1 < field->words ? a[word + 1] : 0;
  return (int16_t)((low >> shift | high << 1 << (31 - shift)) & MASK);
}

/* The division's numbers overlay all of the ladder but z2. */
static void begin(const pace_field_kernels *field, pace_work *work) {
  uint32_t *operand = work->ladder.z2;
  pace_element_reduce(field, operand);
  int32_t prime = -19;
  for (unsigned i = 0; i < field->limbs; i++) {
    prime += (int32_t)(i == field->top_limb) << field->top_shift;
    work->division.fg[i].first = (int16_t)(prime & MASK);
    work->division.fg[i].second = limb_of(field, operand, i);
    prime >>= BITS;
  }
  pace_element_copy(operand, work->ladder.x2);
  for (unsigned i = 0; i < field->limbs; i++) {
    work->division.de[i].first = 0;
    work->division.de[i].second = limb_of(field, operand, i);
  }
  work->division.zeta = -1; /* delta = 1/2 */
}

/* |d| is below 43 p, so f d + 64 p is positive. What it has above the field's words counts 38-fold.
 */
static void end(const pace_field_kernels *field, pace_work *work) {
  int32_t sign = (work->division.fg[field->limbs - 1].first >> 15) | 1;
  uint32_t *quotient = work->ladder.z2;
  uint32_t pending = 0;
  int32_t sum = -19 * 64;
  for (unsigned i = 0; i < field->limbs; i++) {
    sum += sign * work->division.de[i].first +
           ((int32_t)(i == field->top_limb) << (field->top_shift + 6));
    uint32_t limb = (uint32_t)sum & MASK;
    unsigned shift = i * BITS % 32;
    sum >>= BITS;
    pending |= limb << shift;
    if (shift + BITS >= 32) {
      quotient[i * BITS / 32] = pending;
      pending = limb >> (32 - shift);
    }
  }
  pace_element_set(work->ladder.x1, 38 * pending);
  field->add(quotient, quotient, work->ladder.x1);
  pace_element_reduce(field, quotient);
}

pace_status pace_ladder_divide(const pace_field_kernels *field, pace_work *work, unsigned round) {
  pace_limb_pair *fg = work->division.fg;
  if (round == 0) {
    begin(field, work);
  }
  unsigned batch = round * BATCHES_PER_ROUND;
  for (int i = 0; i < BATCHES_PER_ROUND && batch < field->batches; i++, batch++) {
    pace_matrix m;
    field->find_matrix(&m, &work->division.zeta, fg);
    field->apply_matrix(fg, &m);
    field->apply_matrix(work->division.de, &m);
  }
  if (batch < field->batches) {
    return PACE_REPEAT;
  }
  end(field, work);
  return PACE_AGAIN;
}
