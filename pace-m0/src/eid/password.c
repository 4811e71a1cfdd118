#include "eid/password.h"

#include "eid/kdf.h"

enum { MIN_DIGITS = 4, MAX_DIGITS = 16, MIN_MRZ = 24, MRZ_DATES = 14 };

/* 1 or 0, without a branch. */
static uint32_t within(uint32_t character, uint32_t first, uint32_t last) {
  return ~((character - first) | (last - character)) >> 31;
}

int pace_password_is_well_formed(const pace_options *options) {
  const uint8_t *password = options->password;
  size_t length = options->password_length;
  unsigned reference = options->password_reference;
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

void pace_password_key(uint8_t *key, size_t key_length, const pace_options *options) {
  const uint8_t *secret = options->password;
  size_t length = options->password_length;
  uint8_t digest[PACE_SHA1_BYTES];
  if (options->password_reference == PACE_MRZ) {
    pace_hash_mrz(digest, secret, length);
    secret = digest;
    length = sizeof digest;
  }
  pace_derive_key(key, key_length, secret, length, PACE_KEY_PASSWORD);
}
