#include "point.h"

static void add(fp2 *r, const fp2 *a, const fp2 *b) { fp_add(&r->re, &a->re, &b->re); }
static void subtract(fp2 *r, const fp2 *a, const fp2 *b) { fp_subtract(&r->re, &a->re, &b->re); }
static void multiply(fp2 *r, const fp2 *a, const fp2 *b) { fp_multiply(&r->re, &a->re, &b->re); }
static void square(fp2 *r, const fp2 *a) { fp_multiply(&r->re, &a->re, &a->re); }
static void invert(fp2 *r, const fp2 *a) { fp_invert(&r->re, &a->re); }
static void times_b(fp2 *r, const fp2 *a) { fp_add(&r->re, &a->re, &a->re); }

/* G1 has only one endomorphism, so doublings make the third base: see g1_lattice. */
static void next_base(const group *g, void *result, int part) {
  point *r = result;
  if (part == 2) {
    for (int i = 0; i < 8 * FP_BYTES / PARTS; i++) {
      point_twice(g, r);
    }
  } else {
    fp root;
    field_copy(&root, &cube_root_of_unity, sizeof root);
    fp_multiply(&r->x.re, &r->x.re, &root);
    field_wait();
  }
}

const curve g1_curve = {
    .group = {sizeof(point), &g1_lattice, point_add, point_twice, point_negate_if, next_base},
    .coordinate_size = sizeof(fp),
    .add = add,
    .subtract = subtract,
    .multiply = multiply,
    .square = square,
    .invert = invert,
    .times_b = times_b,
};

pairing_status g1_decode_on_curve(fp affine[2], const uint8_t *bytes) {
  const fp *x = &affine[0], *y = &affine[1];
  fp right, t;
  if (!field_decode(affine, bytes, 2 * sizeof(fp))) {
    return PAIRING_E_UNREDUCED;
  }
  field_copy(&t, &field_one, sizeof t);
  fp_multiply(&right, x, x);
  fp_multiply(&right, &right, x);
  fp_add(&right, &right, &t);
  fp_add(&right, &right, &t);
  fp_multiply(&t, y, y);
  uint32_t is_valid = field_equal(&t, &right, sizeof t) | field_is_zero(affine, 2 * sizeof(fp));
  return is_valid ? PAIRING_OK : PAIRING_E_NOT_ON_CURVE;
}
