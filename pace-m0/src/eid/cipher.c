#include "eid/cipher.h"

void pace_cipher_expand(pace_cipher *cipher, const pace_keys *kind, const uint8_t *key) {
  cipher->is_des = kind->is_des;
  if (pace_uses_des(kind)) {
    pace_des_expand(&cipher->schedule.des, key);
  } else {
    pace_aes_expand(&cipher->schedule.aes, key, kind->length);
  }
}

void pace_cbc_encrypt(const pace_cipher *cipher, uint8_t *chain, const uint8_t *in, uint8_t *out,
                      size_t length) {
  size_t block = pace_cipher_block_size(cipher);
  for (size_t done = 0; done < length; done += block) {
    pace_xor(chain, in + done, block);
    if (pace_is_des(cipher->is_des)) {
      pace_des_run(&cipher->schedule.des, PACE_3DES_ENCRYPT, chain);
    } else {
      pace_aes_encrypt(&cipher->schedule.aes, chain);
    }
    if (out != NULL) {
      pace_move(out + done, chain, block);
    }
  }
}

void pace_cbc_decrypt(const pace_cipher *cipher, uint8_t *chain, uint8_t *data, size_t length) {
  size_t block = pace_cipher_block_size(cipher);
  for (const uint8_t *end = data + length; data < end; data += block) {
    uint8_t encrypted[PACE_BLOCK];
    pace_move(encrypted, data, block);
    if (pace_is_des(cipher->is_des)) {
      pace_des_run(&cipher->schedule.des, PACE_3DES_DECRYPT, data);
    } else {
      pace_aes_decrypt(&cipher->schedule.aes, data);
    }
    pace_xor(data, chain, block);
    pace_move(chain, encrypted, block);
  }
}
