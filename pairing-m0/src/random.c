#include "scalar.h"

enum { MAX_DRAWS = 128, SURPLUS_BITS = 32 * FP_WORDS - PAIRING_CURVE };

pairing_status draw_scalar(uint8_t k[FP_BYTES], const pairing_random *random) {
  for (int i = 0; i < MAX_DRAWS && random->fill(random->state, k, FP_BYTES) == 0; i++) {
    fp number;
    k[0] &= 0xFF >> SURPLUS_BITS;
    number_from_bytes(&number, k);
    if (number_is_below(&number, &group_order) & ~field_is_zero(&number, sizeof number)) {
      return PAIRING_OK;
    }
  }
  return PAIRING_E_RANDOM;
}

/* An odd number that is a bit shorter than p needs no second draw. */
pairing_status draw_blinding(fp *r, const pairing_random *random) {
  field_copy(r, &field_one, sizeof *r);
  if (random == NULL) {
    return PAIRING_OK;
  }
  if (random->fill(random->state, (uint8_t *)r, sizeof *r) != 0) {
    return PAIRING_E_RANDOM;
  }
  r->word[0] |= 1;
  r->word[FP_WORDS - 1] >>= SURPLUS_BITS + 1;
  return PAIRING_OK;
}
