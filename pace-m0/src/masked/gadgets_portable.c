#include "common/target.h"
#include "eid/config.h"

#if !PACE_THUMB_KERNELS && PACE_WITH_MASKING
#include "masked/gadgets.h"

enum { SECOND = PACE_SHARE_BYTES / 4 };

void pace_isolate_share(pace_share *share, unsigned argument, pace_linear_work *work) {
  work(share, argument);
}

void pace_isolate(void *r, const void *a, const void *b, pace_work *work) { work(r, a, b); }

void pace_add_term(uint32_t *new_sum, const uint32_t *sum, const uint32_t *term, uint32_t gamma) {
  uint32_t masked = pace_opaque(gamma ^ term[SECOND]);
  *new_sum = *sum + (*term ^ ((*term ^ gamma) - gamma) ^ ((*term ^ masked) - masked));
  new_sum[SECOND] = sum[SECOND] + term[SECOND];
}

void pace_finish_sum(uint32_t *result, const uint32_t *sum, uint32_t gamma) {
  uint32_t a = *sum;
  uint32_t r = sum[SECOND];
  uint32_t t = 2 * gamma;
  uint32_t omega = (gamma & ~r) ^ (pace_opaque(gamma ^ t ^ a) & r) ^ (t & a);
  for (int i = 0; i < 31; i++) {
    t = 2 * (pace_opaque((t & r) ^ omega) ^ (t & a));
  }
  *result = pace_opaque(2 * gamma ^ a) ^ t;
  result[SECOND] = r;
}
#endif
