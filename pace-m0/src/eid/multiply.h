/* Resumable, constant-time g * G + k * P for any scalars below n: a comb for G, signed windows for
 * P, and one chain of doublings for both. */
#ifndef PACE_MULTIPLY_H
#define PACE_MULTIPLY_H

#include "common/engine.h"
#include "eid/point.h"

enum { PACE_WINDOW_BITS = 5, PACE_WINDOW_ENTRIES = 1 << (PACE_WINDOW_BITS - 1) };

typedef struct {
  pace_jacobian sum;
  pace_affine multiples[PACE_WINDOW_ENTRIES]; /* P, 3P, 5P and so on. */
} pace_multiplier;

/* Both functions are called with the rounds 0, 1, 2... for as long as they return PACE_REPEAT. */

/* Fills the table, whose first entry is P. */
pace_status pace_multiples_round(pace_multiplier *m, const pace_curve *curve, unsigned round);

/* Leaves the result in `sum`. Either scalar may be null, to leave its term out. */
pace_status pace_multiply_round(pace_multiplier *m, const uint32_t *g, const uint32_t *k,
                                const pace_curve *curve, unsigned round);

#endif
