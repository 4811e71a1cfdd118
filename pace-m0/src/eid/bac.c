/* Basic Access Control (ICAO Doc 9303 part 11, 4.3), as stages of the step engine. */
#include "eid/channel.h"
#include "eid/exchange.h"
#include "eid/kdf.h"
#include "eid/password.h"

enum { NONCE = 8, KEY = 16, CRYPTOGRAM = 2 * NONCE + KEY, SEALED = CRYPTOGRAM + PACE_MAC_BYTES };
enum { SW_WRONG_LENGTH = 0x6700, SW_ACCESS_DENIED = 0x6982, SW1_OTHER_LENGTH = 0x6C };

/* What either side encrypts. */
typedef struct {
  uint8_t own_nonce[NONCE];
  uint8_t other_nonce[NONCE];
  uint8_t key[KEY];
} share;

typedef struct {
  pace_position position;
  pace_keys keys; /* The document's, and then the session's. */
  share ours;
  uint8_t sealed[SEALED]; /* Our cryptogram and its MAC, and then the card's. */
  uint8_t resent;
} bac;

PACE_STATIC_ASSERT(bac_fits, sizeof(bac) <= sizeof(pace_bac));

static void derive_keys(pace_keys *keys, const uint8_t seed[KEY]) {
  keys->length = KEY;
  keys->is_des = 1;
  pace_derive_key(keys->encryption, KEY, seed, KEY, PACE_KEY_ENCRYPTION);
  pace_derive_key(keys->mac, KEY, seed, KEY, PACE_KEY_MAC);
}

static void authenticate(pace_mac *mac, const bac *b) {
  pace_cipher cipher;
  pace_cipher_expand(&cipher, &b->keys, b->keys.mac);
  pace_wipe(mac, sizeof *mac);
  pace_mac_update(mac, &cipher, b->sealed, CRYPTOGRAM);
  pace_mac_pad(mac, &cipher);
  pace_mac_finish(mac, &cipher);
}

/* From our share to `sealed`, or in place back to the card's share. */
static void run_cbc(bac *b, int encrypting) {
  uint8_t chain[PACE_BLOCK];
  pace_cipher cipher;
  pace_cipher_expand(&cipher, &b->keys, b->keys.encryption);
  pace_wipe(chain, sizeof chain);
  if (encrypting) {
    pace_cbc_encrypt(&cipher, chain, (const uint8_t *)&b->ours, b->sealed, CRYPTOGRAM);
  } else {
    pace_cbc_decrypt(&cipher, chain, b->sealed, CRYPTOGRAM);
  }
}

static pace_status send_sealed(const bac *b, pace_message *message, uint8_t le) {
  uint8_t *out = pace_begin_command(message, 0x00820000, SEALED, 1);
  if (out == NULL) {
    return PACE_E_BUFFER_TOO_SMALL;
  }
  pace_move(out, b->sealed, SEALED);
  out[SEALED] = le;
  return PACE_SEND;
}

/* ---- Stages, in their order ---- */

static pace_status ask_for_challenge(void *context, pace_message *message, unsigned round) {
  (void)context;
  (void)round;
  uint8_t *after = pace_begin_command(message, 0x00840000, 0, 0);
  if (after == NULL) {
    return PACE_E_BUFFER_TOO_SMALL;
  }
  after[-1] = NONCE; /* Without data, the fifth byte is Le. */
  return PACE_SEND;
}

static pace_status receive_challenge(void *context, pace_message *message, unsigned round) {
  bac *b = context;
  (void)round;
  if (message->length >= 2 && pace_status_word(message) != PACE_SW_OK) {
    return PACE_E_REFUSED;
  }
  if (message->length != NONCE + 2) {
    return PACE_E_MALFORMED;
  }
  pace_move(b->ours.other_nonce, message->bytes, NONCE);
  run_cbc(b, 1);
  return PACE_AGAIN;
}

static pace_status send_answer(void *context, pace_message *message, unsigned round) {
  bac *b = context;
  pace_mac mac;
  (void)round;
  authenticate(&mac, b);
  pace_move(b->sealed + CRYPTOGRAM, mac.block, PACE_MAC_BYTES);
  return send_sealed(b, message, SEALED);
}

