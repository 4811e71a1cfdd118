#include "eid/scalar.h"

#include "common/bytes.h"

/* Under half of the draws miss a Brainpool order, so a sound source fails once in 2^140 keys. */
enum { MAX_DRAWS = 128 };

pace_status pace_scalar_draw(pace_number r, pace_random random, void *state,
                             const pace_curve *curve) {
  uint8_t bytes[PACE_NUMBER_BYTES];
  for (int i = 0; i < MAX_DRAWS && random(state, bytes, sizeof bytes) == 0; i++) {
    pace_from_big_endian(r, bytes);
    if (pace_opaque(pace_is_below(r, curve->n) & ~pace_is_zero(r))) {
      return PACE_OK;
    }
  }
  return PACE_E_RANDOM;
}

/* r = t mod n, for t < n * R. */
static void reduce(pace_number r, pace_wide t, const pace_curve *curve) {
  pace_montgomery_reduce(r, t, curve->n, curve->n_inverse);
  pace_product(t, r, curve->r_squared_mod_n);
  pace_montgomery_reduce(r, t, curve->n, curve->n_inverse);
}

void pace_scalar_multiply(pace_number r, const pace_number a, const pace_number b,
                          const pace_curve *curve) {
  pace_wide t;
  pace_product(t, a, b);
  reduce(r, t, curve);
}

void pace_scalar_append(pace_number r, const uint8_t *block, size_t length,
                        const pace_curve *curve) {
  pace_wide t;
  pace_append(t, r, block, length);
  reduce(r, t, curve);
}
