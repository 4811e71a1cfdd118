/* One pairing from bytes to bytes, with its input validated and its coordinates randomised. */
#include "pairing.h"

int bench_bn254(uint8_t e[384], const uint8_t p[64], const uint8_t q[128]);
int bench_bn158(uint8_t e[240], const uint8_t p[40], const uint8_t q[80]);

/* It stands in for a generator, which the emulator lacks. */
static int count_up(void *state, uint8_t *out, size_t length) {
  (void)state;
  for (size_t i = 0; i < length; i++) {
    out[i] = (uint8_t)(37 * i);
  }
  return 0;
}

static const pairing_random not_random = {count_up, NULL};

int bench_bn254(uint8_t e[384], const uint8_t p[64], const uint8_t q[128]) {
  pairing_bn254_gt value;
  pairing_status status = pairing_bn254_pair_encoded(&value, p, q, &not_random);
  return status == PAIRING_OK ? pairing_bn254_gt_encode(e, &value) : status;
}

int bench_bn158(uint8_t e[240], const uint8_t p[40], const uint8_t q[80]) {
  pairing_bn158_gt value;
  pairing_status status = pairing_bn158_pair_encoded(&value, p, q, &not_random);
  return status == PAIRING_OK ? pairing_bn158_gt_encode(e, &value) : status;
}
