/* CMAC (NIST SP 800-38B) with AES, and the retail MAC (ISO/IEC 9797-1, algorithm 3) with DES. Both
 * are CBC with a special last block, so a full block waits until more data follow. */
#include "eid/cipher.h"

void pace_mac_update(pace_mac *mac, const pace_cipher *cipher, const uint8_t *data, size_t length) {
  for (size_t i = 0; i < length; i++) {
    if (mac->used == pace_cipher_block_size(cipher)) {
      if (pace_is_des(cipher->is_des)) {
        pace_des_run(&cipher->schedule.des, PACE_DES_ENCRYPT_WITH_K1, mac->block);
      } else {
        pace_aes_encrypt(&cipher->schedule.aes, mac->block);
      }
      mac->used = 0;
    }
    mac->block[mac->used++] ^= data[i];
  }
}

void pace_mac_pad(pace_mac *mac, const pace_cipher *cipher) {
  static const uint8_t marker = 0x80;
  pace_mac_update(mac, cipher, &marker, 1);
  mac->used = (uint8_t)pace_cipher_block_size(cipher);
}

static void double_subkey(uint8_t subkey[PACE_BLOCK]) {
  uint32_t carry = (uint32_t)(subkey[0] >> 7) * 0x87;
  for (int i = PACE_BLOCK - 1; i >= 0; i--) {
    carry ^= (uint32_t)subkey[i] << 1;
    subkey[i] = (uint8_t)carry;
    carry >>= 8;
  }
}

void pace_mac_finish(pace_mac *mac, const pace_cipher *cipher) {
  uint8_t subkey[PACE_BLOCK];
  pace_wipe(subkey, sizeof subkey);
  if (!pace_is_des(cipher->is_des)) {
    pace_aes_encrypt(&cipher->schedule.aes, subkey);
    double_subkey(subkey);
    if (mac->used < PACE_BLOCK) {
      pace_mac_pad(mac, cipher);
      double_subkey(subkey);
    }
  }
  pace_cbc_encrypt(cipher, mac->block, subkey, NULL, pace_cipher_block_size(cipher));
}
