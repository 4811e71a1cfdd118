/* What lazy.c builds on. codegen/ writes these in Thumb assembly, together with the additions and
 * subtractions of field.h. kernels_portable.c is their twin in C. */
#ifndef PAIRING_KERNELS_H
#define PAIRING_KERNELS_H

#include "common/bare_call.h"
#include "field.h"

/* Without a reduction. The words have room for 6 p. */
void fp_sum(fp *r, const fp *a, const fp *b);

/* r->im -= r->re + v, and then r->re -= v. */
void karatsuba_finish(wide2 *r, const wide *v);

#if PACE_BARE_KERNELS
PACE_INLINE void wide_product(wide *r, const fp *a, const fp *b) {
  PACE_BARE_CALL_3("bl " NAME_TEXT(product_bare), r, a, b);
}

PACE_INLINE void wide_reduce(fp *r, const wide *t) {
  PACE_BARE_CALL_2("bl " NAME_TEXT(reduce_bare), r, t);
}
#else
/* Of any two numbers, which r must not overlap. */
void portable_product(wide *r, const fp *a, const fp *b);
/* r = t / R mod p, for any t. */
void portable_reduce(fp *r, const wide *t);

#define wide_product portable_product
#define wide_reduce portable_reduce
#endif

#endif
