/* PACE with ECDH and Generic Mapping (ICAO Doc 9303 part 11, 4.4), as stages of the step engine.
 *
 * With the nonce s, our keys x and SK, and the card's mapping key Y, our ephemeral key is
 * SK * (s * G + x * Y) = (SK * s) * G + (SK * x) * Y. So the mapped generator is never formed. */
#include "eid/channel.h"
#include "eid/kdf.h"
#include "eid/multiply.h"
#include "eid/password.h"
#include "eid/scalar.h"
#include "eid/suite.h"
#include "eid/tlv.h"

enum {
  DYNAMIC_DATA = 0x7C,
  ENCRYPTED_NONCE = 0x80,
  TERMINAL_MAPPING_KEY = 0x81,
  CARD_MAPPING_KEY = 0x82,
  TERMINAL_KEY = 0x83,
  CARD_KEY = 0x84,
  TERMINAL_TOKEN = 0x85,
  CARD_TOKEN = 0x86,
  CURRENT_CAR = 0x87,
  CHAT = 0x7F4C
};

enum { UNCOMPRESSED = 0x04, KEY_BYTES = 1 + PACE_POINT_BYTES, MAX_CHAT = 64, MAX_NONCE = 128 };
enum { APDU_HEADER = 5, SW_CHAIN_PENDING = 0x6883 };

typedef struct {
  pace_position position;
  pace_suite suite;
  uint8_t password_reference;
  uint8_t flags;
  uint8_t resent;
  uint8_t chat_length;
  uint8_t nonce_length;
  pace_keys keys; /* Until the nonce is known, `encryption` is the password's key. */
  uint8_t our_key[KEY_BYTES];
  uint8_t card_key[KEY_BYTES];
  pace_number nonce;          /* s, and then SK * s. */
  pace_number mapping_secret; /* x, and then SK * x. */
  pace_number secret;         /* SK */
  union {
    uint8_t chat[MAX_CHAT];
    uint8_t encrypted_nonce[MAX_NONCE];
    pace_multiplier multiplier;
    struct {
      pace_cmac card_token;
      pace_cmac our_token;
      pace_card_info info;
    } end;
  } work;
} handshake;

PACE_STATIC_ASSERT(handshake_fits, sizeof(handshake) <= sizeof(pace_handshake));

static const pace_curve *curve_of(const handshake *h) { return pace_curve_of(h->suite.curve); }

/* ---- Messages ---- */

/* Writes the header and Lc. Returns the place for the data, or null if they and `le` do not fit. */
static uint8_t *begin_command(pace_message *message, uint32_t header, size_t length, size_t le) {
  if (APDU_HEADER + length + le > message->capacity) {
    return NULL;
  }
  message->length = APDU_HEADER + length + le;
  pace_store_be32(message->bytes, header);
  message->bytes[4] = (uint8_t)length;
  return message->bytes + APDU_HEADER;
}

/* GENERAL AUTHENTICATE with one object, or with none. All but the token's are chained. */
static pace_status authenticate(pace_message *message, uint8_t tag, const uint8_t *value,
                                size_t length) {
  size_t objects = length > 0 ? 2 + length : 0;
  uint8_t *out =
      begin_command(message, tag == TERMINAL_TOKEN ? 0x00860000 : 0x10860000, 2 + objects, 1);
  if (out == NULL) {
    return PACE_E_BUFFER_TOO_SMALL;
  }
  out = pace_tlv_put_header(out, DYNAMIC_DATA, objects);
  if (length > 0) {
    out = pace_tlv_put(out, tag, value, length);
  }
  *out = 0;
  return PACE_SEND;
}

/* Judges the answer to GENERAL AUTHENTICATE, and finds the object that it must have. */
static pace_status read_answer(const handshake *h, const pace_message *message, uint32_t tag,
                               pace_span *objects, pace_span *value) {
  value->bytes = NULL;
  value->length = 0;
  if (message->length < 2) {
    return PACE_E_MALFORMED;
  }
  if (pace_status_word(message) != PACE_SW_OK) {
    return pace_refusal(message, tag == CARD_TOKEN ? PACE_AT_TOKEN : PACE_AT_KEY_EXCHANGE,
                        h->password_reference);
  }
  pace_span data = {message->bytes, message->length - 2};
  int found = pace_tlv_take(&data, objects) == DYNAMIC_DATA && data.length == 0 &&
              pace_tlv_find(objects, tag, value) == 1;
  return found ? PACE_OK : PACE_E_MALFORMED;
}

