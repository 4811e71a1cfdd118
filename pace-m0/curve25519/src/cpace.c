/* The responder of draft-irtf-cfrg-cpace-21, with the key confirmation that it suggests. */
#include "login.h"

#define DSI "CPace255"

enum { INNER_PAD = 0x36, OUTER_PAD = 0x5C };

typedef struct {
  pace_login login; /* Once the key exists, the secret's place holds half of a MAC's inner hash. */
  uint8_t session_id[PACE_SESSION_ID_BYTES];
  uint8_t client_point[PACE_POINT_BYTES];
  uint8_t client_data[PACE_MAX_DATA];
  uint8_t device_data[PACE_MAX_DATA];
  uint8_t inner_hash_end[PACE_DIGEST_BYTES - PACE_POINT_BYTES];
  union {
    struct {
      uint8_t password[PACE_MAX_PASSWORD], channel_id[PACE_MAX_CHANNEL_ID];
    } inputs;
    struct {
      uint8_t session[PACE_DIGEST_BYTES], mac[PACE_DIGEST_BYTES];
    } keys;
  } held;
  uint8_t password_length, channel_id_length, client_data_length, device_data_length;
} cpace;

PACE_STATIC_ASSERT(context_fits, sizeof(cpace) == sizeof(pace_cpace));

/* Hashes a round, and after the last one copies the digest. */
static pace_status hash_to(uint8_t *out, cpace *c, unsigned round, const pace_part *parts,
                           size_t count) {
  pace_status status = pace_sha512(&c->login.work, round, parts, count);
  if (status != PACE_REPEAT) {
    pace_move(out, c->login.work.hash.state.digest, PACE_DIGEST_BYTES);
  }
  return status;
}

static pace_status receive_hello(void *context, pace_message *message, unsigned round) {
  cpace *c = context;
  (void)round;
  if (!pace_login_is_hello(message, PACE_CPACE_HELLO)) {
    return PACE_E_MALFORMED;
  }
  c->client_data_length = (uint8_t)(message->length - PACE_CPACE_DATA);
  pace_move(c->session_id, message->bytes + PACE_CPACE_SESSION_ID, PACE_SESSION_ID_BYTES);
  pace_move(c->client_point, message->bytes + PACE_CPACE_POINT, PACE_POINT_BYTES);
  pace_move(c->client_data, message->bytes + PACE_CPACE_DATA, c->client_data_length);
  return PACE_AGAIN;
}

static pace_status hash_generator(void *context, pace_message *message, unsigned round) {
  cpace *c = context;
  size_t padding_length = PACE_BLOCK_BYTES - 3 - (sizeof DSI - 1) - c->password_length;
  (void)message;
  const pace_part parts[] = {PACE_PREFIXED(DSI, sizeof DSI - 1),
                             PACE_PREFIXED(c->held.inputs.password, c->password_length),
                             PACE_PREFIXED(NULL, padding_length),
                             PACE_PREFIXED(c->held.inputs.channel_id, c->channel_id_length),
                             PACE_PREFIXED(c->session_id, PACE_SESSION_ID_BYTES)};
  return pace_sha512(&c->login.work, round, parts, PACE_COUNT(parts));
}

static pace_status accept_point(void *context, pace_message *message, unsigned round) {
  cpace *c = context;
  (void)message;
  (void)round;
  return pace_login_accept_point(&c->login, c->client_point);
}

static pace_status derive_key(void *context, pace_message *message, unsigned round) {
  cpace *c = context;
  const pace_part parts[] = {PACE_PREFIXED(DSI "_ISK", sizeof(DSI "_ISK") - 1),
                             PACE_PREFIXED(c->session_id, PACE_SESSION_ID_BYTES),
                             PACE_PREFIXED(c->login.secret, PACE_POINT_BYTES),
                             PACE_PREFIXED(c->client_point, PACE_POINT_BYTES),
                             PACE_PREFIXED(c->client_data, c->client_data_length),
                             PACE_PREFIXED(c->login.point, PACE_POINT_BYTES),
                             PACE_PREFIXED(c->device_data, c->device_data_length)};
  (void)message;
  return hash_to(c->held.keys.session, c, round, parts, PACE_COUNT(parts));
}

static pace_status derive_mac_key(void *context, pace_message *message, unsigned round) {
  cpace *c = context;
  const pace_part parts[] = {PACE_LABEL("CPaceMac"), PACE_RAW(c->session_id, PACE_SESSION_ID_BYTES),
                             PACE_RAW(c->held.keys.session, PACE_DIGEST_BYTES)};
  (void)message;
  return hash_to(c->held.keys.mac, c, round, parts, PACE_COUNT(parts));
}

static pace_status send_point(void *context, pace_message *message, unsigned round) {
  static const uint8_t point_length = PACE_POINT_BYTES;
  cpace *c = context;
  (void)round;
  pace_login_answer(message, 0x22, &point_length, 1);
  pace_login_append(message, c->login.point, PACE_POINT_BYTES);
  pace_login_append(message, &c->device_data_length, 1);
  pace_login_append(message, c->device_data, c->device_data_length);
  return PACE_SEND;
}

