/* The server of draft-haase-aucpace-09, with its suite AuCPace25519. */
#include "login.h"

#define GENERATOR_LABEL "CPace25519-1"

enum { RECORD_VERSION = 1, STRONG = 1, PARTIAL = 2 };

typedef struct {
  uint8_t version, flags, log2_n, r, p;
  uint8_t salt[PACE_POINT_BYTES];         /* If strong: q, and then the blinded salt. */
  uint8_t verifier[PACE_POINT_BYTES];     /* W, and then x W. If partial, x W from the start. */
  uint8_t augmentation[PACE_POINT_BYTES]; /* x, and then x B. If partial, x B from the start. */
} verifier_record;

typedef struct {
  pace_login login;
  union {
    verifier_record record;
    uint8_t intermediate_key[PACE_DIGEST_BYTES];
  } held;
  uint8_t unknown_user; /* A mask. */
  uint8_t channel_id_length;
  uint8_t channel_id[PACE_MAX_CHANNEL_ID];
  uint8_t session_id[PACE_SESSION_ID_BYTES];
} aucpace;

PACE_STATIC_ASSERT(record_is_packed, sizeof(verifier_record) == PACE_AUCPACE_RECORD_SIZE);
PACE_STATIC_ASSERT(context_fits, sizeof(aucpace) == sizeof(pace_aucpace));

/* Every login hashes a decoy salt, so that an unknown user takes the same time. */
static pace_status choose_salt(void *context, pace_message *message, unsigned round) {
  aucpace *c = context;
  uint8_t *salt = c->held.record.salt;
  if (!pace_login_is_hello(message, PACE_AUCPACE_HELLO)) {
    return PACE_E_MALFORMED;
  }
  const pace_part parts[] = {
      PACE_LABEL("AuCPace decoy"), PACE_RAW(salt, PACE_POINT_BYTES),
      PACE_RAW(message->bytes + PACE_AUCPACE_NAME, message->length - PACE_AUCPACE_NAME)};
  pace_status status = pace_sha512(&c->login.work, round, parts, PACE_COUNT(parts));
  if (status == PACE_REPEAT) {
    return status;
  }
  for (unsigned i = 0; i < PACE_POINT_BYTES; i++) {
    salt[i] ^= (salt[i] ^ c->login.work.hash.state.digest[i]) & c->unknown_user;
  }
  pace_move(c->session_id, message->bytes + PACE_AUCPACE_SESSION_ID, PACE_SESSION_ID_BYTES);
  pace_ladder_load(&pace_field_25519, &c->login.work, message->bytes + PACE_AUCPACE_BLINDED);
  return PACE_AGAIN;
}

static pace_status blind_salt(void *context, pace_message *message, unsigned round) {
  aucpace *c = context;
  verifier_record *record = &c->held.record;
  (void)message;
  if (!(record->flags & STRONG)) {
    return PACE_AGAIN;
  }
  return pace_login_multiply(&c->login, round, record->salt, record->salt);
}

static pace_status augment_verifier(void *context, pace_message *message, unsigned round) {
  aucpace *c = context;
  verifier_record *record = &c->held.record;
  (void)message;
  if (record->flags & PARTIAL) {
    return PACE_AGAIN;
  }
  if (round == 0) {
    pace_ladder_load(&pace_field_25519, &c->login.work, record->verifier);
  }
  pace_status status =
      pace_login_multiply(&c->login, round, record->augmentation, record->verifier);
  /* A verifier of low order is the record's fault, not the client's. */
  return status == PACE_E_BAD_KEY ? PACE_E_ARGUMENT : status;
}

static pace_status augment_base(void *context, pace_message *message, unsigned round) {
  aucpace *c = context;
  verifier_record *record = &c->held.record;
  (void)message;
  if (record->flags & PARTIAL) {
    return PACE_AGAIN;
  }
  if (round == 0) {
    pace_element_set(c->login.work.ladder.x1, 9);
  }
  return pace_login_multiply(&c->login, round, record->augmentation, record->augmentation);
}

static pace_status hash_generator(void *context, pace_message *message, unsigned round) {
  aucpace *c = context;
  const pace_part parts[] = {
      PACE_LABEL(GENERATOR_LABEL), PACE_RAW(c->held.record.verifier, PACE_POINT_BYTES),
      PACE_RAW(NULL, PACE_BLOCK_BYTES - (sizeof GENERATOR_LABEL - 1) - PACE_POINT_BYTES),
      PACE_RAW(c->session_id, PACE_SESSION_ID_BYTES),
      PACE_RAW(c->channel_id, c->channel_id_length)};
  (void)message;
  return pace_sha512(&c->login.work, round, parts, PACE_COUNT(parts));
}

static pace_status send_points(void *context, pace_message *message, unsigned round) {
  aucpace *c = context;
  const verifier_record *record = &c->held.record;
  const uint8_t header[] = {record->flags & STRONG, record->log2_n, record->r, record->p};
  (void)round;
  pace_login_answer(message, 0x32, header, sizeof header);
  pace_login_append(message, record->salt, PACE_POINT_BYTES);
  pace_login_append(message, record->augmentation, PACE_POINT_BYTES);
  pace_login_append(message, c->login.point, PACE_POINT_BYTES);
  return PACE_SEND;
}

