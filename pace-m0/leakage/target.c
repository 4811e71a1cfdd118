/* What the t-test traces: the library's steps from the encrypted nonce to SK * s, or under
 * Integrated Mapping to E(t, s). */
#if defined(TARGET_BITS) && TARGET_BITS == 384
#include "large/names.h"
#endif

#include "eid/handshake.h"

/* leakage/assessment.py fills it. */
typedef struct {
  pace_suite suite;
  uint8_t password_reference;
  uint8_t password_length;
  uint8_t answer_length;
  uint8_t password[24];
  uint8_t answer[38];
  uint8_t random[128];
} inputs;

int target_prepare(pace_handshake *handshake, const inputs *in);
int target_run(pace_handshake *handshake, uint8_t *result);
void target_first_z(pace_handshake *handshake, uint8_t *result);

static int next_bytes(void *state, uint8_t *out, size_t length) {
  const uint8_t **next = state;
  pace_move(out, *next, length);
  *next += length;
  return 0;
}

/* Takes the password, and the card's first two answers. It is not traced: the password comes in
 * plain, so no build can hide how it is read. */
int target_prepare(pace_handshake *handshake, const inputs *in) {
  const uint8_t *random = in->random;
  uint8_t buffer[64];
  pace_message message = {buffer, sizeof buffer, 0};
  pace_options options = {{in->suite.curve, in->suite.cipher},
                          in->password_reference,
                          0,
                          in->password,
                          in->password_length,
                          NULL,
                          0,
                          next_bytes,
                          &random};
  pace_status status = pace_handshake_start(handshake, sizeof *handshake, &options);
  for (size_t step = 0; step < 3 && status >= 0; step++) {
    message.length = step == 2 ? in->answer_length : 2 * step;
    pace_move(buffer, in->answer + in->answer_length - message.length, message.length);
    status = pace_handshake_step(handshake, &message);
  }
  return status;
}

/* The steps that a handshake has in between compute x * G, and touch neither the key nor s. */
int target_run(pace_handshake *handshake, uint8_t *result) {
  pace_run *h = (pace_run *)handshake;
  pace_message message = {result, 0, 0};
  pace_status status = PACE_AGAIN;
  for (unsigned stage = h->exchange.position.stage;
       status == PACE_AGAIN && h->exchange.position.stage == stage;) {
    status = pace_handshake_step(handshake, &message);
  }
  if (pace_run_is_integrated(h)) {
    pace_integrated_expand(h, &message, 0);
    pace_move(result, h->nonce, PACE_NUMBER_BYTES);
  } else {
    pace_nonce_times_secret(h);
    pace_to_big_endian(result, h->nonce);
  }
  return status;
}

/* For the tests: z after the first step of x * G. */
void target_first_z(pace_handshake *handshake, uint8_t *result) {
  pace_run *h = (pace_run *)handshake;
  pace_generic_compute_key(h, NULL, 0);
  pace_to_big_endian(result, h->work.multiplier.sum.z);
}
