/* libFuzzer's target. The first byte picks a parser and the buffer's spare room, the second a
 * suite, and the rest is what the card or caller sent.
 *
 * It jumps straight to a stage, so that neither the multiplications nor a MAC stand in the way. */
#include <stdlib.h>
#include <string.h>

#include "eid/channel.h"
#include "eid/exchange.h"

/* The parsers; the rest are the choosers. tests/test_programs.py has a seed for each. */
enum {
  ANSWERS = 6,
  CHAT = ANSWERS,
  PASSWORD,
  BAC_CHALLENGE,
  BAC_ANSWER,
  COMMAND,
  RESPONSE,
  PARSERS = 16
};

/* Stages of the handshake, of BAC and of the channel. */
static const struct {
  uint8_t stage, steps_sent;
} answers[ANSWERS] = {{1, 0}, {2, 1}, {6, 2}, {8, 2}, {14, 3}, {19, 4}};
enum { COMPUTE_MAPPING_KEY = 4, TABULATE = 11, RECEIVE_CHALLENGE = 1, RECEIVE_ANSWER = 3 };
enum { PARSE_RESPONSE = 3, VERIFY_RESPONSE = 4 };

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
  static const uint8_t zeros[sizeof(pace_large_handshake)];
  if (message->length > message->capacity || (status < 0 && memcmp(context, zeros, size) != 0)) {
    abort();
  }
}

/* Two bits each for the curve and the cipher, one for the mapping, and three for the reference. */
static pace_options options_of(unsigned suite) {
  static const uint8_t curves[] = {PACE_P256, PACE_BRAINPOOL_P256R1, PACE_P384,
                                   PACE_BRAINPOOL_P384R1};
  unsigned cipher = PACE_3DES + (suite >> 2 & 3) + (suite & PACE_INTEGRATED_MAPPING);
  return (pace_options){.suite = {curves[suite & 3], (uint8_t)cipher},
                        .password_reference = (uint8_t)(suite >> 5),
                        .password = (const uint8_t *)"123456789012345678901234",
                        .password_length = suite >> 5 == PACE_MRZ ? 24 : 6,
                        .random = fixed_bytes};
}

/* Whatever nonce the card has sent is decrypted, and under Integrated Mapping mapped too. */
static pace_status follow_nonce(pace_large_handshake *handshake, pace_message *message) {
  const pace_exchange *e = (const pace_exchange *)handshake;
  unsigned end = pace_is_integrated(&e->suite) ? TABULATE : COMPUTE_MAPPING_KEY;
  pace_status status;
  while ((status = pace_large_handshake_step(handshake, message)) > 0 && e->position.stage < end) {
    if (status == PACE_SEND) {
      message->length = 2;
      pace_move(message->bytes, "\x90", 2);
    }
  }
  return status;
}

static void fuzz_handshake(unsigned parser, pace_options *options, pace_message *message) {
  pace_large_handshake handshake;
  pace_exchange *e = (pace_exchange *)&handshake;
  if (parser == CHAT) {
    options->chat = message->bytes;
    options->chat_length = message->length;
  } else if (parser == PASSWORD) {
    options->password = message->bytes;
    options->password_length = message->length;
  }
  pace_status status = pace_large_handshake_start(&handshake, sizeof handshake, options);
  if (status == PACE_OK) {
    if (parser < ANSWERS) {
      e->position.stage = answers[parser].stage;
      e->steps_sent = answers[parser].steps_sent;
    }
    (void)pace_large_handshake_try_may_be_spent(&handshake, message);
    status = e->steps_sent == 1 ? follow_nonce(&handshake, message)
                                : pace_large_handshake_step(&handshake, message);
  }
  check(status, message, &handshake, sizeof handshake);
}

static void fuzz_bac(uint16_t stage, pace_message *message) {
  pace_bac bac;
  pace_options options = options_of(PACE_MRZ << 5);
  pace_status status = pace_bac_start(&bac, sizeof bac, &options);
  if (status != PACE_OK) {
    abort();
  }
  ((pace_position *)&bac)->stage = stage;
  while ((status = pace_bac_step(&bac, message)) == PACE_AGAIN) {
  }
  check(status, message, &bac, sizeof bac);
}

static void fuzz_channel(uint16_t stage, const pace_suite *suite, pace_message *message) {
  pace_channel channel;
  pace_position *position = (pace_position *)&channel;
  pace_keys keys = {.length = (uint8_t)pace_key_length(suite),
                    .is_des = pace_cipher_of(suite) == PACE_3DES};
  pace_channel_open(&channel, sizeof channel, &keys);
  position->stage = stage;
  pace_status status;
  while ((status = pace_channel_step(&channel, message)) == PACE_AGAIN) {
    position->stage += position->stage == VERIFY_RESPONSE;
  }
  check(status, message, &channel, sizeof channel);
}

/* Whatever a chooser picks must start, and the released chooser's in the released context. */
static void fuzz_choosers(pace_options *options, const uint8_t *file, size_t length) {
  pace_large_handshake large;
  pace_handshake small;
  if (pace_choose_suite(&options->suite, file, length) == PACE_OK &&
      pace_handshake_start(&small, sizeof small, options) != PACE_OK) {
    abort();
  }
  if (pace_choose_wider_suite(&options->suite, file, length,
                              PACE_INTEGRATED_MAPPING | PACE_LARGE_CURVES) == PACE_OK &&
      pace_large_handshake_start(&large, sizeof large, options) != PACE_OK) {
    abort();
  }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (size < 3) {
    return 0;
  }
  unsigned parser = data[0] % PARSERS;
  pace_options options = options_of(data[1]);
  size_t capacity = size - 2 + (size_t)(data[0] / PARSERS) * 4;
  pace_message message = {malloc(capacity), capacity, size - 2};
  pace_move(message.bytes, data + 2, size - 2);
  if (parser <= PASSWORD) {
    fuzz_handshake(parser, &options, &message);
  } else if (parser <= BAC_ANSWER) {
    fuzz_bac(parser == BAC_ANSWER ? RECEIVE_ANSWER : RECEIVE_CHALLENGE, &message);
  } else if (parser <= RESPONSE) {
    fuzz_channel(parser == RESPONSE ? PARSE_RESPONSE : 0, &options.suite, &message);
  } else {
    fuzz_choosers(&options, data + 2, size - 2);
  }
  free(message.bytes);
  return 0;
}