static pace_status inner_hash(cpace *c, unsigned round, const uint8_t *point, const uint8_t *data,
                              size_t data_length) {
  const uint8_t *digest = c->login.work.hash.state.digest;
  const pace_part parts[] = {{c->held.keys.mac, PACE_DIGEST_BYTES, 0, INNER_PAD},
                             {NULL, PACE_BLOCK_BYTES - PACE_DIGEST_BYTES, 0, INNER_PAD},
                             PACE_PREFIXED(point, PACE_POINT_BYTES),
                             PACE_PREFIXED(data, data_length)};
  pace_status status = pace_sha512(&c->login.work, round, parts, PACE_COUNT(parts));
  if (status != PACE_REPEAT) {
    pace_move(c->login.secret, digest, PACE_POINT_BYTES);
    pace_move(c->inner_hash_end, digest + PACE_POINT_BYTES, sizeof c->inner_hash_end);
  }
  return status;
}

static pace_status outer_hash(void *context, pace_message *message, unsigned round) {
  cpace *c = context;
  const pace_part parts[] = {{c->held.keys.mac, PACE_DIGEST_BYTES, 0, OUTER_PAD},
                             {NULL, PACE_BLOCK_BYTES - PACE_DIGEST_BYTES, 0, OUTER_PAD},
                             PACE_RAW(c->login.secret, PACE_POINT_BYTES),
                             PACE_RAW(c->inner_hash_end, sizeof c->inner_hash_end)};
  (void)message;
  return pace_sha512(&c->login.work, round, parts, PACE_COUNT(parts));
}

static pace_status hash_client_part(void *context, pace_message *message, unsigned round) {
  cpace *c = context;
  if (!pace_login_is(message, 0x23, PACE_TAG_BYTES)) {
    return PACE_E_MALFORMED;
  }
  return inner_hash(c, round, c->client_point, c->client_data, c->client_data_length);
}

static pace_status check_tag(void *context, pace_message *message, unsigned round) {
  const uint8_t *expected = ((cpace *)context)->login.work.hash.state.digest;
  (void)round;
  return pace_equal(message->bytes + 1, expected, PACE_TAG_BYTES) ? PACE_AGAIN
                                                                  : PACE_E_WRONG_PASSWORD;
}

static pace_status hash_device_part(void *context, pace_message *message, unsigned round) {
  cpace *c = context;
  (void)message;
  return inner_hash(c, round, c->login.point, c->device_data, c->device_data_length);
}

static pace_status send_tag(void *context, pace_message *message, unsigned round) {
  cpace *c = context;
  uint8_t *digest = c->login.work.hash.state.digest;
  (void)round;
  pace_login_answer(message, 0x24, digest, PACE_TAG_BYTES);
  pace_move(digest, c->held.keys.session, PACE_DIGEST_BYTES);
  return PACE_OK;
}

static const pace_stage stages[] = {
    receive_hello,    hash_generator,   pace_login_map, pace_login_make_point,
    accept_point,     pace_login_agree, derive_key,     derive_mac_key,
    send_point,       hash_client_part, outer_hash,     check_tag,
    hash_device_part, outer_hash,       send_tag};

static const pace_protocol protocol = {0x32354350, stages, PACE_COUNT(stages), sizeof(pace_cpace),
                                       PACE_STACK_SIZE(320, 256)};

static pace_status begin(cpace *c, const pace_cpace_options *o) {
  if (o == NULL || o->password == NULL ||
      !pace_login_keep(c->held.inputs.channel_id, &c->channel_id_length, o->channel_id,
                       o->channel_id_length, PACE_MAX_CHANNEL_ID) ||
      !pace_login_keep(c->device_data, &c->device_data_length, o->device_data,
                       o->device_data_length, PACE_MAX_DATA)) {
    return PACE_E_ARGUMENT;
  }
  if (o->password_length == 0 ||
      !pace_login_keep(c->held.inputs.password, &c->password_length, o->password,
                       o->password_length, PACE_MAX_PASSWORD)) {
    return PACE_E_PASSWORD_FORMAT;
  }
  return pace_login_draw(o->random, o->random_state, c->login.secret, PACE_POINT_BYTES);
}

pace_status pace_cpace_start(pace_cpace *login, size_t size, const pace_cpace_options *options) {
  pace_status status = pace_engine_start(&protocol, login, size);
  if (status != PACE_OK) {
    return status;
  }
  return pace_engine_leave(&protocol, login, begin((cpace *)login, options));
}

pace_status pace_cpace_step(pace_cpace *login, pace_message *message) {
  return pace_login_step(&protocol, login, message, PACE_CPACE_CAPACITY);
}

pace_status pace_cpace_finish(pace_cpace *login, uint8_t key[64]) {
  return pace_login_finish(&protocol, login, key, PACE_DIGEST_BYTES);
}