static pace_status receive_key(handshake *h, const pace_message *message, uint32_t tag) {
  pace_span objects;
  pace_span key;
  pace_status status = read_answer(h, message, tag, &objects, &key);
  if (status != PACE_OK) {
    return status;
  }
  if (key.length != KEY_BYTES || key.bytes[0] != UNCOMPRESSED) {
    return PACE_E_BAD_KEY;
  }
  pace_move(h->card_key, key.bytes, KEY_BYTES);
  int valid = !pace_equal(h->card_key, h->our_key, KEY_BYTES) &&
              pace_point_decode(h->work.multiplier.multiples, h->card_key + 1, curve_of(h));
  return valid ? PACE_AGAIN : PACE_E_BAD_KEY;
}

static pace_status send_key(handshake *h, pace_message *message, uint8_t tag) {
  h->our_key[0] = UNCOMPRESSED;
  /* Infinity means that the card chose Y and s with s * G + x * Y = 0. */
  if (!pace_point_encode(h->our_key + 1, &h->work.multiplier.sum, curve_of(h))) {
    return PACE_E_BAD_KEY;
  }
  return authenticate(message, tag, h->our_key, KEY_BYTES);
}

/* 4.4.3.4: a token is the MAC of 7F49 {OID, key}. */
static void begin_token(pace_cmac *cmac, const pace_aes *aes, uint8_t cipher,
                        const uint8_t key[KEY_BYTES]) {
  uint8_t header[3 + 2 + PACE_OID_BYTES + 2];
  header[0] = 0x7F;
  uint8_t *out = pace_tlv_put_header(header + 1, 0x49, sizeof header - 3 + KEY_BYTES);
  pace_tlv_put_header(pace_put_oid(out, 0x06, cipher), 0x86, KEY_BYTES);
  pace_wipe(cmac, sizeof *cmac);
  pace_cmac_update(cmac, aes, header, sizeof header);
  pace_cmac_update(cmac, aes, key, KEY_BYTES);
}

/* ---- Stages, in their order ---- */

static pace_status send_set_at(void *context, pace_message *message, unsigned round) {
  const handshake *h = context;
  (void)round;
  uint8_t *out = begin_command(message, 0x0022C1A4, 2U + PACE_OID_BYTES + 6 + h->chat_length, 0);
  if (out == NULL) {
    return PACE_E_BUFFER_TOO_SMALL;
  }
  out = pace_put_oid(out, 0x80, h->suite.cipher);
  out = pace_tlv_put(out, 0x83, &h->password_reference, 1);
  pace_move(out, h->work.chat, h->chat_length);
  pace_tlv_put(out + h->chat_length, 0x84, &h->suite.curve, 1);
  return PACE_SEND;
}

static pace_status ask_for_nonce(void *context, pace_message *message, unsigned round) {
  handshake *h = context;
  if (message->length < 2) {
    return PACE_E_MALFORMED;
  }
  unsigned status = pace_status_word(message);
  /* Some cards refuse one command after an abandoned handshake. This stage then runs again. */
  if (status == SW_CHAIN_PENDING && !h->resent) {
    h->resent = 1;
    h->position.stage--;
    return send_set_at(h, message, round);
  }
  int tries_needed = h->flags & PACE_ALLOW_LAST_TRY ? 1 : 2;
  if (status != PACE_SW_OK && pace_tries_left(message) < tries_needed) {
    return pace_refusal(message, PACE_AT_SET_AT, h->password_reference);
  }
  return authenticate(message, 0, NULL, 0);
}

static pace_status receive_nonce(void *context, pace_message *message, unsigned round) {
  handshake *h = context;
  pace_span objects;
  pace_span nonce;
  (void)round;
  pace_status status = read_answer(h, message, ENCRYPTED_NONCE, &objects, &nonce);
  if (status != PACE_OK) {
    return status;
  }
  if (nonce.length == 0 || nonce.length > MAX_NONCE || nonce.length % PACE_BLOCK != 0) {
    return PACE_E_MALFORMED;
  }
  pace_move(h->work.encrypted_nonce, nonce.bytes, nonce.length);
  h->nonce_length = (uint8_t)nonce.length;
  return PACE_AGAIN;
}

static void decrypt_nonce_block(uint8_t block[PACE_BLOCK], const handshake *h, size_t offset) {
  const uint8_t *encrypted = h->work.encrypted_nonce + offset;
  pace_aes aes;
  pace_aes_expand(&aes, h->keys.encryption, h->keys.length);
  pace_move(block, encrypted, PACE_BLOCK);
  pace_aes_decrypt(&aes, block);
  if (offset > 0) {
    pace_xor(block, encrypted - PACE_BLOCK, PACE_BLOCK);
  }
}

