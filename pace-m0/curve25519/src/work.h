/* The long computations of a login. Each is called with rounds 0, 1, ... for as long as it returns
 * PACE_REPEAT, and then returns PACE_AGAIN. They take turns in one area of the context. */
#ifndef PACE_25519_WORK_H
#define PACE_25519_WORK_H

#include "common/engine.h"
#include "field.h"

enum { PACE_DIGEST_BYTES = 64, PACE_BLOCK_BYTES = 128, PACE_DIVISION_LIMBS = 18 };

/* A 64-bit word that needs no more alignment than the public contexts have. */
typedef struct {
  uint32_t low, high;
} pace_word_pair;

typedef union {
  pace_ladder ladder;
  struct {
    union {
      pace_word_pair words[8];
      uint8_t digest[PACE_DIGEST_BYTES];
    } state;
    union {
      pace_word_pair words[16];
      uint8_t bytes[PACE_BLOCK_BYTES];
    } block;
  } hash;
  struct {
    pace_element point; /* The ladder's x1. */
    pace_element power, base, saved, numerator, denominator;
  } map;
  struct {
    pace_limb_pair fg[PACE_DIVISION_LIMBS], de[PACE_DIVISION_LIMBS];
    int32_t zeta;
  } division;
  struct {
    uint32_t input[16], mixed[16];
  } salsa;
} pace_work;

/* A piece of a hash's input: `length` bytes, or zeros if there is no pointer, each XORed with
 * `mask`. If it is `prefixed`, one byte with the length comes first. */
typedef struct {
  const void *bytes;
  uint8_t length, prefixed, mask;
} pace_part;

#define PACE_LABEL(text)                                                                           \
  { text, sizeof(text) - 1, 0, 0 }
#define PACE_RAW(bytes, length)                                                                    \
  { bytes, (uint8_t)(length), 0, 0 }
#define PACE_PREFIXED(bytes, length)                                                               \
  { bytes, (uint8_t)(length), 1, 0 }

/* SHA-512, one block a round, into hash.state.digest. No part may lie in the work area. */
pace_status pace_sha512(pace_work *work, unsigned round, const pace_part *parts, size_t count);

/* Elligator 2, from the digest into the ladder's x1. It takes all 64 bytes modulo p if `wide`, and
 * otherwise the first 255 bits. */
pace_status pace_elligator(pace_work *work, unsigned round, int wide);

/* Decodes a u-coordinate into the ladder's x1. */
void pace_ladder_load(const pace_field_kernels *field, pace_work *work, const uint8_t *point);

/* X25519 or X19119 of the ladder's x1. Only the last round writes `out`, which may be the scalar.
 */
pace_status pace_ladder_multiply(const pace_field_kernels *field, pace_work *work, unsigned round,
                                 const uint8_t *scalar, uint8_t *out);

/* Replaces the ladder's z2 with x2 / z2, or with 0 if it is 0. The result is fully reduced. */
pace_status pace_ladder_divide(const pace_field_kernels *field, pace_work *work, unsigned round);

/* XORs at most 64 bytes with the start of Salsa20/20's key stream, in one round. */
void pace_salsa20(pace_work *work, uint8_t *data, size_t length, const uint8_t key[32],
                  const uint8_t nonce[8]);

#endif
