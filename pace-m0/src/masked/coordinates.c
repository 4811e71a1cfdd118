/* Randomised projective coordinates (Coron, CHES 1999). A card knows the points that a chain can
 * start from, but with a random z it can predict no value along the chain. */
#include "eid/multiply.h"

#if PACE_WITH_MASKING
void pace_begin_chain(pace_multiplier *m, const pace_affine *q, const pace_curve *curve) {
  pace_point_set(&m->sum, q, curve);
  for (size_t i = 0; i < PACE_WORDS; i++) {
    m->sum.z[i] = pace_next_mask(&m->masks);
  }
  /* Every prime here has its top bit set, so z is below it, and z is not 0. */
  m->sum.z[PACE_WORDS - 1] >>= 1;
  m->sum.z[0] |= 1;
  pace_point_scale(m->sum.x, m->sum.y, m->sum.z, curve);
}
#endif