static pace_status decrypt_nonce(void *context, pace_message *message, unsigned round) {
  handshake *h = context;
  size_t offset = (size_t)round * PACE_BLOCK;
  uint8_t block[PACE_BLOCK];
  (void)message;
  decrypt_nonce_block(block, h, offset);
  pace_scalar_append(h->nonce, block, curve_of(h));
  if (offset + PACE_BLOCK < h->nonce_length) {
    return PACE_REPEAT;
  }
  pace_wipe(h->keys.encryption, sizeof h->keys.encryption);
  return PACE_AGAIN;
}

static pace_status compute_mapping_key(void *context, pace_message *message, unsigned round) {
  handshake *h = context;
  (void)message;
  return pace_multiply_round(&h->work.multiplier, h->mapping_secret, NULL, curve_of(h), round);
}

static pace_status send_mapping_key(void *context, pace_message *message, unsigned round) {
  (void)round;
  return send_key(context, message, TERMINAL_MAPPING_KEY);
}

static pace_status receive_mapping_key(void *context, pace_message *message, unsigned round) {
  handshake *h = context;
  (void)round;
  pace_scalar_multiply(h->nonce, h->nonce, h->secret, curve_of(h));
  pace_scalar_multiply(h->mapping_secret, h->mapping_secret, h->secret, curve_of(h));
  return receive_key(h, message, CARD_MAPPING_KEY);
}

static pace_status tabulate_card_key(void *context, pace_message *message, unsigned round) {
  handshake *h = context;
  (void)message;
  return pace_multiples_round(&h->work.multiplier, curve_of(h), round);
}

static pace_status compute_ephemeral_key(void *context, pace_message *message, unsigned round) {
  handshake *h = context;
  (void)message;
  return pace_multiply_round(&h->work.multiplier, h->nonce, h->mapping_secret, curve_of(h), round);
}

static pace_status send_ephemeral_key(void *context, pace_message *message, unsigned round) {
  handshake *h = context;
  (void)round;
  pace_wipe(h->nonce, sizeof h->nonce);
  pace_wipe(h->mapping_secret, sizeof h->mapping_secret);
  return send_key(h, message, TERMINAL_KEY);
}

static pace_status receive_ephemeral_key(void *context, pace_message *message, unsigned round) {
  (void)round;
  return receive_key(context, message, CARD_KEY);
}

static pace_status compute_shared_point(void *context, pace_message *message, unsigned round) {
  handshake *h = context;
  (void)message;
  return pace_multiply_round(&h->work.multiplier, NULL, h->secret, curve_of(h), round);
}

static pace_status derive_keys(void *context, pace_message *message, unsigned round) {
  handshake *h = context;
  pace_keys *keys = &h->keys;
  uint8_t *shared = (uint8_t *)h->work.multiplier.multiples; /* The table has served. */
  (void)message;
  if (round == 0) {
    int finite = pace_point_encode(shared, &h->work.multiplier.sum, curve_of(h));
    return finite ? PACE_REPEAT : PACE_E_BAD_KEY;
  }
  pace_derive_key(keys->encryption, keys->length, shared, PACE_NUMBER_BYTES, PACE_KEY_ENCRYPTION);
  pace_derive_key(keys->mac, keys->length, shared, PACE_NUMBER_BYTES, PACE_KEY_MAC);
  pace_wipe(h->secret, sizeof h->secret);
  pace_wipe(&h->work.multiplier.sum, sizeof h->work.multiplier.sum);
  pace_wipe(shared, PACE_POINT_BYTES);
  return PACE_AGAIN;
}

static pace_status send_token(void *context, pace_message *message, unsigned round) {
  handshake *h = context;
  pace_aes aes;
  pace_aes_expand(&aes, h->keys.mac, h->keys.length);
  if (round == 0) {
    begin_token(&h->work.end.card_token, &aes, h->suite.cipher, h->our_key);
    return PACE_REPEAT;
  }
  if (round == 1) {
    begin_token(&h->work.end.our_token, &aes, h->suite.cipher, h->card_key);
    return PACE_REPEAT;
  }
  pace_cmac_finish(&h->work.end.card_token, &aes);
  pace_cmac_finish(&h->work.end.our_token, &aes);
  return authenticate(message, TERMINAL_TOKEN, h->work.end.our_token.block, PACE_MAC_BYTES);
}

