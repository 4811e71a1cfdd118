/* From the password to the nonce s, and on to the product SK * s. */
#include "eid/handshake.h"
#include "eid/password.h"
#include "eid/scalar.h"

pace_status pace_nonce_receive(void *context, pace_message *message, unsigned round) {
  pace_run *h = context;
  pace_span nonce;
  (void)round;
  pace_status status = pace_receive_object(&h->exchange, message, PACE_TAG_NONCE, &nonce);
  if (status != PACE_OK) {
    return status;
  }
  if (nonce.length == 0 || nonce.length > PACE_MAX_NONCE ||
      (nonce.length & (pace_block_size(&h->keys) - 1)) != 0) {
    return PACE_E_MALFORMED;
  }
  /* The standard has the constants of Integrated Mapping for these two lengths alone. */
  if (pace_run_is_integrated(h) && nonce.length != 16 && nonce.length != 32) {
    return PACE_E_MALFORMED;
  }
  pace_move(h->work.early.encrypted_nonce, nonce.bytes, nonce.length);
  h->nonce_length = (uint8_t)nonce.length;
  return PACE_AGAIN;
}

#if !PACE_WITH_MASKING
void pace_nonce_take_password(pace_run *h, const pace_options *options) {
  pace_password_key(h->keys.encryption, h->keys.length, options);
}

/* Not inlined, so that the key schedule has left the stack before the arithmetic needs it. */
PACE_NO_INLINE static void decrypt_block(pace_run *h, uint8_t *block) {
  pace_cipher cipher;
  pace_cipher_expand(&cipher, &h->keys, h->keys.encryption);
  pace_cbc_decrypt(&cipher, h->work.early.chain, block, pace_block_size(&h->keys));
}

pace_status pace_nonce_decrypt(void *context, pace_message *message, unsigned round) {
  pace_run *h = context;
  size_t size = pace_block_size(&h->keys);
  size_t offset = round * size;
  uint8_t *block = h->work.early.encrypted_nonce + offset;
  (void)message;
  decrypt_block(h, block);
  if (pace_run_is_integrated(h)) {
    pace_move((uint8_t *)h->nonce + offset, block, size);
  } else {
    pace_scalar_append(h->nonce, block, size, pace_curve_in(h));
  }
  pace_wipe(block, size);
  if (offset + size < h->nonce_length) {
    return PACE_REPEAT;
  }
  pace_wipe(h->keys.encryption, sizeof h->keys.encryption);
  return PACE_AGAIN;
}

void pace_nonce_times_secret(pace_run *h) {
  pace_scalar_multiply(h->nonce, h->nonce, h->secret, pace_curve_in(h));
}
#endif
