/* Fp4 = Fp2[s] / (s^2 - xi). The rules of field.h hold here too. */
#ifndef PAIRING_FP4_H
#define PAIRING_FP4_H

#include "field.h"

/* x0 + x1 * s */
typedef struct {
  fp2 x0, x1;
} fp4;

#if FIELD_IS_LAZY
typedef struct {
  wide2 x0, x1;
} wide4;
#else
typedef fp4 wide4;
#endif

void fp4_add(fp4 *r, const fp4 *a, const fp4 *b);
void fp4_subtract(fp4 *r, const fp4 *a, const fp4 *b);
/* r = a + s * b. It destroys b, which r must not be. */
void fp4_add_s(fp4 *r, const fp4 *a, fp4 *b);
void fp4_multiply(fp4 *r, const fp4 *a, const fp4 *b);
void fp4_square(fp4 *r, const fp4 *a);
void fp4_invert(fp4 *r);

/* The ranges of the real and imaginary parts, in units of p^2:
 *
 *               x0                x1
 *     product   (-4, 2) (-1, 5)   (-2, 2) (0, 4)
 *     square    (-2, 4) (0, 6)    (-4, 2) (-4, 2)
 *     scaled    (-1, 1) (0, 2)    (-1, 1) (0, 2) */
void wide4_product(wide4 *r, const fp4 *a, const fp4 *b);
void wide4_square(wide4 *r, const fp4 *a);
void wide4_scaled(wide4 *r, const fp4 *a, const fp2 *b);

void wide4_add(wide4 *r, const wide4 *b);
void wide4_subtract(wide4 *r, const wide4 *b);
/* r += s * b. It may destroy b. */
void wide4_add_s(wide4 *r, wide4 *b);
void wide4_reduce(fp4 *r, const wide4 *a);

#endif
