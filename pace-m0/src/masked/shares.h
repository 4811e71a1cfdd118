/* Secrets as two shares, which XOR to them and are each random (first-order Boolean masking).
 *
 * Linear steps run on each share alone. A product runs on the four pairs of its factors' shares,
 * and adds each part to a share of a freshly masked result (domain-oriented masking). So the
 * factors' masks must be independent. gadgets.h says how the shares are kept apart. */
#ifndef PACE_SHARES_H
#define PACE_SHARES_H

#include "eid/des.h"
#include "eid/tlv.h"
#include "masked/gadgets.h"
#include "masked/masks.h"

/* A cell of memory belongs to one share for good, whatever is being computed. */
struct pace_share {
  uint32_t one;      /* The share of a word of ones: all ones in the first, and 0 in the second. */
  uint8_t key_words; /* These two are public, and the same in both shares. */
  uint8_t round_constant;
  uint32_t value[8]; /* Big-endian words: a digest, which is then the key, and then a block. */
  union {
    struct {
      uint32_t w[16];
      uint32_t left[2], right[2];
      uint32_t terms[11];
      uint32_t sum[2];
    } hash;
    struct {
      union {
        uint32_t aes[60];
        pace_des des;
      } schedule;
      union {
        uint32_t words[25]; /* Each cipher has names for them. */
        struct {
          uint32_t gamma[6], masked[6], first[6], second[6];
        } number;
      } scratch;
    } cipher;
  } work;
};

PACE_STATIC_ASSERT(share_has_its_size, sizeof(pace_share) == PACE_SHARE_BYTES);

/* A function's `shares` are two, and any other pointer is into the first. */

void pace_on_each_share(pace_share *shares, pace_linear_work *work, unsigned argument);

/* Overwrites `count` words with fresh shares of 0. */
void pace_share_zeros(pace_masks *masks, uint32_t *words, size_t count);

/* r += a * b, for a `product` that does so to single shares. r must have masks of its own. */
void pace_add_product(uint32_t *r, const uint32_t *a, const uint32_t *b, pace_work *product);

/* XORs bytes into one share's big-endian words, from the byte `offset` on. */
void pace_xor_bytes(uint32_t *words, size_t offset, const uint8_t *bytes, size_t length);

/* Writes the start of one share's value as bytes. */
void pace_put_value(uint8_t *bytes, const pace_share *share, size_t length);

/* Takes the block in the value, and leaves numbers of six words, the lowest first, at the start of
 * `scratch.number.masked`: the block is the first share's number less the second's. */
void pace_share_as_number(pace_share *shares, pace_masks *masks, size_t block_size);

/* ---- hash.c ---- */

enum { PACE_HASH_PARTS = 4 };

/* Splits the message into shares. `counter` follows it, unless it is 0. */
void pace_masked_hash_take(pace_share *shares, pace_masks *masks, const uint8_t *message,
                           size_t length, uint8_t counter);
/* The next message is the SHA-1 digest in the value, and the counter. */
void pace_masked_hash_take_digest(pace_share *shares, pace_masks *masks, uint8_t counter);

/* The last part leaves the digest in the value. */
void pace_masked_sha1(pace_share *shares, pace_masks *masks, unsigned part);
void pace_masked_sha256(pace_share *shares, pace_masks *masks, unsigned part);

/* ---- aes.c and des.c: the key, and then each block, is the value. ---- */

void pace_masked_aes_expand(pace_share *shares, pace_masks *masks, size_t key_length);
void pace_masked_aes_encrypt(pace_share *shares, pace_masks *masks);
void pace_masked_aes_decrypt(pace_share *shares, pace_masks *masks);

enum { PACE_DES_PASSES = 3 };

void pace_masked_des_expand(pace_share *shares);
void pace_masked_des_pass(pace_share *shares, pace_masks *masks, unsigned pass, int decrypts);

#endif
