#include "eid/field.h"

/* R^3 / (a * R) / R = R / a. */
void pace_field_invert(pace_number r, const pace_number a, const pace_curve *curve) {
  pace_wide t;
  pace_divide_unreduced(t, curve->r_cubed, a, curve->p, curve->p_inverse);
  pace_field_reduce(r, t, curve);
}
