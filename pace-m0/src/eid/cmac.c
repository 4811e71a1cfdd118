#include "eid/aes.h"

void pace_cmac_update(pace_cmac *cmac, const pace_aes *aes, const uint8_t *data, size_t length) {
  for (size_t i = 0; i < length; i++) {
    if (cmac->used == PACE_BLOCK) {
      pace_aes_encrypt(aes, cmac->block);
      cmac->used = 0;
    }
    cmac->block[cmac->used++] ^= data[i];
  }
}

void pace_cmac_pad(pace_cmac *cmac, const pace_aes *aes) {
  static const uint8_t marker = 0x80;
  pace_cmac_update(cmac, aes, &marker, 1);
  cmac->used = PACE_BLOCK;
}

static void double_subkey(uint8_t subkey[PACE_BLOCK]) {
  uint32_t carry = (uint32_t)(subkey[0] >> 7) * 0x87;
  for (int i = PACE_BLOCK - 1; i >= 0; i--) {
    carry ^= (uint32_t)subkey[i] << 1;
    subkey[i] = (uint8_t)carry;
    carry >>= 8;
  }
}

void pace_cmac_finish(pace_cmac *cmac, const pace_aes *aes) {
  uint8_t subkey[PACE_BLOCK];
  pace_wipe(subkey, sizeof subkey);
  pace_aes_encrypt(aes, subkey);
  double_subkey(subkey);
  if (cmac->used < PACE_BLOCK) {
    pace_cmac_pad(cmac, aes);
    double_subkey(subkey);
  }
  pace_xor(cmac->block, subkey, PACE_BLOCK);
  pace_aes_encrypt(aes, cmac->block);
}
