#include "fp12.h"

static void copy(fp12 *r, const fp12 *a) { field_copy(r, a, sizeof *r); }

/* r = r^(1 + p^count). It leaves the second factor in t. */
static void times_own_frobenius(fp12 *r, int count, fp12 *t) {
  copy(t, r);
  while (count-- > 0) {
    fp12_frobenius(t);
  }
  fp12_multiply(r, t);
}

static void cube(fp12 *r, fp12 *t) {
  copy(t, r);
  cyclotomic_square(t);
  fp12_multiply(r, t);
}

/* The hard part, the power (p^4 - p^2 + 1) / r, is Scott's exponent in an order that needs only
 * three elements at a time. With x = f^(-6u), y = x^u and z = y^(3 (1 + p)) it is
 *
 *     f^(p + p^2 + p^3 - 2) * x^(3 + 2p) * y^(2 - p^2) * z * z^(2u). */
void final_exponentiation(fp12 *f) {
  fp12 x, t;

  /* The easy part, (p^6 - 1) (p^2 + 1), leads into the cyclotomic subgroup. */
  copy(&t, f);
  fp12_invert(&t);
  fp12_conjugate_if(f, YES);
  fp12_multiply(f, &t);
  times_own_frobenius(f, 2, &t);

  copy(&x, f);
  fp12_conjugate_if(&x, YES);
  cyclotomic_square(&x);

  times_own_frobenius(f, 1, &t);
  fp12_frobenius(&t);
  fp12_multiply(f, &t);
  fp12_frobenius(f);
  fp12_multiply(f, &x);

  cube(&x, &t);
  cyclotomic_power_u(&x, &t);
  fp12_multiply(f, &x);
  copy(&t, &x);
  fp12_frobenius(&t);
  fp12_multiply(&t, &x);
  cyclotomic_square(&t);
  fp12_multiply(f, &t);

  cyclotomic_power_u(&x, &t); /* y */
  copy(&t, &x);
  cyclotomic_square(&t);
  fp12_multiply(f, &t);
  times_own_frobenius(&x, 1, &t);
  fp12_frobenius(&t);
  fp12_conjugate_if(&t, YES);
  fp12_multiply(f, &t);

  cube(&x, &t); /* z */
  fp12_multiply(f, &x);
  cyclotomic_power_u(&x, &t);
  cyclotomic_square(&x);
  fp12_multiply(f, &x);
}
