/* The constant-time operations on numbers that are too rare to need assembly. */
#ifndef PACE_NUMBER_H
#define PACE_NUMBER_H

#include "common/kernels.h"

enum { PACE_NUMBER_BYTES = PACE_BITS / 8 };

extern const pace_number pace_zero;

void pace_copy(pace_number r, const pace_number a);
void pace_from_big_endian(pace_number r, const uint8_t bytes[PACE_NUMBER_BYTES]);
void pace_to_big_endian(uint8_t bytes[PACE_NUMBER_BYTES], const pace_number a);
/* r = a * 256^length + big-endian bytes, which are whole words and no more than a number's. */
void pace_append(pace_wide r, const pace_number a, const uint8_t *bytes, size_t length);

/* These three return a mask: all ones for yes, or for a borrow. */
uint32_t pace_is_zero(const pace_number a);
uint32_t pace_is_below(const pace_number a, const pace_number b);
uint32_t pace_subtract_words(uint32_t *r, const uint32_t *a, const uint32_t *b, int words);

/* r += a * factor. Returns the word that is carried out. */
uint32_t pace_multiply_add(pace_number r, const pace_number a, uint32_t factor);

/* r = t / R mod m, for R = 2^PACE_BITS and t < m * R, which is overwritten. `inverse` is -1/m mod
 * 2^32. */
void pace_montgomery_reduce(pace_number r, pace_wide t, const pace_number m, uint32_t inverse);

/* r = a positive number below 64 m that is scale / a mod m, or 0 mod m if a is 0. The modulus is a
 * prime above a and scale, and `inverse` is -1/m mod 2^32. */
void pace_divide_unreduced(pace_wide r, const pace_number scale, const pace_number a,
                           const pace_number m, uint32_t inverse);

#endif
