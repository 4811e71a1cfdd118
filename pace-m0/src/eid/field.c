#include "eid/field.h"

void pace_field_multiply(pace_number r, const pace_number a, const pace_number b,
                         const pace_curve *curve) {
  pace_wide t;
  pace_product(t, a, b);
  curve->reduce(r, t);
}

void pace_field_square(pace_number r, const pace_number a, const pace_curve *curve) {
  pace_wide t;
  pace_square(t, a);
  curve->reduce(r, t);
}

void pace_field_multiply_subtract(pace_number r, const pace_number a, const pace_number b,
                                  const pace_wide c, const pace_curve *curve) {
  pace_wide t;
  pace_product(t, a, b);
  pace_subtract_wide(t, c, curve->wide_offset);
  curve->reduce(r, t);
}

/* R^3 / (a * R) / R = R / a. */
void pace_field_invert(pace_number r, const pace_number a, const pace_curve *curve) {
  pace_wide t;
  pace_divide_unreduced(t, curve->r_cubed, a, curve->p, curve->p_inverse);
  curve->reduce(r, t);
}
