#include "eid/suite.h"

enum { INTEGER = 0x02, OID = 0x06, SEQUENCE = 0x30, SET = 0x31, DISCRETIONARY_DATA = 0x53 };
enum { ECDH_GM = 2, ECDH_IM = 4, VERSION = 2, MAX_INTEGER_BYTES = 4, MAX_PACE_ENTRIES = 256 };

static const uint8_t id_pace[PACE_OID_BYTES - 2] = {4, 0, 0x7F, 0, 7, 2, 2, 4};

/* Sets of small numbers, as bits. */
enum {
  SMALL_CURVES = PACE_WITH_P256 << PACE_P256 | PACE_WITH_BRAINPOOL_P256R1 << PACE_BRAINPOOL_P256R1,
  LARGE_CURVES = PACE_WITH_P384 << PACE_P384 | PACE_WITH_BRAINPOOL_P384R1 << PACE_BRAINPOOL_P384R1,
  CIPHERS = PACE_WITH_3DES << PACE_3DES | PACE_WITH_AES128 << PACE_AES128 |
            PACE_WITH_AES192 << PACE_AES192 | PACE_WITH_AES256 << PACE_AES256,
  MAPPED_CIPHERS = PACE_WITH_GENERIC_MAPPING * CIPHERS | PACE_WITH_INTEGRATED_MAPPING * CIPHERS
                                                             << PACE_INTEGRATED_MAPPING
};

static int is_in(uint32_t set, unsigned member) { return member < 32 && (set >> member & 1); }

size_t pace_key_length(const pace_suite *suite) {
  unsigned cipher = pace_cipher_of(suite);
  if (!is_in(MAPPED_CIPHERS, suite->cipher)) {
    return 0;
  }
  return cipher == PACE_3DES ? 16 : 8 * cipher;
}

uint8_t *pace_put_oid(uint8_t *out, uint8_t tag, const pace_suite *suite) {
  out = pace_tlv_put_header(out, tag, PACE_OID_BYTES);
  pace_move(out, id_pace, sizeof id_pace);
  out += sizeof id_pace;
  *out++ = pace_is_integrated(suite) ? ECDH_IM : ECDH_GM;
  *out++ = (uint8_t)pace_cipher_of(suite);
  return out;
}

/* 0, which is neither a version nor a curve, unless the next field is an INTEGER that fits a byte.
 */
static uint8_t take_small_integer(pace_span *fields) {
  pace_span value;
  uint32_t number = 0;
  if (pace_tlv_take_next(fields, &value) == INTEGER && value.length <= MAX_INTEGER_BYTES) {
    for (size_t i = 0; i < value.length; i++) {
      number = number << 8 | value.bytes[i];
    }
  }
  return number <= UINT8_MAX ? (uint8_t)number : 0;
}

/* One field for each criterion, the weightiest first. */
static unsigned rank(const pace_suite *suite) {
  unsigned cipher = pace_cipher_of(suite);
  return (unsigned)(cipher != PACE_3DES) << 5 | (unsigned)!pace_is_integrated(suite) << 4 |
         cipher << 1 | (PACE_HAS_384_BITS & (unsigned)pace_is_large(suite->curve));
}

void pace_choice_consider(pace_choice *choice, pace_span *fields) {
  pace_span oid;
  if (pace_tlv_take_next(fields, &oid) != OID || oid.length < sizeof id_pace ||
      !pace_equal(oid.bytes, id_pace, sizeof id_pace) || choice->pace_entries > MAX_PACE_ENTRIES) {
    return;
  }
  choice->pace_entries++;
  if (oid.length != PACE_OID_BYTES || oid.bytes[sizeof id_pace + 1] > PACE_AES256 ||
      take_small_integer(fields) != VERSION) {
    return;
  }
  pace_suite offer = {take_small_integer(fields), oid.bytes[sizeof id_pace + 1]};
  if (oid.bytes[sizeof id_pace] == ECDH_IM && choice->extras & PACE_INTEGRATED_MAPPING) {
    offer.cipher |= PACE_INTEGRATED_MAPPING;
  } else if (oid.bytes[sizeof id_pace] != ECDH_GM) {
    return;
  }
  uint32_t curves = choice->extras & PACE_LARGE_CURVES ? SMALL_CURVES + LARGE_CURVES : SMALL_CURVES;
  if (is_in(curves, offer.curve) && pace_key_length(&offer) > 0 &&
      (choice->best.cipher == 0 || rank(&offer) > rank(&choice->best))) {
    choice->best.curve = offer.curve;
    choice->best.cipher = offer.cipher;
  }
}

/* Damage hides the entries behind it, but the suites in front of it can still be run. */
pace_status pace_choice_result(const pace_choice *choice, int damaged, pace_suite *suite) {
  suite->curve = suite->cipher = 0;
  if (choice->pace_entries == 0) {
    return damaged ? PACE_E_MALFORMED : PACE_E_NO_PACE;
  }
  if (choice->pace_entries > MAX_PACE_ENTRIES) {
    return PACE_E_MALFORMED;
  }
  suite->curve = choice->best.curve;
  suite->cipher = choice->best.cipher;
  return suite->cipher == 0 ? PACE_E_NO_USABLE_SUITE : PACE_OK;
}

pace_status pace_choose_wider_suite(pace_suite *suite, const uint8_t *card_access, size_t length,
                                    unsigned extras) {
  if (suite == NULL || card_access == NULL ||
      (extras & ~(unsigned)(PACE_INTEGRATED_MAPPING | PACE_LARGE_CURVES)) != 0) {
    return PACE_E_ARGUMENT;
  }
  pace_choice choice;
  pace_wipe(&choice, sizeof choice);
  choice.extras = (uint8_t)extras;

  /* Real cards put padding or junk after the SET, some wrap it, and some write a SEQUENCE. */
  pace_span file = {card_access, length};
  pace_span entries;
  uint32_t tag = pace_tlv_take(&file, &entries);
  if (tag == DISCRETIONARY_DATA) {
    tag = pace_tlv_take_next(&entries, &entries);
  }
  int damaged = tag != SET && tag != SEQUENCE;
  while (!damaged && pace_tlv_has_next(&entries)) {
    pace_span fields;
    tag = pace_tlv_take(&entries, &fields);
    damaged = tag == 0;
    if (tag == SEQUENCE) {
      pace_choice_consider(&choice, &fields);
    }
  }
  return pace_choice_result(&choice, damaged, suite);
}

pace_status pace_choose_suite(pace_suite *suite, const uint8_t *card_access, size_t length) {
  return pace_choose_wider_suite(suite, card_access, length, 0);
}
