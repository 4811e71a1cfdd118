/* The twins of the generated reductions. */
#include "common/target.h"

#if !PACE_THUMB_KERNELS
#include "eid/curve.h"

#if PACE_WITH_BRAINPOOL_P256R1
void pace_reduce_brainpool_p256r1(pace_number r, pace_wide t) {
  pace_montgomery_reduce(r, t, pace_brainpool_p256r1.p, pace_brainpool_p256r1.p_inverse);
}
#endif

#if PACE_WITH_P256
void pace_reduce_p256(pace_number r, pace_wide t) {
  pace_montgomery_reduce(r, t, pace_p256.p, pace_p256.p_inverse);
}
#endif
#endif
