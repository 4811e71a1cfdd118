/* The twin of eid/nonce.c with masking: from the password to SK * s, all in two shares.
 *
 * A fake card can have the same key, and the same nonce, handled as often as it likes. So both stay
 * in shares until they have met a secret or a nonce of ours, which makes them new in each run. */
#include "eid/handshake.h"

#if PACE_WITH_MASKING
#include "eid/kdf.h"
#include "eid/scalar.h"

PACE_STATIC_ASSERT(masks_outlast_the_other_work,
                   sizeof(((pace_run *)0)->work.early) <= offsetof(pace_multiplier, masks));

/* Values of `work.early.phase`. The last two are for Integrated Mapping. */
enum { HASH_MRZ, DERIVE_KEY, EXPAND_KEY, DECRYPT, EXPAND_OUR_NONCE, ENCRYPT, DONE };

/* The deepest that the arithmetic on one share goes. */
enum { SCALAR_STACK = 16 * PACE_NUMBER_BYTES };

static pace_masks *masks_of(pace_run *h) { return &h->work.multiplier.masks; }

pace_status pace_masks_draw(pace_run *h, pace_random random, void *state) {
  uint8_t seed[32]; /* A source that was written for 256-bit keys may give nothing else. */
  if (random(state, seed, sizeof seed) != 0) {
    return PACE_E_RANDOM;
  }
  pace_xor(seed, seed + sizeof(pace_masks), sizeof(pace_masks));
  pace_move(masks_of(h), seed, sizeof(pace_masks));
  return PACE_OK;
}

void pace_nonce_take_password(pace_run *h, const pace_options *options) {
  pace_share *shares = h->work.early.shares;
  int is_mrz = options->password_reference == PACE_MRZ;
  shares[0].one = UINT32_MAX;
  h->work.early.phase = is_mrz ? HASH_MRZ : DERIVE_KEY;
  pace_masked_hash_take(shares, masks_of(h), options->password, options->password_length,
                        is_mrz ? 0 : PACE_KEY_PASSWORD);
}

/* ---- The nonce's two shares. Under Generic Mapping, s is the first less the second. ---- */

static uint32_t *nonce_share(pace_run *h, int index) { return index ? h->nonce_mask : h->nonce; }

static void append_share(void *nonce, const void *share, const void *run) {
  const pace_run *h = run;
  const pace_curve *curve = pace_curve_in(h);
  const uint32_t *masked = ((const pace_share *)share)->work.cipher.scratch.number.masked;
  pace_number block;
  pace_scalar_append(nonce, (const uint8_t *)pace_zero, pace_block_size(&h->keys), curve);
  for (size_t i = 0; i < PACE_WORDS; i++) {
    block[i] = i < 6 ? masked[i] : 0;
  }
  pace_add_mod(nonce, nonce, block, curve->n);
}

static void multiply_share(void *nonce, const void *secret, const void *curve) {
  pace_scalar_multiply(nonce, nonce, secret, curve);
}

void pace_nonce_times_secret(pace_run *h) {
  const pace_curve *curve = pace_curve_in(h);
  for (int i = 0; i < 2; i++) {
    pace_isolate(nonce_share(h, i), h->secret, curve, multiply_share);
    pace_wipe_stack(SCALAR_STACK);
  }
  pace_subtract_mod(h->nonce, h->nonce, h->nonce_mask, curve->n);
  pace_wipe(h->nonce_mask, sizeof h->nonce_mask);
}

/* Adds the block in the shares' value to the nonce. */
static void keep_block(pace_run *h) {
  pace_share *shares = h->work.early.shares;
  size_t size = pace_block_size(&h->keys);
  if (!pace_run_is_integrated(h)) {
    pace_share_as_number(shares, masks_of(h), size);
  }
  for (int i = 0; i < 2; i++) {
    if (pace_run_is_integrated(h)) {
      pace_put_value((uint8_t *)nonce_share(h, i) + h->work.early.offset, &shares[i], size);
    } else {
      pace_isolate(nonce_share(h, i), &shares[i], h, append_share);
      pace_wipe_stack(SCALAR_STACK);
    }
  }
}

/* ---- The phases. Each returns whether it is through. ---- */

static int hash(pace_run *h, int is_sha256) {
  if ((PACE_WITH_AES192 | PACE_WITH_AES256) && is_sha256) {
    pace_masked_sha256(h->work.early.shares, masks_of(h), h->work.early.part);
  } else {
    pace_masked_sha1(h->work.early.shares, masks_of(h), h->work.early.part);
  }
  return ++h->work.early.part == PACE_HASH_PARTS;
}

