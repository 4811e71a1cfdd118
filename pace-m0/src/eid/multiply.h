/* Resumable, constant-time g * G + k * P for any scalars below n: a comb for G, signed windows for
 * P, and one chain of doublings for both. */
#ifndef PACE_MULTIPLY_H
#define PACE_MULTIPLY_H

#include "common/engine.h"
#include "eid/point.h"
#include "masked/masks.h"

enum { PACE_WINDOW_BITS = 5, PACE_WINDOW_ENTRIES = 1 << (PACE_WINDOW_BITS - 1) };

typedef struct {
  pace_jacobian sum;
  pace_affine multiples[PACE_WINDOW_ENTRIES]; /* P, 3P, 5P and so on. */
#if PACE_WITH_MASKING
  pace_masks masks;
#endif
} pace_multiplier;

/* Starts a chain at q. With masking, masked/coordinates.c gives it a random z. */
#if PACE_WITH_MASKING
void pace_begin_chain(pace_multiplier *m, const pace_affine *q, const pace_curve *curve);
#else
#define pace_begin_chain(m, q, curve) pace_point_set(&(m)->sum, q, curve)
#endif

/* Both functions are called with the rounds 0, 1, 2... for as long as they return PACE_REPEAT. */

/* Fills the table, whose first entry is P. */
pace_status pace_multiples_round(pace_multiplier *m, const pace_curve *curve, unsigned round);

/* Leaves the result in `sum`. Either scalar may be null, to leave its term out. */
pace_status pace_multiply_round(pace_multiplier *m, const uint32_t *g, const uint32_t *k,
                                const pace_curve *curve, unsigned round);

#endif
