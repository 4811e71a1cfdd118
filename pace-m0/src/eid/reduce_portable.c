/* The twins of the generated reductions. */
#include "common/target.h"

#if !PACE_THUMB_KERNELS
#include "eid/curve.h"

#define REDUCTION(curve)                                                                           \
  void pace_reduce_##curve(pace_number r, pace_wide t) {                                           \
    pace_montgomery_reduce(r, t, pace_##curve.p, pace_##curve.p_inverse);                          \
  }

#if PACE_BITS == 256 && PACE_WITH_BRAINPOOL_P256R1
REDUCTION(brainpool_p256r1)
#endif
#if PACE_BITS == 256 && PACE_WITH_P256
REDUCTION(p256)
#endif
#if PACE_BITS == 384 && PACE_WITH_BRAINPOOL_P384R1
REDUCTION(brainpool_p384r1)
#endif
#if PACE_BITS == 384 && PACE_WITH_P384
REDUCTION(p384)
#endif

#endif
