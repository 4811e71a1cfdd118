#include "eid/password.h"

#include "eid/kdf.h"
#include "eid/tlv.h"

enum {
  SW_DEACTIVATED = 0x6283,
  SW_AUTHENTICATION_FAILED = 0x6300,
  SW_TRIES_LEFT = 0x63C0,
  SW_METHOD_BLOCKED = 0x6983,
  SW_REFERENCE_UNUSABLE = 0x6984,
  SW_CONDITIONS_NOT_MET = 0x6985,
  SW_WRONG_DATA = 0x6A80
};

enum { MIN_DIGITS = 4, MAX_DIGITS = 16, MIN_MRZ = 24, MRZ_DATES = 14 };

/* 1 or 0, without a branch. */
static uint32_t within(uint32_t character, uint32_t first, uint32_t last) {
  return ~((character - first) | (last - character)) >> 31;
}

static int is_well_formed(const uint8_t *password, size_t length, unsigned reference) {
  int is_code = reference >= PACE_CAN && reference <= PACE_PUK;
  if (length < (is_code ? MIN_DIGITS : 1) || length > (is_code ? MAX_DIGITS : PACE_MAX_SECRET) ||
      (reference == PACE_MRZ && length < MIN_MRZ)) {
    return 0;
  }
  uint32_t valid = 1;
  for (size_t i = 0; i < length; i++) {
    uint32_t allowed = within(password[i], '0', '9');
    if (reference == PACE_MRZ) {
      allowed |= within(password[i], '<', '<');
      allowed |= i + MRZ_DATES + 1 < length ? within(password[i], 'A', 'Z') : 0;
    } else if (!is_code) {
      allowed = within(password[i], ' ', '~');
    }
    valid &= allowed;
  }
  return (int)valid;
}

pace_status pace_password_key(uint8_t *key, size_t key_length, const pace_options *options) {
  const uint8_t *secret = options->password;
  size_t length = options->password_length;
  uint8_t digest[PACE_SHA1_BYTES];
  if (!is_well_formed(secret, length, options->password_reference)) {
    return PACE_E_PASSWORD_FORMAT;
  }
  if (options->password_reference == PACE_MRZ) {
    pace_hash_mrz(digest, secret, length);
    secret = digest;
    length = sizeof digest;
  }
  pace_derive_key(key, key_length, secret, length, PACE_KEY_PASSWORD);
  return PACE_OK;
}

int pace_tries_left(const pace_message *response) {
  if (response == NULL || response->bytes == NULL || response->length < 2 ||
      response->length > response->capacity) {
    return -1;
  }
  unsigned status = pace_status_word(response);
  return (status & 0xFFF0) == SW_TRIES_LEFT ? (int)(status & 0xF) : -1;
}

pace_status pace_refusal(const pace_message *response, pace_moment moment, unsigned reference) {
  unsigned status = pace_status_word(response);
  int tries = pace_tries_left(response);
  int has_counter = reference != PACE_MRZ && reference != PACE_CAN;
  if (moment == PACE_AT_TOKEN &&
      (tries >= 0 || status == SW_AUTHENTICATION_FAILED || status == SW_WRONG_DATA)) {
    return PACE_E_WRONG_PASSWORD;
  }
  if (tries == 0 || status == SW_METHOD_BLOCKED) {
    return PACE_E_PASSWORD_BLOCKED;
  }
  if (tries == 1 || (status == SW_CONDITIONS_NOT_MET && has_counter && moment != PACE_AT_SET_AT)) {
    return PACE_E_PASSWORD_SUSPENDED;
  }
  if (status == SW_DEACTIVATED || (status == SW_REFERENCE_UNUSABLE && has_counter)) {
    return PACE_E_PASSWORD_DEACTIVATED;
  }
  return PACE_E_REFUSED;
}
