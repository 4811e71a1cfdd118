/* Fp and Fp2 = Fp[i] / (i^2 + 1) in Montgomery form: the interface that all three back ends share.
 *
 * Elements are below p, and a result may be one of the operands, unless a comment says otherwise.
 * A back end may still be at work when a call returns. So only these functions touch an element,
 * their operands are in RAM, and field_wait() comes before the end of a stack frame that holds an
 * operand of the last operation. The co-simulation checks all three. */
#ifndef PAIRING_FIELD_H
#define PAIRING_FIELD_H

#include <stddef.h>
#include <stdint.h>

#include "names.h"

enum { FP_WORDS = (PAIRING_CURVE + 31) / 32, FP_BYTES = 4 * FP_WORDS };

typedef struct {
  uint32_t word[FP_WORDS];
} fp;

typedef struct {
  fp re, im;
} fp2;

/* A back end's header defines:
 *
 *   wide2                 a sum of products in Fp2 that may be still unreduced
 *   field_session         what it keeps in RAM from field_open to field_close
 *   field_open(s, stack)  which fails if it cannot reach that many bytes of stack
 *   field_reaches(p, n)   whether n bytes at p can be operands
 *   field_wait()
 *   FIELD_IS_LAZY         0 if wide2 is just fp2
 *   FIELD_INVERSION_COST  the compressed squarings whose savings pay for an inversion
 *   FIELD_STACK           the bytes of a call's deepest stack that hold no element */
#ifdef PAIRING_ACCELERATOR
#include "backend/accelerator.h"
#else
#include "backend/lazy.h"
#endif

/* ---- From the back end ---- */

void fp_add(fp *r, const fp *a, const fp *b);
void fp_subtract(fp *r, const fp *a, const fp *b);
void fp_multiply(fp *r, const fp *a, const fp *b);
/* The inverse of 0 is 0. */
void fp_invert(fp *r, const fp *a);

void fp2_add(fp2 *r, const fp2 *a, const fp2 *b);
void fp2_subtract(fp2 *r, const fp2 *a, const fp2 *b);
void fp2_multiply(fp2 *r, const fp2 *a, const fp2 *b);
void fp2_square(fp2 *r, const fp2 *a);
/* By xi = 1 + i. */
void fp2_times_xi(fp2 *r, const fp2 *a);

/* a + b, which may be left unreduced, and is good only as a factor of wide2_product. */
void fp2_sum(fp2 *r, const fp2 *a, const fp2 *b);

/* In units of p^2, a product's real part is in (-1, 1) and its imaginary part in [0, 2). Both parts
 * of a square are in [0, 2). Sums are exact, and may wrap around on the way. What reaches
 * wide2_reduce must be in (-23, 23). */
void wide2_product(wide2 *r, const fp2 *a, const fp2 *b);
void wide2_square(wide2 *r, const fp2 *a);
void wide2_add(wide2 *r, const wide2 *a, const wide2 *b);
void wide2_subtract(wide2 *r, const wide2 *a, const wide2 *b);
/* r = a + xi * b. It may destroy b, which r must not be. */
void wide2_add_xi(wide2 *r, const wide2 *a, wide2 *b);
void wide2_reduce(fp2 *r, const wide2 *a);

/* ---- On top of it. A mask is all ones for yes, and 0 for no. Sizes are those of whole elements.
 */

/* `from` may be in flash. */
void field_copy(void *to, const void *from, size_t size);
void field_copy_if(void *to, const void *from, size_t size, uint32_t mask);
void field_clear(void *elements, size_t size);
uint32_t field_is_zero(const void *elements, size_t size);
uint32_t field_equal(const void *a, const void *b, size_t size);

/* Returns whether every number was below p. */
uint32_t field_decode(void *elements, const uint8_t *bytes, size_t size);
/* The elements may be in flash. */
void field_encode(uint8_t *bytes, const void *elements, size_t size);

/* These two know nothing of p or of Montgomery's form. */
void number_from_bytes(fp *r, const uint8_t *bytes);
uint32_t number_is_below(const fp *a, const fp *b);

void fp_negate_if(fp *r, uint32_t mask);
void fp2_negate_if(fp2 *r, uint32_t mask);
void fp2_conjugate(fp2 *r);
void fp2_scale(fp2 *r, const fp2 *a, const fp *b);
void fp2_invert(fp2 *r, const fp2 *a);
/* r = conjugate(r) * xi^(k (p - 1) / 6), for k from 1 to 5. */
void fp2_frobenius(fp2 *r, int k);

#define YES UINT32_MAX

#endif
