/* A suite's block cipher, AES or two-key 3DES, with CBC and its MAC. */
#ifndef PACE_CIPHER_H
#define PACE_CIPHER_H

#include "eid/aes.h"
#include "eid/config.h"
#include "eid/des.h"

enum { PACE_MAC_BYTES = 8 };

typedef struct {
  uint8_t encryption[PACE_MAX_KEY];
  uint8_t mac[PACE_MAX_KEY];
  uint8_t length;
  uint8_t is_des;
} pace_keys;

typedef struct {
  union {
    pace_aes aes;
    pace_des des;
  } schedule;
  uint8_t is_des;
} pace_cipher;

/* Constants in a build with one kind of cipher, so that the other's code is dropped. */
static inline int pace_is_des(unsigned flag) {
  return PACE_HAS_DES ? !PACE_HAS_AES | (flag != 0) : 0;
}

static inline int pace_uses_des(const pace_keys *keys) { return pace_is_des(keys->is_des); }

static inline size_t pace_block_size(const pace_keys *keys) {
  return pace_uses_des(keys) ? PACE_DES_BLOCK : PACE_BLOCK;
}

static inline size_t pace_cipher_block_size(const pace_cipher *cipher) {
  return pace_is_des(cipher->is_des) ? PACE_DES_BLOCK : PACE_BLOCK;
}

/* `kind` gives the cipher and the key's length. */
void pace_cipher_expand(pace_cipher *cipher, const pace_keys *kind, const uint8_t *key);

/* Both take whole blocks. `chain` is the IV, and then the last encrypted block; `out` may be `in`,
 * or null. */
void pace_cbc_encrypt(const pace_cipher *cipher, uint8_t *chain, const uint8_t *in, uint8_t *out,
                      size_t length);
void pace_cbc_decrypt(const pace_cipher *cipher, uint8_t *chain, uint8_t *data, size_t length);

/* It starts as all zeros, and ends with the MAC in `block`. */
typedef struct {
  uint8_t block[PACE_BLOCK];
  uint8_t used;
} pace_mac;

void pace_mac_update(pace_mac *mac, const pace_cipher *cipher, const uint8_t *data, size_t length);
/* Appends ISO/IEC 7816-4 padding to the message. With 3DES the message must end so. */
void pace_mac_pad(pace_mac *mac, const pace_cipher *cipher);
void pace_mac_finish(pace_mac *mac, const pace_cipher *cipher);

#endif
