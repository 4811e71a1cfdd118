#include "fp4.h"

void fp4_add(fp4 *r, const fp4 *a, const fp4 *b) {
  fp2_add(&r->x0, &a->x0, &b->x0);
  fp2_add(&r->x1, &a->x1, &b->x1);
}

void fp4_subtract(fp4 *r, const fp4 *a, const fp4 *b) {
  fp2_subtract(&r->x0, &a->x0, &b->x0);
  fp2_subtract(&r->x1, &a->x1, &b->x1);
}

void fp4_add_s(fp4 *r, const fp4 *a, fp4 *b) {
  fp2_times_xi(&b->x1, &b->x1);
  fp2_add(&r->x0, &a->x0, &b->x1);
  fp2_add(&r->x1, &a->x1, &b->x0);
}

void wide4_add(wide4 *r, const wide4 *b) {
  wide2_add(&r->x0, &r->x0, &b->x0);
  wide2_add(&r->x1, &r->x1, &b->x1);
}

void wide4_subtract(wide4 *r, const wide4 *b) {
  wide2_subtract(&r->x0, &r->x0, &b->x0);
  wide2_subtract(&r->x1, &r->x1, &b->x1);
}

void wide4_add_s(wide4 *r, wide4 *b) {
  wide2_add_xi(&r->x0, &r->x0, &b->x1);
  wide2_add(&r->x1, &r->x1, &b->x0);
}

void wide4_reduce(fp4 *r, const wide4 *a) {
  wide2_reduce(&r->x0, &a->x0);
  wide2_reduce(&r->x1, &a->x1);
}

typedef union {
  fp2 factors[2];
  wide2 product;
} scratch;

/* Karatsuba's last step. r holds a0 b0 and (a0 + a1) (b0 + b1). */
static void combine(wide4 *r, wide2 *a1_b1) {
  wide2_subtract(&r->x1, &r->x1, &r->x0);
  wide2_subtract(&r->x1, &r->x1, a1_b1);
  wide2_add_xi(&r->x0, &r->x0, a1_b1);
  field_wait();
}

void wide4_product(wide4 *r, const fp4 *a, const fp4 *b) {
  scratch t;
  fp2_sum(&t.factors[0], &a->x0, &a->x1);
  fp2_sum(&t.factors[1], &b->x0, &b->x1);
  wide2_product(&r->x1, &t.factors[0], &t.factors[1]);
  wide2_product(&r->x0, &a->x0, &b->x0);
  wide2_product(&t.product, &a->x1, &b->x1);
  combine(r, &t.product);
}

void wide4_scaled(wide4 *r, const fp4 *a, const fp2 *b) {
  wide2_product(&r->x0, &a->x0, b);
  wide2_product(&r->x1, &a->x1, b);
}

void fp4_multiply(fp4 *r, const fp4 *a, const fp4 *b) {
  wide4 t;
  wide4_product(&t, a, b);
  wide4_reduce(r, &t);
  field_wait();
}

#if FIELD_IS_LAZY
void wide4_square(wide4 *r, const fp4 *a) {
  scratch t;
  fp2_add(&t.factors[0], &a->x0, &a->x1);
  wide2_square(&r->x1, &t.factors[0]);
  wide2_square(&r->x0, &a->x0);
  wide2_square(&t.product, &a->x1);
  combine(r, &t.product);
}

void fp4_square(fp4 *r, const fp4 *a) {
  wide4 t;
  wide4_square(&t, a);
  wide4_reduce(r, &t);
  field_wait();
}
#else
/* Where every product is reduced, a square in Fp2 is hardly faster than a product. This takes two
 * products: x0^2 + xi x1^2 = (x0 + x1) (x0 + xi x1) - x0 x1 - xi x0 x1. */
void fp4_square(fp4 *r, const fp4 *a) {
  fp2 sum, t;
  fp2_add(&sum, &a->x0, &a->x1);
  fp2_times_xi(&t, &a->x1);
  fp2_add(&t, &t, &a->x0);
  fp2_multiply(&r->x1, &a->x0, &a->x1);
  fp2_multiply(&r->x0, &sum, &t);
  fp2_times_xi(&t, &r->x1);
  fp2_subtract(&r->x0, &r->x0, &t);
  fp2_subtract(&r->x0, &r->x0, &r->x1);
  fp2_add(&r->x1, &r->x1, &r->x1);
}

void wide4_square(wide4 *r, const fp4 *a) { fp4_square(r, a); }
#endif

void fp4_invert(fp4 *r) {
  fp2 norm, t;
  fp2_square(&norm, &r->x0);
  fp2_square(&t, &r->x1);
  fp2_times_xi(&t, &t);
  fp2_subtract(&norm, &norm, &t);
  fp2_invert(&norm, &norm);
  fp2_multiply(&r->x0, &r->x0, &norm);
  fp2_multiply(&r->x1, &r->x1, &norm);
  fp2_negate_if(&r->x1, YES);
}
