/* AES and CMAC without tables or secret branches. */
#ifndef PACE_AES_H
#define PACE_AES_H

#include "common/bytes.h"

enum { PACE_BLOCK = 16, PACE_MAX_KEY = 32, PACE_MAC_BYTES = 8 };

typedef struct {
  uint32_t round_keys[60];
  unsigned rounds;
} pace_aes;

/* The key has 16, 24 or 32 bytes. */
void pace_aes_expand(pace_aes *aes, const uint8_t *key, size_t length);
void pace_aes_encrypt(const pace_aes *aes, uint8_t block[PACE_BLOCK]);
void pace_aes_decrypt(const pace_aes *aes, uint8_t block[PACE_BLOCK]);

/* The S-box on bit planes: bit j of planes[i] is bit i of byte j. generator/sbox.py writes it. */
void pace_aes_sbox(uint32_t planes[8]);

/* CMAC (NIST SP 800-38B). It starts as all zeros, and ends with the MAC in `block`. */
typedef struct {
  uint8_t block[PACE_BLOCK];
  uint8_t used;
} pace_cmac;

void pace_cmac_update(pace_cmac *cmac, const pace_aes *aes, const uint8_t *data, size_t length);
/* Appends ISO/IEC 7816-4 padding to the message. */
void pace_cmac_pad(pace_cmac *cmac, const pace_aes *aes);
void pace_cmac_finish(pace_cmac *cmac, const pace_aes *aes);

#endif
