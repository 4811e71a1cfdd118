/* Scalars, and multiplication by one in any of the three groups. */
#ifndef PAIRING_SCALAR_H
#define PAIRING_SCALAR_H

#include "constants.h"
#include "pairing.h"

/* Written additively. Operations work in place, and hold for all elements. */
typedef struct group group;
struct group {
  size_t size;
  const lattice *lattice;
  void (*add)(const group *g, void *r, const void *b);
  void (*twice)(const group *g, void *r);
  void (*negate_if)(const group *g, void *r, uint32_t mask);
  /* Multiplies by the lattice's eigenvalue `part`, divided by the one before. */
  void (*next_base)(const group *g, void *r, int part);
};

enum { TABLE_ENTRIES = 1 << (PARTS - 1), MULTIPLY_SCRATCH = TABLE_ENTRIES + 1 };

/* r = k * r. `scratch` has room for MULTIPLY_SCRATCH elements. */
void group_multiply(const group *g, void *r, const uint8_t k[FP_BYTES], void *scratch);

pairing_status draw_scalar(uint8_t k[FP_BYTES], const pairing_random *random);

/* An element of Fp but 0, by which to multiply projective coordinates. 1 if `random` is null. */
pairing_status draw_blinding(fp *r, const pairing_random *random);

#endif
