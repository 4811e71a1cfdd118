/* libFuzzer's target. The first byte picks a parser, and the rest is what the card or caller sent.
 *
 * It jumps straight to a stage, so that neither the multiplications nor a MAC stand in the way. */
#include <stdlib.h>
#include <string.h>

#include "common/engine.h"
#include "eid/channel.h"

enum { HANDSHAKE_STAGES = 16, PARSE_RESPONSE = 3, VERIFY_RESPONSE = 4 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static int fixed_bytes(void *state, uint8_t *out, size_t length) {
  (void)state;
  while (length > 0) {
    out[--length] = 0x42;
  }
  return 0;
}

static void check(pace_status status, const pace_message *message, const void *context,
                  size_t size) {
  static const uint8_t zeros[sizeof(pace_handshake)];
  if (message->length > message->capacity || (status < 0 && memcmp(context, zeros, size) != 0)) {
    abort();
  }
}

/* Past the last stage, the message is the CHAT or the password instead. */
static void fuzz_handshake(unsigned stage, pace_message *message) {
  pace_handshake handshake;
  pace_options options = {.suite = {PACE_BRAINPOOL_P256R1, PACE_AES128},
                          .password_reference = PACE_PIN,
                          .password = (const uint8_t *)"123456",
                          .password_length = 6,
                          .random = fixed_bytes};
  if (stage == HANDSHAKE_STAGES) {
    options.chat = message->bytes;
    options.chat_length = message->length;
  } else if (stage > HANDSHAKE_STAGES) {
    options.password_reference = (uint8_t)(stage - HANDSHAKE_STAGES);
    options.password = message->bytes;
    options.password_length = message->length;
  }
  pace_status status = pace_handshake_start(&handshake, sizeof handshake, &options);
  if (status == PACE_OK) {
    ((pace_position *)&handshake)->stage = (uint16_t)(stage < HANDSHAKE_STAGES ? stage : 0);
    status = pace_handshake_step(&handshake, message);
  }
  check(status, message, &handshake, sizeof handshake);
}

static void fuzz_channel(unsigned stage, pace_message *message) {
  pace_channel channel;
  pace_position *position = (pace_position *)&channel;
  pace_keys keys = {.length = 16};
  pace_channel_open(&channel, sizeof channel, &keys);
  position->stage = (uint16_t)stage;
  pace_status status;
  while ((status = pace_channel_step(&channel, message)) == PACE_AGAIN) {
    position->stage += position->stage == VERIFY_RESPONSE;
  }
  check(status, message, &channel, sizeof channel);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (size < 2) {
    return 0;
  }
  unsigned parser = data[0] % 32;
  size_t capacity = size - 1 + (size_t)(data[0] / 32) * 6;
  pace_message message = {malloc(capacity), capacity, size - 1};
  pace_move(message.bytes, data + 1, size - 1);
  if (parser < 24) {
    fuzz_handshake(parser, &message);
  } else if (parser < 28) {
    fuzz_channel(parser % 2 ? PARSE_RESPONSE : 0, &message);
  } else {
    pace_suite suite;
    pace_choose_suite(&suite, data + 1, size - 1);
  }
  free(message.bytes);
  return 0;
}
