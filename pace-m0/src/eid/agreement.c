/* The key agreement on the mapped generator, and the tokens (ICAO Doc 9303 part 11, 4.4.3). */
#include "eid/handshake.h"
#include "eid/kdf.h"

/* Turns the multiplier's sum into `our_key`. Returns 0 for infinity. */
int pace_agreement_encode_key(pace_run *h) {
  h->our_key[0] = PACE_UNCOMPRESSED;
  return pace_point_encode(h->our_key + 1, &h->work.multiplier.sum, pace_curve_in(h));
}

/* Checks a key of the card, and makes it the first entry of the multiplier's table. */
pace_status pace_agreement_take_key(pace_run *h, const pace_message *message, uint32_t tag) {
  pace_span key;
  pace_status status = pace_receive_object(&h->exchange, message, tag, &key);
  if (status != PACE_OK) {
    return status;
  }
  if (key.length != PACE_KEY_BYTES || key.bytes[0] != PACE_UNCOMPRESSED ||
      pace_equal(key.bytes, h->our_key, PACE_KEY_BYTES) ||
      !pace_point_decode(h->work.multiplier.multiples, key.bytes + 1, pace_curve_in(h))) {
    return PACE_E_BAD_KEY;
  }
  if (tag == PACE_TAG_CARD_KEY) {
    pace_move(h->card_key, key.bytes, PACE_KEY_BYTES);
  }
  return PACE_AGAIN;
}

pace_status pace_agreement_tabulate(void *context, pace_message *message, unsigned round) {
  pace_run *h = context;
  (void)message;
  return pace_multiples_round(&h->work.multiplier, pace_curve_in(h), round);
}

pace_status pace_agreement_compute_key(void *context, pace_message *message, unsigned round) {
  pace_run *h = context;
  if (pace_run_is_integrated(h)) {
    return pace_agreement_compute_secret(h, message, round); /* SK times the table's point. */
  }
  return pace_multiply_round(&h->work.multiplier, h->nonce, h->mapping_secret, pace_curve_in(h),
                             round);
}

pace_status pace_agreement_send_key(void *context, pace_message *message, unsigned round) {
  pace_run *h = context;
  (void)round;
  pace_wipe(h->nonce, sizeof h->nonce);
  pace_wipe(h->mapping_secret, sizeof h->mapping_secret);
  /* Infinity means that the card chose Y and s with s * G + x * Y = 0. */
  if (!pace_agreement_encode_key(h)) {
    return PACE_E_BAD_KEY;
  }
  return pace_send_object(&h->exchange, message, PACE_TAG_TERMINAL_KEY, h->our_key, PACE_KEY_BYTES);
}

pace_status pace_agreement_receive_key(void *context, pace_message *message, unsigned round) {
  (void)round;
  return pace_agreement_take_key(context, message, PACE_TAG_CARD_KEY);
}

pace_status pace_agreement_compute_secret(void *context, pace_message *message, unsigned round) {
  pace_run *h = context;
  (void)message;
  return pace_multiply_round(&h->work.multiplier, NULL, h->secret, pace_curve_in(h), round);
}

pace_status pace_agreement_derive_keys(void *context, pace_message *message, unsigned round) {
  pace_run *h = context;
  pace_keys *keys = &h->keys;
  uint8_t *shared = (uint8_t *)h->work.multiplier.multiples; /* The table has served. */
  (void)message;
  if (round == 0) {
    int finite = pace_point_encode(shared, &h->work.multiplier.sum, pace_curve_in(h));
    return finite ? PACE_REPEAT : PACE_E_BAD_KEY;
  }
  pace_derive_key(keys->encryption, keys->length, shared, PACE_NUMBER_BYTES, PACE_KEY_ENCRYPTION);
  pace_derive_key(keys->mac, keys->length, shared, PACE_NUMBER_BYTES, PACE_KEY_MAC);
  pace_wipe(h->secret, sizeof h->secret);
  pace_wipe(&h->work.multiplier.sum, sizeof h->work.multiplier.sum);
  pace_wipe(shared, PACE_POINT_BYTES);
  return PACE_AGAIN;
}

/* 4.4.3.4: a token is the MAC of 7F49 {OID, key}. */
static void begin_token(pace_mac *mac, const pace_cipher *cipher, const pace_suite *suite,
                        const uint8_t key[PACE_KEY_BYTES]) {
  uint8_t header[3 + 2 + PACE_OID_BYTES + 2];
  header[0] = 0x7F;
  uint8_t *out = pace_tlv_put_header(header + 1, 0x49, sizeof header - 3 + PACE_KEY_BYTES);
  pace_tlv_put_header(pace_put_oid(out, 0x06, suite), 0x86, PACE_KEY_BYTES);
  pace_wipe(mac, sizeof *mac);
  pace_mac_update(mac, cipher, header, sizeof header);
  pace_mac_update(mac, cipher, key, PACE_KEY_BYTES);
  if (pace_is_des(cipher->is_des)) {
    pace_mac_pad(mac, cipher);
  }
}

pace_status pace_agreement_send_token(void *context, pace_message *message, unsigned round) {
  pace_run *h = context;
  pace_cipher cipher;
  pace_cipher_expand(&cipher, &h->keys, h->keys.mac);
  if (round == 0) {
    begin_token(&h->work.end.card_token, &cipher, &h->exchange.suite, h->our_key);
    return PACE_REPEAT;
  }
  if (round == 1) {
    begin_token(&h->work.end.our_token, &cipher, &h->exchange.suite, h->card_key);
    return PACE_REPEAT;
  }
  pace_mac_finish(&h->work.end.card_token, &cipher);
  pace_mac_finish(&h->work.end.our_token, &cipher);
  return pace_send_object(&h->exchange, message, PACE_TAG_TERMINAL_TOKEN,
                          h->work.end.our_token.block, PACE_MAC_BYTES);
}

pace_status pace_agreement_receive_token(void *context, pace_message *message, unsigned round) {
  pace_run *h = context;
  pace_card_info *info = &h->work.end.info;
  pace_span objects;
  pace_span value;
  (void)round;
  pace_status status = pace_receive_objects(&h->exchange, message, &objects);
  if (status != PACE_OK) {
    return status;
  }
  if (pace_tlv_find(&objects, PACE_TAG_CARD_TOKEN, &value) != 1 || value.length != PACE_MAC_BYTES) {
    return PACE_E_MALFORMED;
  }
  if (!pace_equal(value.bytes, h->work.end.card_token.block, PACE_MAC_BYTES)) {
    return PACE_E_NOT_AUTHENTIC;
  }
  pace_wipe(info, sizeof *info);
  pace_move(info->id_picc, h->card_key + 1, sizeof info->id_picc);
  for (uint32_t i = 0; i < PACE_COUNT(info->car); i++) {
    int found = pace_tlv_find(&objects, PACE_TAG_CURRENT_CAR + i, &value);
    if (found < 0 || (found && value.length > sizeof info->car[i])) {
      return PACE_E_MALFORMED;
    }
    if (found) {
      pace_move(info->car[i], value.bytes, value.length);
      info->car_length[i] = (uint8_t)value.length;
    }
  }
  return PACE_OK;
}
