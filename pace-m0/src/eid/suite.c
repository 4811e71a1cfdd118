#include "eid/suite.h"

#include "eid/tlv.h"

enum { INTEGER = 0x02, OID = 0x06, SEQUENCE = 0x30, SET = 0x31, DISCRETIONARY_DATA = 0x53 };
enum { ID_PACE_BYTES = 8, VERSION = 2 };

/* id-PACE, and the arc of ECDH with Generic Mapping. */
static const uint8_t id_pace_ecdh_gm[PACE_OID_BYTES - 1] = {4, 0, 0x7F, 0, 7, 2, 2, 4, 2};

const pace_curve *pace_curve_of(unsigned parameter_id) {
#if PACE_WITH_BRAINPOOL_P256R1
  if (parameter_id == PACE_BRAINPOOL_P256R1) {
    return &pace_brainpool_p256r1;
  }
#endif
#if PACE_WITH_P256
  if (parameter_id == PACE_P256) {
    return &pace_p256;
  }
#endif
  return NULL;
}

size_t pace_key_length(unsigned cipher) {
  int present = (PACE_WITH_AES128 && cipher == PACE_AES128) ||
                (PACE_WITH_AES192 && cipher == PACE_AES192) ||
                (PACE_WITH_AES256 && cipher == PACE_AES256);
  return present ? 8 * cipher : 0;
}

uint8_t *pace_put_oid(uint8_t *out, uint8_t tag, uint8_t cipher) {
  out = pace_tlv_put_header(out, tag, PACE_OID_BYTES);
  pace_move(out, id_pace_ecdh_gm, sizeof id_pace_ecdh_gm);
  out[PACE_OID_BYTES - 1] = cipher;
  return out + PACE_OID_BYTES;
}

/* 0, which is neither a version nor a curve, unless the next field is an INTEGER of one byte. */
static uint8_t take_small_integer(pace_span *fields) {
  pace_span value;
  return pace_tlv_take(fields, &value) == INTEGER && value.length == 1 ? value.bytes[0] : 0;
}

/* Takes the SecurityInfo for `best` if it is usable and better. Returns whether it is about PACE.
 */
static int consider(pace_suite *best, pace_span *fields) {
  pace_span oid;
  if (pace_tlv_take(fields, &oid) != OID || oid.length < ID_PACE_BYTES ||
      !pace_equal(oid.bytes, id_pace_ecdh_gm, ID_PACE_BYTES)) {
    return 0;
  }
  if (oid.length == PACE_OID_BYTES && oid.bytes[ID_PACE_BYTES] == id_pace_ecdh_gm[ID_PACE_BYTES] &&
      take_small_integer(fields) == VERSION) {
    uint8_t cipher = oid.bytes[PACE_OID_BYTES - 1];
    uint8_t curve = take_small_integer(fields);
    if (pace_curve_of(curve) != NULL && pace_key_length(cipher) > pace_key_length(best->cipher)) {
      best->curve = curve;
      best->cipher = cipher;
    }
  }
  return 1;
}

pace_status pace_choose_suite(pace_suite *suite, const uint8_t *card_access, size_t length) {
  if (suite == NULL || card_access == NULL) {
    return PACE_E_ARGUMENT;
  }
  suite->curve = suite->cipher = 0;

  /* Real cards put padding or junk after the SET, some wrap it, and some write a SEQUENCE. */
  pace_span file = {card_access, length};
  pace_span entries;
  uint32_t tag = pace_tlv_take(&file, &entries);
  if (tag == DISCRETIONARY_DATA) {
    tag = pace_tlv_take(&entries, &entries);
  }
  if (tag != SET && tag != SEQUENCE) {
    return PACE_E_MALFORMED;
  }
  int mentions_pace = 0;
  while (entries.length > 0) {
    pace_span fields;
    tag = pace_tlv_take(&entries, &fields);
    if (tag == 0) {
      suite->curve = suite->cipher = 0;
      return PACE_E_MALFORMED;
    }
    mentions_pace |= tag == SEQUENCE && consider(suite, &fields);
  }
  if (suite->cipher == 0) {
    return mentions_pace ? PACE_E_NO_USABLE_SUITE : PACE_E_NO_PACE;
  }
  return PACE_OK;
}
