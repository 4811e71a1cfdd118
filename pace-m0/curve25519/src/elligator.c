/* Elligator 2 (RFC 9380, 6.7.1) with one exponentiation.
 *
 * With d = 1 + 2 r^2, the first candidate is -A / d. It is on the curve if n d is a square, where
 * n = A (2 A^2 r^2 - d^2), and otherwise the answer is A / d - A. Neither n nor d can be 0. With c
 * the Legendre symbol of n d, (n d)^((p - 3) / 2) is c / (n d), which yields both c / d and c. */
#include "work.h"

enum { A = 486662 };

/* Some squarings, and then a product with the base, or with the power as it was last saved. */
enum { BY_BASE, BY_ITSELF, BY_SAVED };

/* Reaches 2^k - 1 for k = 2, 3, 6, 12, 24, 25, 50, ..., 250, and then (p - 3) / 2 = 2^254 - 11. */
static const struct {
  uint8_t squarings, factor;
} chain[] = {{1, BY_BASE},   {1, BY_BASE},    {3, BY_ITSELF},  {6, BY_ITSELF}, {12, BY_ITSELF},
             {1, BY_BASE},   {25, BY_ITSELF}, {50, BY_ITSELF}, {50, BY_SAVED}, {50, BY_SAVED},
             {50, BY_SAVED}, {2, BY_BASE},    {2, BY_BASE}};

static const pace_field_kernels *const field = &pace_field_25519;

/* The digest overlays `point` and `power`. */
static void begin(pace_work *work, int wide) {
  uint32_t *n = work->map.numerator;
  uint32_t *d = work->map.denominator;
  uint32_t *spare = work->map.saved;
  pace_element_decode(field, n, work->hash.state.digest);
  if (wide) {
    pace_element_decode(field, d, work->hash.state.digest + PACE_ELEMENT_BYTES);
    pace_element_set(spare, 38);
    field->multiply(d, d, spare);
    field->add(n, n, d);
  } else {
    n[PACE_ELEMENT_WORDS - 1] &= 0x7FFFFFFF;
  }

  uint32_t *a = work->map.point;
  pace_element_set(a, A);
  field->square(n, n);
  field->add(n, n, n);
  pace_element_set(d, 1);
  field->add(d, d, n);
  field->square(spare, a);
  field->multiply(n, n, spare);
  field->square(spare, d);
  field->subtract(n, n, spare);
  field->multiply(n, n, a);
  field->multiply(work->map.base, n, d);
  pace_element_copy(work->map.power, work->map.base);
}

/* The answer is A (-(c / d) - (1 - c) / 2). Reduced, c is odd if it is 1, and even if it is -1. */
static void end(pace_work *work) {
  uint32_t *c_over_d = work->map.power;
  uint32_t *c = work->map.denominator;
  field->multiply(c_over_d, work->map.power, work->map.numerator);
  field->multiply(c, c_over_d, work->map.denominator);
  pace_element_reduce(field, c);
  pace_element_set(c, ~c[0] & 1);
  field->add(c_over_d, c_over_d, c);
  pace_element_set(c, 0);
  field->subtract(c_over_d, c, c_over_d);
  field->multiply(work->map.point, work->map.point, c_over_d);
}

pace_status pace_elligator(pace_work *work, unsigned round, int wide) {
  uint32_t *power = work->map.power;
  if (round == 0) {
    begin(work, wide);
  }
  if (chain[round].factor == BY_ITSELF) {
    pace_element_copy(work->map.saved, power);
  }
  for (unsigned i = chain[round].squarings; i > 0; i--) {
    field->square(power, power);
  }
  field->multiply(power, power, chain[round].factor == BY_BASE ? work->map.base : work->map.saved);
  if (round + 1 < PACE_COUNT(chain)) {
    return PACE_REPEAT;
  }
  end(work);
  return PACE_AGAIN;
}
