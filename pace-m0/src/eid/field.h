/* A curve's field. Any result may be one of the operands. */
#ifndef PACE_FIELD_H
#define PACE_FIELD_H

#include "eid/curve.h"

PACE_INLINE void pace_field_reduce(pace_number r, pace_wide t, const pace_curve *curve) {
#if PACE_BARE_KERNELS
  PACE_BARE_CALL_3("blx r2", r, t, curve->reduce);
#else
  curve->reduce(r, t);
#endif
}

PACE_INLINE void pace_field_multiply(pace_number r, const pace_number a, const pace_number b,
                                     const pace_curve *curve) {
#if PACE_MERGED_KERNELS
  PACE_BARE_CALL_4("blx r3", r, a, b, curve->multiply);
#else
  pace_wide t;
  pace_product(t, a, b);
  pace_field_reduce(r, t, curve);
#endif
}

PACE_INLINE void pace_field_square(pace_number r, const pace_number a, const pace_curve *curve) {
#if PACE_MERGED_KERNELS
  PACE_BARE_CALL_3("blx r2", r, a, curve->square);
#else
  pace_wide t;
  pace_square(t, a);
  pace_field_reduce(r, t, curve);
#endif
}

/* The inverse of 0 is 0. */
void pace_field_invert(pace_number r, const pace_number a, const pace_curve *curve);

/* r = a * b - c, where c is an unreduced product: two products share one reduction. */
PACE_INLINE void pace_field_multiply_subtract(pace_number r, const pace_number a,
                                              const pace_number b, const pace_wide c,
                                              const pace_curve *curve) {
#if PACE_MERGED_KERNELS
  PACE_BARE_CALL_5("blx r4", r, a, b, c, curve->multiply_subtract);
#else
  pace_wide t;
  pace_product(t, a, b);
  pace_subtract_wide(t, c, curve->wide_offset);
  pace_field_reduce(r, t, curve);
#endif
}

PACE_INLINE void pace_field_add(pace_number r, const pace_number a, const pace_number b,
                                const pace_curve *curve) {
  pace_add_mod(r, a, b, curve->p);
}

PACE_INLINE void pace_field_subtract(pace_number r, const pace_number a, const pace_number b,
                                     const pace_curve *curve) {
  pace_subtract_mod(r, a, b, curve->p);
}

#endif
