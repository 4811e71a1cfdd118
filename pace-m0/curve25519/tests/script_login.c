#include "script.h"

enum { MAX_CAPACITY = 128 };

typedef union {
  pace_25519 pace;
  pace_cpace cpace;
  pace_aucpace aucpace;
} any_login;

static int recorded_random(void *state, uint8_t *out, size_t length) {
  script_field *left = state;
  if (length > left->length) {
    return 1;
  }
  pace_move(out, left->bytes, length);
  left->bytes += length;
  left->length -= length;
  return 0;
}

static const uint8_t *if_sized(script_field field, size_t length) {
  return field.length == length ? field.bytes : NULL;
}

static pace_status start(any_login *login, unsigned protocol, script *s) {
  script_field random = script_take(s);
  script_field secret = script_take(s); /* The password key, the password or the record. */
  script_field channel = script_take(s);
  script_field other = script_take(s); /* The device's data or the decoy. */
  if (protocol == PACE_25519_HELLO) {
    const pace_25519_options options = {if_sized(secret, 32), recorded_random, &random};
    return pace_25519_start(&login->pace, sizeof login->pace, &options);
  }
  if (protocol == PACE_CPACE_HELLO) {
    const pace_cpace_options options = {secret.bytes,    secret.length, channel.bytes,
                                        channel.length,  other.bytes,   other.length,
                                        recorded_random, &random};
    return pace_cpace_start(&login->cpace, sizeof login->cpace, &options);
  }
  const pace_aucpace_options options = {if_sized(secret, PACE_AUCPACE_RECORD_SIZE),
                                        if_sized(other, PACE_AUCPACE_RECORD_SIZE),
                                        channel.bytes,
                                        channel.length,
                                        recorded_random,
                                        &random};
  return pace_aucpace_start(&login->aucpace, sizeof login->aucpace, &options);
}

static pace_status step(any_login *login, unsigned protocol, pace_message *message) {
  return protocol == PACE_25519_HELLO   ? pace_25519_step(&login->pace, message)
         : protocol == PACE_CPACE_HELLO ? pace_cpace_step(&login->cpace, message)
                                        : pace_aucpace_step(&login->aucpace, message);
}

static pace_status finish(any_login *login, unsigned protocol, uint8_t key[64]) {
  return protocol == PACE_25519_HELLO   ? pace_25519_finish(&login->pace, key)
         : protocol == PACE_CPACE_HELLO ? pace_cpace_finish(&login->cpace, key)
                                        : pace_aucpace_finish(&login->aucpace, key);
}

static uint8_t is_wiped(const any_login *login) {
  uint8_t bits = 0;
  for (size_t i = 0; i < sizeof *login; i++) {
    bits |= ((const uint8_t *)login)[i];
  }
  return bits == 0;
}

/* Takes: protocol, capacity, the four fields of start(), and the client's messages.
 * Gives: the first message's data, the answers, the status and the key.
 * Traps unless only success gives a key, and both an error and the finish wipe the context. */
void script_login(script *s) {
  any_login login;
  uint8_t buffer[MAX_CAPACITY];
  pace_wipe(&login, sizeof login);
  unsigned protocol = script_take_byte(s);
  size_t capacity = script_take_byte(s) % MAX_CAPACITY;
  /* It ends where the sanitizer is watching. */
  pace_message message = {buffer + MAX_CAPACITY - capacity, capacity, 0};

  pace_status status = start(&login, protocol, s);
  do {
    script_field request = script_take(s);
    message.length = request.length;
    pace_move(message.bytes, request.bytes, request.length <= capacity ? request.length : 0);
    if (s->response_length == 0) {
      script_field data = {NULL, 0};
      pace_25519_client_data(&message, &data.bytes, &data.length);
      script_put(s, data.bytes, data.length);
    }
    while (status >= 0 && (status = step(&login, protocol, &message)) == PACE_AGAIN) {
    }
    if (status >= 0 || pace_25519_refuse(&message, status) == PACE_OK) {
      script_put(s, message.bytes, message.length);
    }
  } while (status == PACE_SEND && s->next < s->end);

  uint8_t wiped = is_wiped(&login);
  size_t key_length = protocol == PACE_25519_HELLO ? 32 : 64;
  int has_key = finish(&login, protocol, buffer) == PACE_OK;
  if (!is_wiped(&login) || has_key != (status == PACE_OK) || wiped != (status < 0)) {
    __builtin_trap();
  }
  script_put_status(s, status);
  script_put(s, buffer, has_key ? key_length : 0);
}

/* Gives the statuses of wrong calls, in the order in which test_logins.py expects them. */
void script_misuse(script *s) {
  static const uint8_t zeros[PACE_AUCPACE_CAPACITY];
  any_login login;
  uint8_t bytes[PACE_AUCPACE_CAPACITY];
  pace_message message = {bytes, sizeof bytes, 1};
  script_field random = {zeros, sizeof zeros};
  pace_25519_options options = {zeros, recorded_random, &random};
  pace_wipe(&login, sizeof login);
  bytes[0] = PACE_25519_HELLO;

  script_put_status(s, pace_25519_step(&login.pace, &message));
  script_put_status(s, pace_25519_start(NULL, sizeof login.pace, &options));
  script_put_status(s, pace_25519_start(&login.pace, sizeof login.pace - 4, &options));
  script_put_status(s, pace_25519_start(&login.pace, sizeof login.pace, NULL));
  script_put_status(s, pace_cpace_start(&login.cpace, sizeof login.cpace, NULL));
  script_put_status(s, pace_aucpace_start(&login.aucpace, sizeof login.aucpace, NULL));
  script_put_status(s, pace_25519_start(&login.pace, sizeof login.pace, &options));
  script_put_status(s, pace_cpace_step(&login.cpace, &message));
  script_put_status(s, pace_25519_step(&login.pace, NULL));
  script_put_status(s, pace_25519_step(&login.pace, &message));
  script_put_status(s, pace_25519_finish(NULL, bytes));
  script_put_status(s, pace_25519_password_key(bytes, zeros, 0));
  script_put_status(s, pace_25519_password_key(bytes, zeros, PACE_MAX_PASSWORD + 1));
  script_put_status(s, pace_25519_client_data(&message, NULL, NULL));
  options.random = NULL;
  script_put_status(s, pace_25519_start(&login.pace, sizeof login.pace, &options));
}
