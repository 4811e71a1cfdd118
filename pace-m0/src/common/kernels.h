/* Constant-time arithmetic on numbers of PACE_BITS bits, the lowest word first.
 *
 * generator/ writes these functions for the Cortex-M0 and M4, and kernels_portable.c is their twin
 * in C. A result may be one of the operands, except that a product must not overlap its factors. */
#ifndef PACE_KERNELS_H
#define PACE_KERNELS_H

#include <stddef.h>
#include <stdint.h>

#include "common/bare_call.h"

/* large/names.h sets these for the second compilation. */
#ifndef PACE_BITS
#define PACE_BITS 256
#define PACE_BARE(name) "bl " name "_bare"
#endif

enum { PACE_WORDS = PACE_BITS / 32, PACE_WIDE_WORDS = 2 * PACE_WORDS };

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

/* r -= b, and then r += offset * 2^(PACE_BITS - 32) if that was negative. */
PACE_KERNEL void pace_subtract_wide(pace_wide r, const pace_wide b,
                                    const uint32_t offset[PACE_WORDS + 1]);

/* Copies a to r if the mask is all ones, and keeps r if it is 0. */
void pace_copy_if(pace_number r, const pace_number a, uint32_t mask);

/* Reads all `count` entries of two numbers, and keeps the one at `index`. The count is a multiple
 * of 8, from 8 to 128. */
void pace_look_up(uint32_t r[PACE_WIDE_WORDS], const uint32_t *table, uint32_t count,
                  uint32_t index);

#if PACE_BARE_KERNELS
PACE_KERNEL void pace_product(pace_wide r, const pace_number a, const pace_number b) {
  PACE_BARE_CALL_3(PACE_BARE("pace_product"), r, a, b);
}

PACE_KERNEL void pace_square(pace_wide r, const pace_number a) {
  PACE_BARE_CALL_2(PACE_BARE("pace_square"), r, a);
}

PACE_KERNEL void pace_add_mod(pace_number r, const pace_number a, const pace_number b,
                              const pace_number m) {
  PACE_BARE_CALL_4(PACE_BARE("pace_add_mod"), r, a, b, m);
}

PACE_KERNEL void pace_subtract_mod(pace_number r, const pace_number a, const pace_number b,
                                   const pace_number m) {
  PACE_BARE_CALL_4(PACE_BARE("pace_subtract_mod"), r, a, b, m);
}

PACE_KERNEL void pace_halve_mod(pace_number r, const pace_number a, const pace_number m) {
  PACE_BARE_CALL_3(PACE_BARE("pace_halve_mod"), r, a, m);
}

PACE_KERNEL void pace_subtract_wide(pace_wide r, const pace_wide b,
                                    const uint32_t offset[PACE_WORDS + 1]) {
  PACE_BARE_CALL_3(PACE_BARE("pace_subtract_wide"), r, b, offset);
}
#endif

#endif
