/* BN254 GIVES ABOUT 100 BITS OF SECURITY, NOT 128. BN158 IS FOR BENCHMARKS ONLY.
 *
 * The optimal ate pairing e: G1 x G2 -> GT on two Barreto-Naehrig curves, for small processors.
 * This BN254 has u = -(2^62 + 2^55 + 1), as in Milagro. Ethereum's "BN254" is another curve.
 *
 * The library has no heap and no global state. Its instructions and addresses are the same for all
 * scalars and all valid finite points, and a call zeroes the stack that it used.
 *
 * - A result may be an operand of the same type. An error zeroes the result, unless it is
 *   PAIRING_E_ARGUMENT, which touches nothing. A zeroed point is infinity, which later calls accept
 *   and pair to 1, so check every status.
 * - Numbers are big-endian. A scalar may have any value, and counts modulo the groups' order r.
 * - A point is encoded as x and y, and infinity as all zeros. An element a + b i of Fp2 is a and b.
 *   An element c0 + c1 w + ... + c5 w^5 of GT, where w^6 = 1 + i, is c0 to c5.
 * - The structures are opaque, and differ between back ends. Store and send encodings.
 * - `random` randomises projective coordinates. It never changes a result, and may be null where
 *   every input is public. */
#ifndef PAIRING_H
#define PAIRING_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* One of the constants below, whose numbers never change. */
typedef int pairing_status;

enum {
  PAIRING_OK = 0,
  /* A null pointer, or a result or a stack outside the RAM that the accelerator reaches. */
  PAIRING_E_ARGUMENT = -1,
  PAIRING_E_RANDOM = -2,       /* The source failed, or gave no usable scalar in 128 draws. */
  PAIRING_E_UNREDUCED = -3,    /* A coordinate is not below p. */
  PAIRING_E_NOT_ON_CURVE = -4, /* The point does not satisfy its curve's equation. */
  PAIRING_E_NOT_IN_GROUP = -5  /* It is not in the subgroup of order r. */
};

typedef struct {
  /* Fills `out` from a cryptographic generator and returns 0, or fails with any other value. It
   * must not call this library. */
  int (*fill)(void *state, uint8_t *out, size_t length);
  void *state;
} pairing_random;

/* ---- BN254 ---- */

enum {
  PAIRING_BN254_SCALAR_BYTES = 32,
  PAIRING_BN254_G1_BYTES = 64,
  PAIRING_BN254_G2_BYTES = 128,
  PAIRING_BN254_GT_BYTES = 384
};

typedef struct {
  uint32_t opaque[16];
} pairing_bn254_g1;

typedef struct {
  uint32_t opaque[32];
} pairing_bn254_g2;

typedef struct {
  uint32_t opaque[96];
} pairing_bn254_gt;

typedef struct {
  pairing_bn254_g1 p;
  pairing_bn254_g2 q;
} pairing_bn254_term;

/* Uniform from 1 to r - 1. */
pairing_status pairing_bn254_random_scalar(uint8_t k[32], const pairing_random *random);

pairing_status pairing_bn254_g1_generator(pairing_bn254_g1 *r);
/* Decoding accepts exactly the elements of the group. Its identity is one of them: refuse that
 * yourself where a protocol forbids it. */
pairing_status pairing_bn254_g1_decode(pairing_bn254_g1 *r, const uint8_t bytes[64]);
pairing_status pairing_bn254_g1_encode(uint8_t bytes[64], const pairing_bn254_g1 *a);
pairing_status pairing_bn254_g1_negate(pairing_bn254_g1 *r, const pairing_bn254_g1 *a);
pairing_status pairing_bn254_g1_add(pairing_bn254_g1 *r, const pairing_bn254_g1 *a,
                                    const pairing_bn254_g1 *b);
pairing_status pairing_bn254_g1_multiply(pairing_bn254_g1 *r, const pairing_bn254_g1 *a,
                                         const uint8_t k[32], const pairing_random *random);

pairing_status pairing_bn254_g2_generator(pairing_bn254_g2 *r);
pairing_status pairing_bn254_g2_decode(pairing_bn254_g2 *r, const uint8_t bytes[128]);
pairing_status pairing_bn254_g2_encode(uint8_t bytes[128], const pairing_bn254_g2 *a);
pairing_status pairing_bn254_g2_negate(pairing_bn254_g2 *r, const pairing_bn254_g2 *a);
pairing_status pairing_bn254_g2_add(pairing_bn254_g2 *r, const pairing_bn254_g2 *a,
                                    const pairing_bn254_g2 *b);
pairing_status pairing_bn254_g2_multiply(pairing_bn254_g2 *r, const pairing_bn254_g2 *a,
                                         const uint8_t k[32], const pairing_random *random);

pairing_status pairing_bn254_gt_decode(pairing_bn254_gt *r, const uint8_t bytes[384]);
pairing_status pairing_bn254_gt_encode(uint8_t bytes[384], const pairing_bn254_gt *a);
pairing_status pairing_bn254_gt_invert(pairing_bn254_gt *r, const pairing_bn254_gt *a);
pairing_status pairing_bn254_gt_multiply(pairing_bn254_gt *r, const pairing_bn254_gt *a,
                                         const pairing_bn254_gt *b);
