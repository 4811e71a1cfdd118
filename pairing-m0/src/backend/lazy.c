#include "backend/kernels.h"
#include "common/number.h"
#include "constants.h"

void fp_multiply(fp *r, const fp *a, const fp *b) {
  wide t;
  wide_product(&t, a, b);
  wide_reduce(r, &t);
}

static void widen(pace_number r, const fp *a) {
  field_clear(r, sizeof(pace_number));
  field_copy(r, a, sizeof *a);
}

void fp_invert(fp *r, const fp *a) {
  pace_number scale, divisor, modulus;
  pace_wide quotient;
  widen(scale, &field_radix_cubed);
  widen(divisor, a);
  widen(modulus, &field_modulus);
  pace_divide_unreduced(quotient, scale, divisor, modulus, field_modulus_inverse);
  wide_reduce(r, (const wide *)quotient);
}

void fp2_times_xi(fp2 *r, const fp2 *a) {
  fp re;
  fp_subtract(&re, &a->re, &a->im);
  fp_add(&r->im, &a->re, &a->im);
  field_copy(&r->re, &re, sizeof re);
}

void wide2_product(wide2 *r, const fp2 *a, const fp2 *b) {
  union {
    fp sums[2];
    wide product;
  } t;
  fp_sum(&t.sums[0], &a->re, &a->im);
  fp_sum(&t.sums[1], &b->re, &b->im);
  wide_product(&r->im, &t.sums[0], &t.sums[1]);
  wide_product(&r->re, &a->re, &b->re);
  wide_product(&t.product, &a->im, &b->im);
  karatsuba_finish(r, &t.product);
}

void wide2_square(wide2 *r, const fp2 *a) {
  fp sum, difference;
  fp_sum(&sum, &a->re, &a->im);
  fp_subtract(&difference, &a->re, &a->im);
  wide_product(&r->re, &sum, &difference);
  fp_sum(&sum, &a->re, &a->re);
  wide_product(&r->im, &sum, &a->im);
}

void wide2_reduce(fp2 *r, const wide2 *a) {
  wide_reduce(&r->re, &a->re);
  wide_reduce(&r->im, &a->im);
}

void fp2_multiply(fp2 *r, const fp2 *a, const fp2 *b) {
  wide2 t;
  wide2_product(&t, a, b);
  wide2_reduce(r, &t);
}

void fp2_square(fp2 *r, const fp2 *a) {
  wide2 t;
  wide2_square(&t, a);
  wide2_reduce(r, &t);
}
