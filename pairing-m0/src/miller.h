/* The Miller loop of the optimal ate pairing. */
#ifndef PAIRING_MILLER_H
#define PAIRING_MILLER_H

#include "fp12.h"
#include "point.h"

/* The caller sets the affine points p and q. The loop destroys them. */
typedef struct {
  fp p[2];
  fp2 q[2];
  point t;
} miller_pair;

/* Sets f to the product of the pairs' Miller functions, which share their squarings. Every q must
 * be a finite point of the twist, and is refused if it is not in G2. */
pairing_status miller_loop(fp12 *f, miller_pair *pairs, size_t count, const pairing_random *random);

#endif
