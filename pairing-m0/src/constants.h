/* codegen/constants.py defines these for each curve and back end. They are in flash. */
#ifndef PAIRING_CONSTANTS_H
#define PAIRING_CONSTANTS_H

#include "field.h"

/* Plain numbers. The second is -1/p mod 2^32. */
extern const fp field_modulus;
extern const uint32_t field_modulus_inverse;
extern const fp group_order;

/* Powers of the Montgomery radix R, modulo p. */
extern const fp field_one;
extern const fp field_radix_squared;
extern const fp field_radix_cubed;

extern const fp2 frobenius_factors[5];
extern const fp cube_root_of_unity;
extern const fp g1_base[2];
extern const fp2 g2_base[2];

typedef struct {
  uint8_t bits;
  uint8_t is_negative;
  uint32_t magnitude[3];
} public_number;

extern const public_number curve_u;      /* It is odd. */
extern const public_number miller_count; /* 6 u + 2 */

static inline uint32_t bit_of(const uint32_t *words, unsigned index) {
  return words[index / 32] >> index % 32 & 1;
}

/* Digits are of 16 bits, the lowest first. */
enum { PARTS = 4, PART_DIGITS = 5, SCALAR_DIGITS = 2 * FP_WORDS + 1 };

/* codegen/lattice.py explains the members. */
typedef struct {
  uint16_t bits;
  uint16_t offset[SCALAR_DIGITS];
  uint16_t weights[PARTS][SCALAR_DIGITS]; /* All digits are after the point. */
  uint16_t negated_rows[PARTS][PARTS][PART_DIGITS];
} lattice;

/* For the eigenvalues 1, L, 2^h L and 2^h L^2, where L belongs to cube_root_of_unity, and h is a
 * quarter of a scalar's bits. */
extern const lattice g1_lattice;
/* For 1, p, p^2 and p^3. */
extern const lattice frobenius_lattice;

#endif
