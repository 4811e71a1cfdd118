/* Alice in Figure 1 of Haase and Labrique, CHES 2017. */
#include "login.h"

enum { NONCE_BYTES = 16, SALSA_NONCE_BYTES = 8, KEY_BYTES = 32 };
enum { DEVICE_TOKEN = KEY_BYTES, CLIENT_TOKEN = KEY_BYTES + PACE_TAG_BYTES };

/* Until there is a point, its place holds s, and then n or t. The work's digest holds z. */
enum { S = 0, N = NONCE_BYTES, T = NONCE_BYTES };

PACE_STATIC_ASSERT(context_fits, sizeof(pace_login) == sizeof(pace_25519));

static pace_status send_nonce(void *context, pace_message *message, unsigned round) {
  pace_login *login = context;
  (void)round;
  if (!pace_login_is(message, PACE_25519_HELLO, 0)) {
    return PACE_E_MALFORMED;
  }
  pace_login_answer(message, 0x12, login->point + N, SALSA_NONCE_BYTES);
  pace_login_append(message, login->work.hash.state.digest, NONCE_BYTES);
  return PACE_SEND;
}

static pace_status hash_nonces(void *context, pace_message *message, unsigned round) {
  pace_login *login = context;
  if (!pace_login_is(message, 0x13, NONCE_BYTES)) {
    return PACE_E_MALFORMED;
  }
  pace_move(login->point + T, message->bytes + 1, NONCE_BYTES);
  const pace_part nonces = PACE_RAW(login->point, 2 * NONCE_BYTES);
  return pace_sha512(&login->work, round, &nonces, 1);
}

static pace_status send_point(void *context, pace_message *message, unsigned round) {
  (void)round;
  pace_login_answer(message, 0x14, ((pace_login *)context)->point, PACE_POINT_BYTES);
  return PACE_SEND;
}

static pace_status receive_point(void *context, pace_message *message, unsigned round) {
  (void)round;
  if (!pace_login_is(message, 0x15, PACE_POINT_BYTES)) {
    return PACE_E_MALFORMED;
  }
  return pace_login_accept_point(context, message->bytes + 1);
}

static pace_status send_token(void *context, pace_message *message, unsigned round) {
  pace_login *login = context;
  const pace_part secret = PACE_RAW(login->secret, PACE_POINT_BYTES);
  pace_sha512(&login->work, round, &secret, 1);
  pace_login_answer(message, 0x16, login->work.hash.state.digest + DEVICE_TOKEN, PACE_TAG_BYTES);
  return PACE_SEND;
}

static pace_status check_token(void *context, pace_message *message, unsigned round) {
  const uint8_t *digest = ((pace_login *)context)->work.hash.state.digest;
  (void)round;
  if (!pace_login_is(message, 0x17, PACE_TAG_BYTES)) {
    return PACE_E_MALFORMED;
  }
  if (!pace_equal(message->bytes + 1, digest + CLIENT_TOKEN, PACE_TAG_BYTES)) {
    return PACE_E_WRONG_PASSWORD;
  }
  pace_login_answer(message, 0x18, NULL, 0);
  return PACE_OK;
}

static const pace_stage stages[] = {
    send_nonce,       hash_nonces, pace_login_map, pace_login_make_point, send_point, receive_point,
    pace_login_agree, send_token,  check_token};

static const pace_protocol protocol = {0x32355041, stages, PACE_COUNT(stages), sizeof(pace_25519),
                                       PACE_STACK_SIZE(288, 192)};

pace_status pace_25519_password_key(uint8_t password_key[32], const uint8_t *password,
                                    size_t length) {
  if (password_key == NULL || password == NULL) {
    return PACE_E_ARGUMENT;
  }
  if (length == 0 || length > PACE_MAX_PASSWORD) {
    return PACE_E_PASSWORD_FORMAT;
  }
  pace_work work;
  const pace_part parts[] = {PACE_LABEL("PACE25519-1 password"), PACE_RAW(password, length)};
  pace_sha512(&work, 0, parts, PACE_COUNT(parts));
  pace_move(password_key, work.hash.state.digest, KEY_BYTES);
  pace_wipe(&work, sizeof work);
  return pace_engine_leave(&protocol, NULL, PACE_OK);
}

static pace_status begin(pace_login *login, const pace_25519_options *o) {
  if (o == NULL || o->password_key == NULL) {
    return PACE_E_ARGUMENT;
  }
  pace_status status =
      pace_login_draw(o->random, o->random_state, login->point, NONCE_BYTES + SALSA_NONCE_BYTES);
  if (status != PACE_OK) {
    return status;
  }
  /* The scalar's place is still free, and Salsa20 takes up the work area. */
  pace_move(login->secret, login->point + S, NONCE_BYTES);
  pace_salsa20(&login->work, login->secret, NONCE_BYTES, o->password_key, login->point + N);
  pace_wipe(&login->work, sizeof login->work);
  pace_move(login->work.hash.state.digest, login->secret, NONCE_BYTES);
  return pace_login_draw(o->random, o->random_state, login->secret, PACE_POINT_BYTES);
}

pace_status pace_25519_start(pace_25519 *login, size_t size, const pace_25519_options *options) {
  pace_status status = pace_engine_start(&protocol, login, size);
  if (status != PACE_OK) {
    return status;
  }
  return pace_engine_leave(&protocol, login, begin((pace_login *)login, options));
}

pace_status pace_25519_step(pace_25519 *login, pace_message *message) {
  return pace_login_step(&protocol, login, message, PACE_25519_CAPACITY);
}

pace_status pace_25519_finish(pace_25519 *login, uint8_t key[32]) {
  return pace_login_finish(&protocol, login, key, KEY_BYTES);
}
