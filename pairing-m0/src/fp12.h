/* Fp12 = Fp4[w] / (w^3 - s). To spare the stack, every operation works in place. */
#ifndef PAIRING_FP12_H
#define PAIRING_FP12_H

#include "fp4.h"

/* a + b * w + c * w^2 */
typedef struct {
  fp4 a, b, c;
} fp12;

/* The value of a line at a point: a + b * w. */
typedef struct {
  fp4 a;
  fp2 b;
} line;

/* Where the coefficient of w^k is, for k from 0 to 5. */
static inline size_t fp12_offset(int k) {
  return sizeof(fp2) * (size_t)(k < 3 ? 2 * k : 2 * k - 5);
}

void fp12_set_one(fp12 *r);
/* b must not be r. */
void fp12_multiply(fp12 *r, const fp12 *b);
void fp12_square(fp12 *r);
/* It destroys the line. */
void fp12_multiply_by_line(fp12 *r, line *l);
void fp12_invert(fp12 *r);
/* The powers p and p^6. */
void fp12_frobenius(fp12 *r);
void fp12_conjugate_if(fp12 *r, uint32_t mask);

/* ---- The cyclotomic subgroup, of order p^4 - p^2 + 1. Conjugation inverts there. ---- */

void cyclotomic_square(fp12 *r);
void cyclotomic_power_u(fp12 *r, fp12 *scratch);

/* Raises any element but 0 to the power (p^12 - 1) / r. */
void final_exponentiation(fp12 *f);

#endif