static pace_status receive_token(void *context, pace_message *message, unsigned round) {
  handshake *h = context;
  pace_card_info *info = &h->work.end.info;
  pace_span objects;
  pace_span value;
  (void)round;
  pace_status status = read_answer(h, message, CARD_TOKEN, &objects, &value);
  if (status != PACE_OK) {
    return status;
  }
  if (value.length != PACE_MAC_BYTES) {
    return PACE_E_MALFORMED;
  }
  if (!pace_equal(value.bytes, h->work.end.card_token.block, PACE_MAC_BYTES)) {
    return PACE_E_NOT_AUTHENTIC;
  }
  pace_wipe(info, sizeof *info);
  pace_move(info->id_picc, h->card_key + 1, sizeof info->id_picc);
  for (uint32_t i = 0; i < PACE_COUNT(info->car); i++) {
    if (pace_tlv_find(&objects, CURRENT_CAR + i, &value) == 1) {
      if (value.length > sizeof info->car[i]) {
        return PACE_E_MALFORMED;
      }
      pace_move(info->car[i], value.bytes, value.length);
      info->car_length[i] = (uint8_t)value.length;
    }
  }
  return PACE_OK;
}

static const pace_stage stages[] = {
    send_set_at,          ask_for_nonce,         receive_nonce,
    decrypt_nonce,        compute_mapping_key,   send_mapping_key,
    receive_mapping_key,  tabulate_card_key,     compute_ephemeral_key,
    send_ephemeral_key,   receive_ephemeral_key, tabulate_card_key,
    compute_shared_point, derive_keys,           send_token,
    receive_token,
};

static const pace_protocol protocol = {
    .tag = 0x50414345,
    .stages = stages,
    .stage_count = PACE_COUNT(stages),
    .context_size = sizeof(pace_handshake),
    .stack_size = 768,
};

/* ---- The public functions ---- */

static int is_chat_or_none(const uint8_t *chat, size_t length) {
  pace_span rest = {chat, length};
  pace_span value;
  return length == 0 || (chat != NULL && length <= MAX_CHAT &&
                         pace_tlv_take(&rest, &value) == CHAT && rest.length == 0);
}

static pace_status take_options(handshake *h, const pace_options *options) {
  if (options == NULL || options->password == NULL || options->random == NULL ||
      (options->flags & ~PACE_ALLOW_LAST_TRY) != 0 ||
      !is_chat_or_none(options->chat, options->chat_length)) {
    return PACE_E_ARGUMENT;
  }
  h->suite.curve = options->suite.curve;
  h->suite.cipher = options->suite.cipher;
  h->password_reference = options->password_reference;
  h->flags = options->flags;
  h->chat_length = (uint8_t)options->chat_length;
  pace_move(h->work.chat, options->chat, options->chat_length);
  h->keys.length = (uint8_t)pace_key_length(h->suite.cipher);
  const pace_curve *curve = curve_of(h);
  if (curve == NULL || h->keys.length == 0) {
    return PACE_E_NO_USABLE_SUITE;
  }
  pace_status status = pace_password_key(h->keys.encryption, h->keys.length, options);
  if (status == PACE_OK) {
    status = pace_scalar_draw(h->mapping_secret, options->random, options->random_state, curve);
  }
  if (status == PACE_OK) {
    status = pace_scalar_draw(h->secret, options->random, options->random_state, curve);
  }
  return status;
}

pace_status pace_handshake_start(pace_handshake *context, size_t size,
                                 const pace_options *options) {
  pace_status status = pace_engine_start(&protocol, context, size);
  if (status != PACE_OK) {
    return status;
  }
  return pace_engine_leave(&protocol, context, take_options((handshake *)context, options));
}

pace_status pace_handshake_step(pace_handshake *context, pace_message *message) {
  return pace_engine_step(&protocol, context, message);
}

pace_status pace_handshake_finish(pace_handshake *context, pace_channel *channel, size_t size,
                                  pace_card_info *info) {
  const handshake *h = (const handshake *)context;
  if (h == NULL) {
    return PACE_E_ARGUMENT;
  }
  pace_status status = pace_engine_is_at(&protocol, h, PACE_COUNT(stages))
                           ? pace_channel_open(channel, size, &h->keys)
                           : PACE_E_STATE;
  if (status == PACE_OK) {
    if (info != NULL) {
      pace_move(info, &h->work.end.info, sizeof *info);
    }
    pace_wipe(context, sizeof *context);
  }
  return pace_engine_leave(&protocol, context, status);
}
