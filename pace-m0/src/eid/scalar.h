/* Constant-time arithmetic modulo the group order. Results may be operands. */
#ifndef PACE_SCALAR_H
#define PACE_SCALAR_H

#include "eid/curve.h"
#include "pace.h"

/* Draws a key from 1 to n - 1 by rejection sampling. */
pace_status pace_scalar_draw(pace_number r, pace_random random, void *state,
                             const pace_curve *curve);

void pace_scalar_multiply(pace_number r, const pace_number a, const pace_number b,
                          const pace_curve *curve);

/* r = the number that r and then a big-endian block of 8 or 16 bytes spell. */
void pace_scalar_append(pace_number r, const uint8_t *block, size_t length,
                        const pace_curve *curve);

#endif