pairing_status pairing_bn254_gt_power(pairing_bn254_gt *r, const pairing_bn254_gt *a,
                                      const uint8_t k[32]);
/* 1 or 0. A null pointer, or a result that an error has zeroed, equals nothing. */
int pairing_bn254_gt_equal(const pairing_bn254_gt *a, const pairing_bn254_gt *b);

/* The canonical pairing, with the exponent (p^12 - 1) / r. It is 1 if a point is infinity. */
pairing_status pairing_bn254_pair(pairing_bn254_gt *e, const pairing_bn254_g1 *p,
                                  const pairing_bn254_g2 *q, const pairing_random *random);
/* Decodes both points and pairs them. It refuses what decoding refuses, and is faster than the
 * three calls, because a pairing shows nearly for free whether q is in G2. */
pairing_status pairing_bn254_pair_encoded(pairing_bn254_gt *e, const uint8_t p[64],
                                          const uint8_t q[128], const pairing_random *random);
/* The product of any number of pairings, with one final exponentiation. */
pairing_status pairing_bn254_pair_product(pairing_bn254_gt *e, const pairing_bn254_term *terms,
                                          size_t count, const pairing_random *random);

/* ---- BN158: the same calls, with at most 78 bits of security ---- */

enum {
  PAIRING_BN158_SCALAR_BYTES = 20,
  PAIRING_BN158_G1_BYTES = 40,
  PAIRING_BN158_G2_BYTES = 80,
  PAIRING_BN158_GT_BYTES = 240
};

typedef struct {
  uint32_t opaque[10];
} pairing_bn158_g1;

typedef struct {
  uint32_t opaque[20];
} pairing_bn158_g2;

typedef struct {
  uint32_t opaque[60];
} pairing_bn158_gt;

typedef struct {
  pairing_bn158_g1 p;
  pairing_bn158_g2 q;
} pairing_bn158_term;

pairing_status pairing_bn158_random_scalar(uint8_t k[20], const pairing_random *random);

pairing_status pairing_bn158_g1_generator(pairing_bn158_g1 *r);
pairing_status pairing_bn158_g1_decode(pairing_bn158_g1 *r, const uint8_t bytes[40]);
pairing_status pairing_bn158_g1_encode(uint8_t bytes[40], const pairing_bn158_g1 *a);
pairing_status pairing_bn158_g1_negate(pairing_bn158_g1 *r, const pairing_bn158_g1 *a);
pairing_status pairing_bn158_g1_add(pairing_bn158_g1 *r, const pairing_bn158_g1 *a,
                                    const pairing_bn158_g1 *b);
pairing_status pairing_bn158_g1_multiply(pairing_bn158_g1 *r, const pairing_bn158_g1 *a,
                                         const uint8_t k[20], const pairing_random *random);

pairing_status pairing_bn158_g2_generator(pairing_bn158_g2 *r);
pairing_status pairing_bn158_g2_decode(pairing_bn158_g2 *r, const uint8_t bytes[80]);
pairing_status pairing_bn158_g2_encode(uint8_t bytes[80], const pairing_bn158_g2 *a);
pairing_status pairing_bn158_g2_negate(pairing_bn158_g2 *r, const pairing_bn158_g2 *a);
pairing_status pairing_bn158_g2_add(pairing_bn158_g2 *r, const pairing_bn158_g2 *a,
                                    const pairing_bn158_g2 *b);
pairing_status pairing_bn158_g2_multiply(pairing_bn158_g2 *r, const pairing_bn158_g2 *a,
                                         const uint8_t k[20], const pairing_random *random);

pairing_status pairing_bn158_gt_decode(pairing_bn158_gt *r, const uint8_t bytes[240]);
pairing_status pairing_bn158_gt_encode(uint8_t bytes[240], const pairing_bn158_gt *a);
pairing_status pairing_bn158_gt_invert(pairing_bn158_gt *r, const pairing_bn158_gt *a);
pairing_status pairing_bn158_gt_multiply(pairing_bn158_gt *r, const pairing_bn158_gt *a,
                                         const pairing_bn158_gt *b);
pairing_status pairing_bn158_gt_power(pairing_bn158_gt *r, const pairing_bn158_gt *a,
                                      const uint8_t k[20]);
int pairing_bn158_gt_equal(const pairing_bn158_gt *a, const pairing_bn158_gt *b);

pairing_status pairing_bn158_pair(pairing_bn158_gt *e, const pairing_bn158_g1 *p,
                                  const pairing_bn158_g2 *q, const pairing_random *random);
pairing_status pairing_bn158_pair_encoded(pairing_bn158_gt *e, const uint8_t p[40],
                                          const uint8_t q[80], const pairing_random *random);
pairing_status pairing_bn158_pair_product(pairing_bn158_gt *e, const pairing_bn158_term *terms,
                                          size_t count, const pairing_random *random);

#ifdef __cplusplus
}
#endif

#endif
