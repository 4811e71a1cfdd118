#include "point.h"

void twist_times_b(fp2 *r, const fp2 *a) {
  fp_add(&r->re, &a->im, &a->re);
  fp_subtract(&r->im, &a->im, &a->re);
}

void twist_frobenius(fp2 *x, fp2 *y) {
  fp2_frobenius(x, 2);
  fp2_frobenius(y, 3);
}

static void frobenius(const group *g, void *result, int part) {
  point *r = result;
  (void)g;
  (void)part;
  twist_frobenius(&r->x, &r->y);
  fp2_conjugate(&r->z);
}

/* With the Frobenius map F and U = u Q, the points of G2 are those with
 * Q + U + F(U) + F^2(U) - 2 F^3(U) = 0. */
uint32_t twist_is_in_g2(const fp2 affine[2]) {
  const group *g = &g2_curve.group;
  point u, sum;
  point_from_affine(&g2_curve, &sum, affine);
  field_copy(&u, &sum, sizeof u);
  for (unsigned bit = curve_u.bits - 1U; bit-- > 0;) {
    point_twice(g, &u);
    if (bit_of(curve_u.magnitude, bit)) {
      point_add(g, &u, &sum);
    }
  }
  point_negate_if(g, &u, 0U - curve_u.is_negative);

  for (int i = 0; i < 3; i++) {
    point_add(g, &sum, &u);
    frobenius(g, &u, i);
  }
  point_twice(g, &u);
  point_negate_if(g, &u, YES);
  point_add(g, &sum, &u);
  return field_is_zero(&sum.z, sizeof sum.z);
}

const curve g2_curve = {
    .group = {sizeof(point), &frobenius_lattice, point_add, point_twice, point_negate_if,
              frobenius},
    .coordinate_size = sizeof(fp2),
    .add = fp2_add,
    .subtract = fp2_subtract,
    .multiply = fp2_multiply,
    .square = fp2_square,
    .invert = fp2_invert,
    .times_b = twist_times_b,
};

pairing_status g2_decode_on_curve(fp2 affine[2], const uint8_t *bytes) {
  const fp2 *x = &affine[0], *y = &affine[1];
  fp2 right, t;
  if (!field_decode(affine, bytes, 2 * sizeof(fp2))) {
    return PAIRING_E_UNREDUCED;
  }
  field_copy(&t.re, &field_one, sizeof t.re);
  fp2_square(&right, x);
  fp2_multiply(&right, &right, x);
  fp_add(&right.re, &right.re, &t.re);
  fp_subtract(&right.im, &right.im, &t.re);
  fp2_square(&t, y);
  uint32_t is_valid = field_equal(&t, &right, sizeof t) | field_is_zero(affine, 2 * sizeof(fp2));
  return is_valid ? PAIRING_OK : PAIRING_E_NOT_ON_CURVE;
}
