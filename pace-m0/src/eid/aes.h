/* AES without tables or secret branches. */
#ifndef PACE_AES_H
#define PACE_AES_H

#include "common/bytes.h"

enum { PACE_BLOCK = 16, PACE_MAX_KEY = 32 };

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

#endif