static pace_status receive_answer(void *context, pace_message *message, unsigned round) {
  bac *b = context;
  pace_mac mac;
  (void)round;
  if (message->length < 2) {
    return PACE_E_MALFORMED;
  }
  unsigned status = pace_status_word(message);
  /* Some passports refuse the exact Le of the standard and take only 00. An MRZ has no counter. */
  if (!b->resent && (status == SW_WRONG_LENGTH || status >> 8 == SW1_OTHER_LENGTH)) {
    b->resent = 1;
    b->position.stage--; /* So this stage runs again. */
    return send_sealed(b, message, 0);
  }
  if (status != PACE_SW_OK) {
    int rejected = pace_tries_left(message) >= 0 || status == PACE_SW_AUTHENTICATION_FAILED ||
                   status == SW_ACCESS_DENIED || status == PACE_SW_WRONG_DATA;
    return rejected ? PACE_E_WRONG_PASSWORD : PACE_E_REFUSED;
  }
  if (message->length != SEALED + 2) {
    return PACE_E_MALFORMED;
  }
  pace_move(b->sealed, message->bytes, SEALED);
  authenticate(&mac, b);
  int authentic = (int)pace_equal(mac.block, b->sealed + CRYPTOGRAM, PACE_MAC_BYTES);
  return authentic ? PACE_AGAIN : PACE_E_NOT_AUTHENTIC;
}

static pace_status open_answer(void *context, pace_message *message, unsigned round) {
  (void)message;
  (void)round;
  run_cbc(context, 0);
  return PACE_AGAIN;
}

static pace_status agree_on_keys(void *context, pace_message *message, unsigned round) {
  bac *b = context;
  share *theirs = (share *)b->sealed;
  (void)message;
  (void)round;
  /* The last test catches a card that sent our own nonce back, and then our own message. */
  if (!(pace_equal(theirs->own_nonce, b->ours.other_nonce, NONCE) &
        pace_equal(theirs->other_nonce, b->ours.own_nonce, NONCE) &
        (pace_equal(b->ours.own_nonce, b->ours.other_nonce, NONCE) ^ 1))) {
    return PACE_E_NOT_AUTHENTIC;
  }
  pace_xor(theirs->key, b->ours.key, KEY);
  derive_keys(&b->keys, theirs->key);
  return PACE_OK;
}

static const pace_stage stages[] = {
    ask_for_challenge, receive_challenge, send_answer, receive_answer, open_answer, agree_on_keys,
};

static const pace_protocol protocol = {
    .tag = 0x42414321,
    .stages = PACE_WITH_BAC ? stages : NULL,
    .stage_count = PACE_WITH_BAC ? PACE_COUNT(stages) : 0,
    .context_size = sizeof(pace_bac),
    .stack_size = 576,
};

/* ---- The public functions ---- */

static pace_status take_options(bac *b, const pace_options *options) {
  uint8_t digest[PACE_SHA1_BYTES];
  if (options == NULL || options->password == NULL || options->random == NULL ||
      options->password_reference != PACE_MRZ || options->flags != 0 || options->chat_length != 0) {
    return PACE_E_ARGUMENT;
  }
  if (!pace_password_is_well_formed(options)) {
    return PACE_E_PASSWORD_FORMAT;
  }
  if (options->random(options->random_state, b->ours.own_nonce, NONCE) != 0 ||
      options->random(options->random_state, b->ours.key, KEY) != 0) {
    return PACE_E_RANDOM;
  }
  pace_hash_mrz(digest, options->password, options->password_length);
  derive_keys(&b->keys, digest);
  pace_wipe(digest, sizeof digest);
  return PACE_OK;
}

pace_status pace_bac_start(pace_bac *context, size_t size, const pace_options *options) {
  pace_status status = pace_engine_start(&protocol, context, size);
  if (status != PACE_OK) {
    return status;
  }
  status = PACE_WITH_BAC ? take_options((bac *)context, options) : PACE_E_NO_USABLE_SUITE;
  return pace_engine_leave(&protocol, context, status);
}

pace_status pace_bac_step(pace_bac *context, pace_message *message) {
  return pace_engine_step(&protocol, context, message);
}

pace_status pace_bac_finish(pace_bac *context, pace_channel *channel, size_t size) {
  bac *b = (bac *)context;
  if (b == NULL) {
    return PACE_E_ARGUMENT;
  }
  pace_status status = pace_engine_is_at(&protocol, b, PACE_COUNT(stages))
                           ? pace_channel_open(channel, size, &b->keys)
                           : PACE_E_STATE;
  if (status == PACE_OK) {
    /* The counter is the low half of the card's nonce, and then that of ours. */
    uint8_t *counter = b->sealed;
    pace_move(counter, b->ours.other_nonce + NONCE / 2, NONCE / 2);
    pace_move(counter + NONCE / 2, b->ours.own_nonce + NONCE / 2, NONCE / 2);
    pace_channel_set_counter(channel, counter);
    pace_wipe(context, sizeof *context);
  }
  return pace_engine_leave(&protocol, context, status);
}
