/* Constant-time arithmetic modulo 2^255 - 19, and modulo 2^191 - 19 for comparison.
 *
 * generator/ writes the kernels for the Cortex-M0 and M4, and kernels_portable.c is their twin in
 * C. Any number that fits the field's words is a valid operand, and a result may be one of the
 * operands.
 */
#ifndef PACE_25519_FIELD_H
#define PACE_25519_FIELD_H

#include "common/bytes.h"

enum { PACE_ELEMENT_WORDS = 8, PACE_ELEMENT_BYTES = 32, PACE_LIMB_BITS = 15 };

/* The lowest word first. The smaller field uses six. */
typedef uint32_t pace_element[PACE_ELEMENT_WORDS];

/* Two points whose difference is x1. The generator relies on the order of the members. */
typedef struct {
  pace_element x1, x3, z3, spare, x2, z2;
} pace_ladder;

/* Two numbers in 15-bit limbs, side by side. Only the top limbs are signed. */
typedef struct {
  int16_t first, second;
} pace_limb_pair;

/* The effect of 15 divsteps: 2^15 (f', g') = (u f + v g, q f + r g). |u| + |v| and |q| + |r| are at
 * most 2^15, so no sum of products with limbs overflows. */
typedef struct {
  int32_t u, v, q, r;
} pace_matrix;

typedef void pace_operation(uint32_t *r, const uint32_t *a, const uint32_t *b);

/* Puts the points' sum in (x3, z3). Puts in (x2, z2) the double of (x2, z2) if the mask is all
 * ones, and that of (x3, z3) if it is 0. */
typedef void pace_rung(pace_ladder *ladder, uint32_t mask);

typedef struct {
  unsigned words;
  unsigned limbs;               /* Enough for 128 p. */
  unsigned top_limb, top_shift; /* Where p + 19 has its one bit. */
  unsigned batches;             /* Of 15 divsteps. (45907 bits + 26313) / 19929 steps suffice. */
  pace_operation *add;
  pace_operation *subtract;
  pace_operation *multiply;
  pace_operation *add_scaled; /* a + b * (A - 2) / 4, for the curve's A. */
  void (*square)(uint32_t *r, const uint32_t *a);
  /* Runs a batch on the lowest limbs. `zeta` is -delta - 1/2. */
  void (*find_matrix)(pace_matrix *m, int32_t *zeta, const pace_limb_pair *fg);
  /* Before it divides by 2^15, adds the least multiple of p that makes that exact. */
  void (*apply_matrix)(pace_limb_pair *x, const pace_matrix *m);
  pace_rung *rung;
} pace_field_kernels;

extern const pace_field_kernels pace_field_25519;
extern const pace_field_kernels pace_field_19119;

void pace_element_set(pace_element r, uint32_t value);
void pace_element_copy(pace_element r, const pace_element a);

/* Little-endian, with every bit. */
void pace_element_decode(const pace_field_kernels *field, pace_element r, const uint8_t *bytes);

/* Reduces a fully, in place. */
void pace_element_reduce(const pace_field_kernels *field, pace_element a);

/* Little-endian, and as it is. */
void pace_element_encode(const pace_field_kernels *field, uint8_t *bytes, const pace_element a);

#endif
