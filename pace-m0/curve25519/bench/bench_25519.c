/* Entry points for the cycle counter. They need no start-up code. */
#include "../src/work.h"
#include "curve25519/recorded_run.h"
#include "pace_25519.h"

void bench_x25519(uint8_t out[32], const uint8_t scalar[32], const uint8_t u[32]);
void bench_x19119(uint8_t out[24], const uint8_t scalar[24], const uint8_t u[24]);
int bench_pace25519(void);
int bench_next_bytes(void *cursor, uint8_t *out, size_t length);

static void multiply(const pace_field_kernels *field, uint8_t *out, const uint8_t *scalar,
                     const uint8_t *u) {
  pace_work work;
  pace_ladder_load(field, &work, u);
  unsigned round = 0;
  while (pace_ladder_multiply(field, &work, round, scalar, out) == PACE_REPEAT) {
    round++;
  }
}

void bench_x25519(uint8_t out[32], const uint8_t scalar[32], const uint8_t u[32]) {
  multiply(&pace_field_25519, out, scalar, u);
}

void bench_x19119(uint8_t out[24], const uint8_t scalar[24], const uint8_t u[24]) {
  multiply(&pace_field_19119, out, scalar, u);
}

/* A pace_random that reads a recording. */
int bench_next_bytes(void *cursor, uint8_t *out, size_t length) {
  const uint8_t **next = cursor;
  while (length-- > 0) {
    *out++ = *(*next)++;
  }
  return 0;
}

/* The device's side of one recorded run, through the public API. Returns 0 if the key is right. */
int bench_pace25519(void) {
  pace_25519 login;
  uint8_t buffer[PACE_25519_CAPACITY];
  pace_message message = {buffer, sizeof buffer, 0};
  const uint8_t *next = recorded_random;
  const pace_25519_options options = {recorded_password_key, bench_next_bytes, &next};
  if (pace_25519_start(&login, sizeof login, &options) != PACE_OK) {
    return 1;
  }

  next = recorded_requests;
  pace_status status = PACE_SEND;
  while (status > 0) {
    if (status == PACE_SEND) {
      message.length = *next++;
      bench_next_bytes(&next, buffer, message.length);
    }
    status = pace_25519_step(&login, &message);
  }
  if (status != PACE_OK || pace_25519_finish(&login, buffer) != PACE_OK) {
    return 1;
  }

  int difference = 0;
  for (size_t i = 0; i < sizeof recorded_key; i++) {
    difference |= buffer[i] ^ recorded_key[i];
  }
  return difference;
}
