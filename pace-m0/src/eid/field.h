/* A curve's field. Any result may be one of the operands. */
#ifndef PACE_FIELD_H
#define PACE_FIELD_H

#include "eid/curve.h"

void pace_field_multiply(pace_number r, const pace_number a, const pace_number b,
                         const pace_curve *curve);
void pace_field_square(pace_number r, const pace_number a, const pace_curve *curve);
/* The inverse of 0 is 0. */
void pace_field_invert(pace_number r, const pace_number a, const pace_curve *curve);

/* r = a * b - c, where c is an unreduced product: two products share one reduction. */
void pace_field_multiply_subtract(pace_number r, const pace_number a, const pace_number b,
                                  const pace_wide c, const pace_curve *curve);

static inline void pace_field_add(pace_number r, const pace_number a, const pace_number b,
                                  const pace_curve *curve) {
  pace_add_mod(r, a, b, curve->p);
}

static inline void pace_field_subtract(pace_number r, const pace_number a, const pace_number b,
                                       const pace_curve *curve) {
  pace_subtract_mod(r, a, b, curve->p);
}

#endif
