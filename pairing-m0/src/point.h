/* Points of G1, on y^2 = x^3 + 2 over Fp, and of G2, on y^2 = x^3 + (1 - i) over Fp2.
 *
 * One set of formulas serves both. An affine point is x and y, each of the curve's own size, and
 * (0, 0) is infinity. */
#ifndef PAIRING_POINT_H
#define PAIRING_POINT_H

#include "scalar.h"

/* Homogeneous coordinates. G1 leaves the imaginary parts unused. */
typedef struct {
  fp2 x, y, z;
} point;

typedef struct {
  group group;
  size_t coordinate_size;
  void (*add)(fp2 *r, const fp2 *a, const fp2 *b);
  void (*subtract)(fp2 *r, const fp2 *a, const fp2 *b);
  void (*multiply)(fp2 *r, const fp2 *a, const fp2 *b);
  void (*square)(fp2 *r, const fp2 *a);
  void (*invert)(fp2 *r, const fp2 *a);
  /* r must not be a. */
  void (*times_b)(fp2 *r, const fp2 *a);
} curve;

extern const curve g1_curve;
extern const curve g2_curve;

void point_from_affine(const curve *c, point *r, const void *affine);
/* It destroys a. */
void point_to_affine(const curve *c, void *affine, point *a);
pairing_status point_blind(const curve *c, point *r, const pairing_random *random);

/* The operations of a curve's `group`. */
void point_add(const group *g, void *result, const void *addend);
void point_twice(const group *g, void *result);
void point_negate_if(const group *g, void *result, uint32_t mask);

/* These two check everything but the subgroup. They need no `curve`, which would draw all of the
 * above into a program that only pairs. */
pairing_status g1_decode_on_curve(fp affine[2], const uint8_t *bytes);
pairing_status g2_decode_on_curve(fp2 affine[2], const uint8_t *bytes);

/* Of an affine point of the twist. G1 needs no such check: its curve's order is r. */
uint32_t twist_is_in_g2(const fp2 affine[2]);
/* r must not be a. */
void twist_times_b(fp2 *r, const fp2 *a);
/* Multiplies an affine point of G2 by p. */
void twist_frobenius(fp2 *x, fp2 *y);

#endif