static pace_status receive_point(void *context, pace_message *message, unsigned round) {
  (void)round;
  if (!pace_login_is(message, 0x33, PACE_POINT_BYTES + PACE_TAG_BYTES)) {
    return PACE_E_MALFORMED;
  }
  return pace_login_accept_point(context, message->bytes + 1);
}

static pace_status derive_intermediate_key(void *context, pace_message *message, unsigned round) {
  aucpace *c = context;
  const pace_part parts[] = {
      PACE_LABEL("CPace25519-2"), PACE_RAW(c->session_id, PACE_SESSION_ID_BYTES),
      PACE_RAW(c->login.secret, PACE_POINT_BYTES), PACE_RAW(c->login.point, PACE_POINT_BYTES),
      PACE_RAW(message->bytes + 1, PACE_POINT_BYTES)};
  pace_status status = pace_sha512(&c->login.work, round, parts, PACE_COUNT(parts));
  if (status != PACE_REPEAT) {
    pace_move(c->held.intermediate_key, c->login.work.hash.state.digest, PACE_DIGEST_BYTES);
  }
  return status;
}

/* The labels have 12 characters, so one round is enough. */
static const uint8_t *derive(aucpace *c, const char *label) {
  const pace_part parts[] = {PACE_RAW(label, 12),
                             PACE_RAW(c->held.intermediate_key, PACE_DIGEST_BYTES)};
  pace_sha512(&c->login.work, 0, parts, PACE_COUNT(parts));
  return c->login.work.hash.state.digest;
}

static pace_status check_tag(void *context, pace_message *message, unsigned round) {
  aucpace *c = context;
  const uint8_t *tag = message->bytes + 1 + PACE_POINT_BYTES;
  uint32_t matches = pace_equal(tag, derive(c, "AuCPace25-Tb"), PACE_TAG_BYTES);
  (void)round;
  return pace_opaque(matches & ~(uint32_t)c->unknown_user) ? PACE_AGAIN : PACE_E_WRONG_PASSWORD;
}

static pace_status write_tag(void *context, pace_message *message, unsigned round) {
  (void)round;
  pace_login_answer(message, 0x34, derive(context, "AuCPace25-Ta"), PACE_TAG_BYTES);
  return PACE_AGAIN;
}

static pace_status derive_key(void *context, pace_message *message, unsigned round) {
  (void)message;
  (void)round;
  derive(context, "AuCPace25519");
  return PACE_OK;
}

static const pace_stage stages[] = {
    choose_salt,    blind_salt,          augment_verifier,        augment_base,
    hash_generator, pace_login_map_wide, pace_login_make_point,   send_points,
    receive_point,  pace_login_agree,    derive_intermediate_key, check_tag,
    write_tag,      derive_key};

static const pace_protocol protocol = {0x32354155, stages, PACE_COUNT(stages), sizeof(pace_aucpace),
                                       PACE_STACK_SIZE(320, 192)};

/* An erased verifier would be a password that everybody knows. */
static int is_valid(const uint8_t *bytes) {
  const verifier_record *record = (const verifier_record *)bytes;
  uint32_t any_bits = 0;
  uint32_t all_bits = 0xFF;
  for (unsigned i = 0; i < PACE_POINT_BYTES; i++) {
    any_bits |= record->verifier[i];
    all_bits &= record->verifier[i];
  }
  return record->version == RECORD_VERSION && record->flags <= (STRONG | PARTIAL) &&
         !(pace_zero_mask(any_bits) | pace_zero_mask(all_bits ^ 0xFF));
}

static pace_status begin(aucpace *c, const pace_aucpace_options *o) {
  if (o == NULL || o->decoy == NULL ||
      !pace_login_keep(c->channel_id, &c->channel_id_length, o->channel_id, o->channel_id_length,
                       PACE_MAX_CHANNEL_ID)) {
    return PACE_E_ARGUMENT;
  }
  const uint8_t *const candidates[] = {o->record, o->decoy};
  uint32_t unknown = pace_opaque(o->record == NULL);
  const uint8_t *chosen = candidates[unknown];
  if (!is_valid(o->decoy) || !is_valid(chosen)) {
    return PACE_E_ARGUMENT;
  }
  c->unknown_user = (uint8_t)(0U - unknown);
  uint8_t *record = (uint8_t *)&c->held.record;
  pace_xor(record, chosen,
           PACE_AUCPACE_RECORD_SIZE); /* Onto zeros. A move would branch on the address. */

  pace_status status =
      pace_login_draw(o->random, o->random_state, c->login.secret, PACE_POINT_BYTES);
  if (status != PACE_OK || (c->held.record.flags & PARTIAL)) {
    return status;
  }
  return pace_login_draw(o->random, o->random_state, c->held.record.augmentation, PACE_POINT_BYTES);
}

pace_status pace_aucpace_start(pace_aucpace *login, size_t size,
                               const pace_aucpace_options *options) {
  pace_status status = pace_engine_start(&protocol, login, size);
  if (status != PACE_OK) {
    return status;
  }
  return pace_engine_leave(&protocol, login, begin((aucpace *)login, options));
}

pace_status pace_aucpace_step(pace_aucpace *login, pace_message *message) {
  return pace_login_step(&protocol, login, message, PACE_AUCPACE_CAPACITY);
}

pace_status pace_aucpace_finish(pace_aucpace *login, uint8_t key[64]) {
  return pace_login_finish(&protocol, login, key, PACE_DIGEST_BYTES);
}
