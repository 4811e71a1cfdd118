/* SHA-1 and SHA-256 (FIPS 180-4) of a single block. */
#include "eid/kdf.h"

#include "eid/config.h"
#include "eid/sha256_constants.h"

/* Pads the data, followed by the four bytes of a counter unless that is 0. */
static void fill_block(uint32_t w[16], const uint8_t *data, size_t length, unsigned counter) {
  uint8_t *bytes = (uint8_t *)w;
  pace_wipe(bytes, 64);
  pace_move(bytes, data, length);
  if (counter != 0) {
    pace_store_be32(bytes + length, counter);
    length += 4;
  }
  bytes[length] = 0x80;
  for (size_t i = 0; i < 15; i++) {
    w[i] = pace_load_be32(bytes + 4 * i);
  }
  w[15] = (uint32_t)length * 8;
}

static void write_digest(uint8_t *digest, size_t length, const uint32_t *initial,
                         const uint32_t *state) {
  for (size_t i = 0; i < length / 4; i++) {
    pace_store_be32(digest + 4 * i, initial[i] + state[i]);
  }
}

static void sha1(uint8_t *digest, size_t length, uint32_t w[16]) {
  static const uint32_t initial[5] = {0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476, 0xC3D2E1F0};
  uint32_t s[5];
  pace_move(s, initial, sizeof s);
  for (unsigned t = 0; t < 80; t++) {
    uint32_t sum = pace_rotate_right(s[0], 27) + s[4] + w[t % 16];
    if (t < 20) {
      sum += 0x5A827999 + (s[3] ^ (s[1] & (s[2] ^ s[3])));
    } else if (t >= 40 && t < 60) {
      sum += 0x8F1BBCDC + ((s[1] & s[2]) | (s[3] & (s[1] | s[2])));
    } else {
      sum += (t < 40 ? 0x6ED9EBA1 : 0xCA62C1D6) + (s[1] ^ s[2] ^ s[3]);
    }
    s[4] = s[3];
    s[3] = s[2];
    s[2] = pace_rotate_right(s[1], 2);
    s[1] = s[0];
    s[0] = sum;
    w[t % 16] =
        pace_rotate_right(w[(t + 13) % 16] ^ w[(t + 8) % 16] ^ w[(t + 2) % 16] ^ w[t % 16], 31);
  }
  write_digest(digest, length, initial, s);
}

static uint32_t two_rotations(uint32_t x, unsigned first, unsigned second) {
  return pace_rotate_right(x, first) ^ pace_rotate_right(x, second);
}

static void sha256(uint8_t *digest, size_t length, uint32_t w[16]) {
  uint32_t s[8];
  pace_move(s, sha256_initial, sizeof s);
  for (unsigned t = 0; t < 64; t++) {
    uint32_t t1 = s[7] + (two_rotations(s[4], 6, 11) ^ pace_rotate_right(s[4], 25)) +
                  (s[6] ^ (s[4] & (s[5] ^ s[6]))) + sha256_rounds[t] + w[t % 16];
    uint32_t t2 = (two_rotations(s[0], 2, 13) ^ pace_rotate_right(s[0], 22)) +
                  ((s[0] & s[1]) | (s[2] & (s[0] | s[1])));
    for (int i = 7; i > 0; i--) {
      s[i] = s[i - 1];
    }
    s[4] += t1;
    s[0] = t1 + t2;
    uint32_t early = w[(t + 1) % 16];
    uint32_t late = w[(t + 14) % 16];
    w[t % 16] += (two_rotations(early, 7, 18) ^ early >> 3) + w[(t + 9) % 16] +
                 (two_rotations(late, 17, 19) ^ late >> 10);
  }
  write_digest(digest, length, sha256_initial, s);
}

void pace_derive_key(uint8_t *key, size_t key_length, const uint8_t *secret, size_t secret_length,
                     pace_key_use use) {
  uint32_t block[16];
  fill_block(block, secret, secret_length, use);
  if ((PACE_WITH_AES192 | PACE_WITH_AES256) && key_length > 16) {
    sha256(key, key_length, block);
  } else {
    sha1(key, 16, block);
  }
}

void pace_hash_mrz(uint8_t digest[PACE_SHA1_BYTES], const uint8_t *information, size_t length) {
  uint32_t block[16];
  fill_block(block, information, length, 0);
  sha1(digest, PACE_SHA1_BYTES, block);
}
