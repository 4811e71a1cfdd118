/* libFuzzer's input is a login script. The curve's arithmetic parses nothing and would slow each
 * input a hundredfold, so this target replaces it, in a way that still lets a point be zero. */
#include "script.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

void pace_ladder_load(const pace_field_kernels *field, pace_work *work, const uint8_t *point) {
  pace_element_decode(field, work->ladder.x1, point);
}

pace_status pace_ladder_multiply(const pace_field_kernels *field, pace_work *work, unsigned round,
                                 const uint8_t *scalar, uint8_t *out) {
  work->ladder.x1[0] *= scalar[round] | 1U;
  pace_element_encode(field, out, work->ladder.x1);
  return PACE_AGAIN;
}

pace_status pace_elligator(pace_work *work, unsigned round, int wide) {
  work->ladder.x1[round] ^= (uint32_t)wide;
  return PACE_AGAIN;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  script s = {data, data + size, {0}, 0};
  script_login(&s);
  return 0;
}
