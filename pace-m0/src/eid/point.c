#include "eid/point.h"

void pace_point_y_squared(pace_number r, const pace_number x, const pace_curve *curve) {
  pace_field_square(r, x, curve);
  for (int i = 0; i < 3; i++) {
    pace_field_subtract(r, r, curve->one, curve);
  }
  pace_field_multiply(r, r, x, curve);
  pace_field_add(r, r, curve->b, curve);
}

int pace_point_decode(pace_affine *r, const uint8_t bytes[PACE_POINT_BYTES],
                      const pace_curve *curve) {
  pace_from_big_endian(r->x, bytes);
  pace_from_big_endian(r->y, bytes + PACE_NUMBER_BYTES);
  if (!(pace_is_below(r->x, curve->p) & pace_is_below(r->y, curve->p))) {
    return 0;
  }
  pace_field_multiply(r->x, r->x, curve->import_factor.x, curve);
  pace_field_multiply(r->y, r->y, curve->import_factor.y, curve);

  pace_number left;
  pace_number right;
  pace_field_square(left, r->y, curve);
  pace_point_y_squared(right, r->x, curve);
  pace_field_subtract(left, left, right, curve);
  return (int)(pace_is_zero(left) & 1);
}

int pace_point_encode(uint8_t bytes[PACE_POINT_BYTES], pace_jacobian *p, const pace_curve *curve) {
  pace_field_invert(p->z, p->z, curve);
  pace_point_scale(p->x, p->y, p->z, curve);
  pace_field_multiply(p->x, p->x, curve->export_factor.x, curve);
  pace_field_multiply(p->y, p->y, curve->export_factor.y, curve);
  pace_to_big_endian(bytes, p->x);
  pace_to_big_endian(bytes + PACE_NUMBER_BYTES, p->y);
  return (int)(~pace_is_zero(p->z) & 1);
}

void pace_point_set(pace_jacobian *r, const pace_affine *q, const pace_curve *curve) {
  pace_copy(r->x, q->x);
  pace_copy(r->y, q->y);
  pace_copy(r->z, curve->one);
}

void pace_point_scale(pace_number x, pace_number y, const pace_number factor,
                      const pace_curve *curve) {
  pace_number power;
  pace_field_square(power, factor, curve);
  pace_field_multiply(x, x, power, curve);
  pace_field_multiply(power, power, factor, curve);
  pace_field_multiply(y, y, power, curve);
}

/* r = 3/2 * (x^2 - zz^2): the tangent's slope is r / (y * z). It overwrites zz. */
PACE_INLINE void tangent(pace_number r, const pace_number x, pace_number zz,
                         const pace_curve *curve) {
  pace_field_subtract(r, x, zz, curve);
  pace_field_add(zz, x, zz, curve);
  pace_field_multiply(r, r, zz, curve);
  pace_halve_mod(zz, r, curve->p);
  pace_field_add(r, r, zz, curve);
}

/* 4 products, 4 squares and 7 reductions. Taking y * z for the new z saves the usual multiples. */
void pace_point_double(pace_jacobian *p, const pace_curve *curve) {
  pace_number slope;
  pace_number t;
  pace_wide y4;
  pace_field_square(t, p->z, curve);
  tangent(slope, p->x, t, curve);
  pace_field_multiply(p->z, p->y, p->z, curve);
  pace_field_square(t, p->y, curve);
  pace_square(y4, t);
  pace_field_multiply(t, p->x, t, curve);
  pace_field_square(p->x, slope, curve);
  pace_field_subtract(p->x, p->x, t, curve);
  pace_field_subtract(p->x, p->x, t, curve);
  pace_field_subtract(t, t, p->x, curve);
  pace_field_multiply_subtract(p->y, slope, t, y4, curve);
}

/* The slope is rise / (run * z). Where the points are equal, the tangent's rise and run take the
 * chord's place, so being right for every input costs one product more, and no doubling. */
void pace_point_add(pace_jacobian *p, const pace_affine *q, pace_addends addends,
                    const pace_curve *curve) {
  pace_number run;
  pace_number rise;
  pace_number t;
  pace_wide y_run3;
  uint32_t equal = 0;
  uint32_t from_infinity = 0;

  pace_field_square(t, p->z, curve);
  pace_field_multiply(run, q->x, t, curve);
  pace_field_subtract(run, run, p->x, curve);
  pace_field_multiply(rise, t, p->z, curve);
  pace_field_multiply(rise, rise, q->y, curve);
  pace_field_subtract(rise, rise, p->y, curve);
  if (addends == PACE_ANY_POINTS) {
    uint32_t *tangent_rise = y_run3;
    from_infinity = pace_is_zero(p->z);
    equal = pace_is_zero(run) & pace_is_zero(rise);
    tangent(tangent_rise, p->x, t, curve);
    pace_copy_if(rise, tangent_rise, equal);
    pace_copy_if(run, p->y, equal);
  }

  pace_field_multiply(p->z, p->z, run, curve);
  pace_field_square(t, run, curve);
  pace_field_multiply(run, run, t, curve);
  pace_field_multiply(t, p->x, t, curve);
  pace_product(y_run3, p->y, run);
  if (addends == PACE_ANY_POINTS) {
    /* From here on it stands for (q.x - p.x) * run^2. */
    pace_copy_if(run, pace_zero, equal);
  }
  pace_field_square(p->x, rise, curve);
  pace_field_subtract(p->x, p->x, run, curve);
  pace_field_subtract(p->x, p->x, t, curve);
  pace_field_subtract(p->x, p->x, t, curve);
  pace_field_subtract(t, t, p->x, curve);
  pace_field_multiply_subtract(p->y, rise, t, y_run3, curve);

  if (addends == PACE_ANY_POINTS) {
    pace_copy_if(p->x, q->x, from_infinity);
    pace_copy_if(p->y, q->y, from_infinity);
    pace_copy_if(p->z, curve->one, from_infinity);
  }
}

void pace_point_add_same_z(pace_affine *r, pace_jacobian *p, const pace_number dx,
                           const pace_number qy, const pace_curve *curve) {
  pace_number rise;
  pace_number t;
  pace_field_subtract(rise, qy, p->y, curve);
  pace_field_multiply(p->z, p->z, dx, curve);
  pace_field_square(t, dx, curve);
  pace_field_multiply(p->x, p->x, t, curve);
  pace_field_multiply(t, t, dx, curve);
  pace_field_multiply(p->y, p->y, t, curve);
  pace_field_square(r->x, rise, curve);
  pace_field_subtract(r->x, r->x, t, curve);
  pace_field_subtract(r->x, r->x, p->x, curve);
  pace_field_subtract(r->x, r->x, p->x, curve);
  pace_field_subtract(t, p->x, r->x, curve);
  pace_field_multiply(t, t, rise, curve);
  pace_field_subtract(r->y, t, p->y, curve);
}
