/* Key derivation (ICAO Doc 9303 part 11, 9.7). Every input fits one block of its hash. */
#ifndef PACE_KDF_H
#define PACE_KDF_H

#include "common/bytes.h"

enum { PACE_MAX_SECRET = 48, PACE_SHA1_BYTES = 20 };

typedef enum { PACE_KEY_ENCRYPTION = 1, PACE_KEY_MAC = 2, PACE_KEY_PASSWORD = 3 } pace_key_use;

void pace_derive_key(uint8_t *key, size_t key_length, const uint8_t *secret, size_t secret_length,
                     pace_key_use use);

void pace_hash_mrz(uint8_t digest[PACE_SHA1_BYTES], const uint8_t *information, size_t length);

#endif
