/* A curve y^2 = x^3 - 3x + b of prime order n. A Brainpool curve is mapped to its twist of that
 * form.
 *
 * Field elements are below p and in Montgomery form: a stands as a * R, with R = 2^PACE_BITS.
 * generator/curves.py writes the constants. */
#ifndef PACE_CURVE_H
#define PACE_CURVE_H

#include "common/number.h"
#include "eid/comb_shape.h"
#include "eid/config.h"

/* On the Cortex-M4, a 256-bit curve has its reduction merged into each kind of product. */
#define PACE_MERGED_KERNELS (PACE_UMAAL_KERNELS && PACE_BITS == 256)
typedef void pace_bare_kernel(void);

typedef struct {
  pace_number x, y;
} pace_affine;

/* (x / z^2, y / z^3), or infinity if z is 0. */
typedef struct {
  pace_number x, y, z;
} pace_jacobian;

typedef struct {
  pace_number p;
  /* r = t / R mod p. It may overwrite t, which is a product of two elements or a difference of
   * two products that pace_subtract_wide has made with `wide_offset`. It may be a bare kernel,
   * so only pace_field_reduce calls it. */
  void (*reduce)(pace_number r, pace_wide t);
#if PACE_MERGED_KERNELS
  pace_bare_kernel *multiply, *square, *multiply_subtract; /* field.h has their arguments. */
#endif
  uint32_t p_inverse; /* -1/p mod 2^32 */
  uint32_t n_inverse;
  uint32_t wide_offset[PACE_WORDS + 1];
  pace_number one;
  pace_number b;
  pace_number r_cubed;
  pace_affine import_factor; /* From the coordinates on the wire to ours, */
  pace_affine export_factor; /* and back. */
  pace_number n;
  pace_number r_squared_mod_n;
#if PACE_WITH_GENERIC_MAPPING
  pace_affine comb[PACE_COMB_BLOCKS][PACE_COMB_ENTRIES];
#endif
} pace_curve;

/* Null if the build lacks the curve, or it has another width than PACE_BITS. */
const pace_curve *pace_curve_of(unsigned parameter_id);

#if PACE_BITS == 256
extern const pace_curve pace_brainpool_p256r1;
extern const pace_curve pace_p256;
void pace_reduce_brainpool_p256r1(pace_number r, pace_wide t);
void pace_reduce_p256(pace_number r, pace_wide t);
pace_bare_kernel pace_multiply_brainpool_p256r1, pace_square_brainpool_p256r1,
    pace_multiply_subtract_brainpool_p256r1;
pace_bare_kernel pace_multiply_p256, pace_square_p256, pace_multiply_subtract_p256;
#else
extern const pace_curve pace_brainpool_p384r1;
extern const pace_curve pace_p384;
void pace_reduce_brainpool_p384r1(pace_number r, pace_wide t);
void pace_reduce_p384(pace_number r, pace_wide t);
#endif

#endif
