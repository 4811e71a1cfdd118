/* Constant-time arithmetic on 256-bit numbers: eight words, the lowest first.
 *
 * generator/ writes these functions in Thumb assembly, and kernels_portable.c is their twin in C.
 * A result may be one of the operands, except that a product must not overlap its factors. */
#ifndef PACE_KERNELS_H
#define PACE_KERNELS_H

#include <stddef.h>
#include <stdint.h>

#include "common/bare_call.h"

enum { PACE_WORDS = 8, PACE_WIDE_WORDS = 16 };

typedef uint32_t pace_number[PACE_WORDS];
typedef uint32_t pace_wide[PACE_WIDE_WORDS];

#if PACE_BARE_KERNELS
#define PACE_KERNEL PACE_INLINE
#else
#define PACE_KERNEL
#endif

PACE_KERNEL void pace_product(pace_wide r, const pace_number a, const pace_number b);
PACE_KERNEL void pace_square(pace_wide r, const pace_number a);

/* Operands and results are below the odd modulus m, except that m - b is m for b = 0. */
PACE_KERNEL void pace_add_mod(pace_number r, const pace_number a, const pace_number b,
                              const pace_number m);
PACE_KERNEL void pace_subtract_mod(pace_number r, const pace_number a, const pace_number b,
                                   const pace_number m);
PACE_KERNEL void pace_halve_mod(pace_number r, const pace_number a, const pace_number m);

/* r -= b, and then r += offset * 2^224 if that was negative. */
PACE_KERNEL void pace_subtract_wide(pace_wide r, const pace_wide b,
                                    const uint32_t offset[PACE_WORDS + 1]);

/* Copies a to r if the mask is all ones, and keeps r if it is 0. */
void pace_copy_if(pace_number r, const pace_number a, uint32_t mask);

/* Reads all `count` entries of 16 words, and keeps the one at `index`. */
void pace_look_up(uint32_t r[16], const uint32_t *table, uint32_t count, uint32_t index);

#if PACE_BARE_KERNELS
PACE_KERNEL void pace_product(pace_wide r, const pace_number a, const pace_number b) {
  PACE_BARE_CALL_3("bl pace_product_bare", r, a, b);
}

PACE_KERNEL void pace_square(pace_wide r, const pace_number a) {
  PACE_BARE_CALL_2("bl pace_square_bare", r, a);
}

PACE_KERNEL void pace_add_mod(pace_number r, const pace_number a, const pace_number b,
                              const pace_number m) {
  PACE_BARE_CALL_4("bl pace_add_mod_bare", r, a, b, m);
}

PACE_KERNEL void pace_subtract_mod(pace_number r, const pace_number a, const pace_number b,
                                   const pace_number m) {
  PACE_BARE_CALL_4("bl pace_subtract_mod_bare", r, a, b, m);
}

PACE_KERNEL void pace_halve_mod(pace_number r, const pace_number a, const pace_number m) {
  PACE_BARE_CALL_3("bl pace_halve_mod_bare", r, a, m);
}

PACE_KERNEL void pace_subtract_wide(pace_wide r, const pace_wide b,
                                    const uint32_t offset[PACE_WORDS + 1]) {
  PACE_BARE_CALL_3("bl pace_subtract_wide_bare", r, b, offset);
}
#endif

#endif
