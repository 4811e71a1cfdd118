/* Renes, Costello and Batina's formulas. Both curves have an odd order, so they hold for all
 * points.
 */
#include "point.h"

void point_from_affine(const curve *c, point *r, const void *affine) {
  size_t size = c->coordinate_size;
  uint32_t is_infinity = field_is_zero(affine, 2 * size);
  field_clear(r, sizeof *r);
  field_copy(&r->x, affine, size);
  field_copy(&r->y, (const char *)affine + size, size);
  field_copy_if(&r->y, &field_one, sizeof field_one, is_infinity);
  field_copy_if(&r->z, &field_one, sizeof field_one, ~is_infinity);
}

void point_to_affine(const curve *c, void *affine, point *a) {
  size_t size = c->coordinate_size;
  c->invert(&a->z, &a->z);
  c->multiply(&a->x, &a->x, &a->z);
  c->multiply(&a->y, &a->y, &a->z);
  field_copy(affine, &a->x, size);
  field_copy((char *)affine + size, &a->y, size);
}

pairing_status point_blind(const curve *c, point *r, const pairing_random *random) {
  fp2 factor;
  field_clear(&factor, sizeof factor);
  pairing_status status = draw_blinding(&factor.re, random);
  if (status == PAIRING_OK) {
    c->multiply(&r->x, &r->x, &factor);
    c->multiply(&r->y, &r->y, &factor);
    c->multiply(&r->z, &r->z, &factor);
    field_wait();
  }
  return status;
}

/* r = 3 a, for another a than r. */
static void triple(const curve *c, fp2 *r, const fp2 *a) {
  c->add(r, a, a);
  c->add(r, r, a);
}

/* r = u1 v2 + v1 u2, from u1 u2 and v1 v2. r may be u1 or v1. */
static void cross(const curve *c, fp2 *r, const fp2 *u1, const fp2 *v1, const fp2 *u2,
                  const fp2 *v2, const fp2 *uu, const fp2 *vv) {
  fp2 t;
  c->add(r, u1, v1);
  c->add(&t, u2, v2);
  c->multiply(r, r, &t);
  c->subtract(r, r, uu);
  c->subtract(r, r, vv);
}

/* With xx = X1 X2, xy = X1 Y2 + Y1 X2 and so on, and with yy + 3 b zz and yy - 3 b zz:
 *
 *     (xy minus - 3 b yz xz, plus minus + 9 b xx xz, yz plus + 3 xx xy) */
void point_add(const group *g, void *result, const void *addend) {
  const curve *c = (const curve *)g;
  point *r = result;
  const point *b = addend;
  fp2 xx, yy, zz, xy, yz, xz;
  fp2 *plus = &yy, *minus = &zz, *t = &r->z;
  c->multiply(&xx, &r->x, &b->x);
  c->multiply(&yy, &r->y, &b->y);
  c->multiply(&zz, &r->z, &b->z);
  cross(c, &xy, &r->x, &r->y, &b->x, &b->y, &xx, &yy);
  cross(c, &yz, &r->y, &r->z, &b->y, &b->z, &yy, &zz);
  cross(c, &xz, &r->x, &r->z, &b->x, &b->z, &xx, &zz);

  c->times_b(&r->x, &zz);
  triple(c, t, &r->x);
  c->subtract(minus, &yy, t);
  c->add(plus, &yy, t);
  c->times_b(t, &xz);
  triple(c, &xz, t);
  c->add(t, &xx, &xx);
  c->add(&xx, &xx, t);

  c->multiply(&r->x, &xy, minus);
  c->multiply(t, &yz, &xz);
  c->subtract(&r->x, &r->x, t);
  c->multiply(&r->y, plus, minus);
  c->multiply(t, &xx, &xz);
  c->add(&r->y, &r->y, t);
  c->multiply(&r->z, &yz, plus);
  c->multiply(&xx, &xx, &xy);
  c->add(&r->z, &r->z, &xx);
  field_wait();
}

/* With B = Y^2 and D = 3 b Z^2: (2 X Y (B - 3 D), (B - 3 D) (B + D) + 8 B D, 8 B Y Z). */
void point_twice(const group *g, void *result) {
  const curve *c = (const curve *)g;
  point *r = result;
  fp2 b, d, minus, t;
  c->square(&b, &r->y);
  c->square(&d, &r->z);
  c->times_b(&t, &d);
  triple(c, &d, &t);
  triple(c, &t, &d);
  c->subtract(&minus, &b, &t);

  c->multiply(&r->x, &r->x, &r->y);
  c->multiply(&r->x, &r->x, &minus);
  c->add(&r->x, &r->x, &r->x);

  c->add(&t, &b, &d);
  for (int i = 0; i < 3; i++) {
    c->add(&b, &b, &b);
  }
  c->multiply(&r->z, &r->z, &r->y);
  c->multiply(&r->z, &r->z, &b);

  c->multiply(&r->y, &minus, &t);
  c->multiply(&t, &b, &d);
  c->add(&r->y, &r->y, &t);
  field_wait();
}

void point_negate_if(const group *g, void *result, uint32_t mask) {
  point *r = result;
  fp_negate_if(&r->y.re, mask);
  if (((const curve *)g)->coordinate_size == sizeof(fp2)) {
    fp_negate_if(&r->y.im, mask);
  }
}