static int expand(pace_run *h, size_t key_length) {
  if (pace_uses_des(&h->keys)) {
    pace_masked_des_expand(h->work.early.shares);
  } else {
    pace_masked_aes_expand(h->work.early.shares, masks_of(h), key_length);
  }
  return 1;
}

static void share_bytes(pace_run *h, const uint8_t *bytes, size_t length) {
  uint32_t *value = h->work.early.shares->value;
  pace_share_zeros(masks_of(h), value, PACE_COUNT(h->work.early.shares->value));
  pace_xor_bytes(value, 0, bytes, length);
}

/* Returns whether the block is through. It says so in a step of its own, which the caller can spend
 * on the result. */
static int run_cipher(pace_run *h, int decrypts) {
  pace_share *shares = h->work.early.shares;
  unsigned part = h->work.early.part++;
  if (part == (pace_uses_des(&h->keys) ? PACE_DES_PASSES : 1)) {
    return 1;
  }
  if (pace_uses_des(&h->keys)) {
    pace_masked_des_pass(shares, masks_of(h), part, decrypts);
  } else if (decrypts) {
    pace_masked_aes_decrypt(shares, masks_of(h));
  } else {
    pace_masked_aes_encrypt(shares, masks_of(h));
  }
  return 0;
}

static int finish_block(pace_run *h) {
  keep_block(h);
  h->work.early.part = 0;
  h->work.early.offset += (uint8_t)pace_block_size(&h->keys);
  return h->work.early.offset == h->nonce_length;
}

static int decrypt(pace_run *h) {
  size_t size = pace_block_size(&h->keys);
  const uint8_t *block = h->work.early.encrypted_nonce + h->work.early.offset;
  if (h->work.early.part == 0) {
    share_bytes(h, block, size);
  }
  if (!run_cipher(h, 1)) {
    return 0;
  }
  if (h->work.early.offset > 0) {
    pace_xor_bytes(h->work.early.shares->value, 0, block - size, size);
  }
  return finish_block(h);
}

static int expand_our_nonce(pace_run *h) {
  size_t length = pace_expansion_key_length(h);
  share_bytes(h, (const uint8_t *)h->mapping_secret, length);
  expand(h, length);
  share_bytes(h, NULL, 0); /* The IV. */
  return 1;
}

/* Integrated Mapping's first key, E(t, s), takes the place of s. */
static int encrypt(pace_run *h) {
  for (int i = 0; i < 2 && h->work.early.part == 0; i++) {
    pace_xor_bytes(h->work.early.shares[i].value, 0,
                   (const uint8_t *)nonce_share(h, i) + h->work.early.offset,
                   pace_block_size(&h->keys));
  }
  if (!run_cipher(h, 0) || !finish_block(h)) {
    return 0;
  }
  pace_xor((uint8_t *)h->nonce, (const uint8_t *)h->nonce_mask, h->nonce_length);
  pace_wipe(h->nonce_mask, sizeof h->nonce_mask);
  return 1;
}

static int run_phase(pace_run *h) {
  unsigned phase = h->work.early.phase;
  if (phase == HASH_MRZ && hash(h, 0)) {
    pace_masked_hash_take_digest(h->work.early.shares, masks_of(h), PACE_KEY_PASSWORD);
    return 1;
  }
  if (phase <= DERIVE_KEY) {
    return phase == DERIVE_KEY && hash(h, h->keys.length > 16);
  }
  if (phase > DECRYPT && pace_run_is_integrated(h)) {
    return phase == EXPAND_OUR_NONCE ? expand_our_nonce(h) : encrypt(h);
  }
  return phase == EXPAND_KEY ? expand(h, h->keys.length) : decrypt(h);
}

pace_status pace_nonce_decrypt(void *context, pace_message *message, unsigned round) {
  pace_run *h = context;
  (void)message;
  (void)round;
  if (!run_phase(h)) {
    return PACE_REPEAT;
  }
  h->work.early.part = h->work.early.offset = 0;
  if (++h->work.early.phase < (pace_run_is_integrated(h) ? DONE : EXPAND_OUR_NONCE)) {
    return PACE_REPEAT;
  }
  pace_wipe(h->work.early.shares, sizeof h->work.early.shares);
  return PACE_AGAIN;
}
#endif
