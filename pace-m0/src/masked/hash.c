/* SHA-1 and SHA-256 (FIPS 180-4) of one block, in shares.
 *
 * No card can vary the input, but the same password gives the same trace every time, and an average
 * of many would show enough of the state to pick one PIN out of a million. */
#include "eid/config.h"
#include "masked/shares.h"

#if PACE_WITH_MASKING
#include "eid/kdf.h"
#include "eid/sha256_constants.h"

enum { SHA1_WORDS = 5 };

/* ---- The message ---- */

static void pad(pace_share *shares, size_t length, uint8_t counter) {
  uint8_t tail[5] = {0, 0, 0, counter, 0x80};
  size_t skipped = counter != 0 ? 0 : 4;
  size_t bits = 8 * (length + 4 - skipped);
  uint8_t size[2] = {(uint8_t)(bits >> 8), (uint8_t)bits};
  pace_xor_bytes(shares->work.hash.w, length, tail + skipped, sizeof tail - skipped);
  pace_xor_bytes(shares->work.hash.w, 62, size, sizeof size);
}

void pace_masked_hash_take(pace_share *shares, pace_masks *masks, const uint8_t *message,
                           size_t length, uint8_t counter) {
  pace_share_zeros(masks, shares->work.hash.w, 16);
  pace_xor_bytes(shares->work.hash.w, 0, message, length);
  pad(shares, length, counter);
}

static void take_digest(pace_share *s, unsigned words) {
  for (unsigned i = 0; i < words; i++) {
    s->work.hash.w[i] ^= s->value[i];
  }
}

void pace_masked_hash_take_digest(pace_share *shares, pace_masks *masks, uint8_t counter) {
  pace_share_zeros(masks, shares->work.hash.w, 16);
  pace_on_each_share(shares, take_digest, SHA1_WORDS);
  pad(shares, PACE_SHA1_BYTES, counter);
}

/* ---- Sums: each term changes to additive shares, and the sum changes back once. ---- */

PACE_NO_INLINE static uint32_t next_mask(pace_masks *masks) { return pace_next_mask(masks); }

static void begin_sum(pace_share *shares, pace_masks *masks, uint32_t constant) {
  uint32_t mask = next_mask(masks);
  shares[0].work.hash.sum[0] = constant - mask;
  shares[1].work.hash.sum[0] = mask;
}

/* `gamma` leaves no mark on a result, so one can serve a whole round. */
static void add_terms(uint32_t *sum, const uint32_t *terms, size_t count, uint32_t gamma) {
  for (const uint32_t *end = terms + count; terms < end; terms++) {
    pace_add_term(sum, sum, terms, gamma);
  }
}

static void set_to_sum(pace_share *shares, pace_masks *masks, uint32_t *result, uint32_t constant,
                       const uint32_t *terms, size_t count) {
  uint32_t *sum = shares->work.hash.sum;
  uint32_t gamma = next_mask(masks);
  begin_sum(shares, masks, constant);
  add_terms(sum, terms, count, gamma);
  pace_finish_sum(result, sum, gamma);
}

static void xor_words(void *r, const void *words, const void *count) {
  for (size_t i = 0; i < *(const size_t *)count; i++) {
    ((uint32_t *)r)[i] ^= ((const uint32_t *)words)[i];
  }
}

static void begin_state(pace_share *shares, pace_masks *masks, const uint32_t *initial,
                        size_t words) {
  pace_share_zeros(masks, shares->value, words);
  pace_isolate(shares->value, initial, &words, xor_words);
}

static void finish_state(pace_share *shares, pace_masks *masks, const uint32_t *initial,
                         size_t words) {
  for (size_t i = 0; i < words; i++) {
    set_to_sum(shares, masks, &shares->value[i], initial[i], &shares->value[i], 1);
  }
}

static void and_word(void *r, const void *a, const void *b) {
  *(uint32_t *)r ^= *(const uint32_t *)a & *(const uint32_t *)b;
}

/* Choice is z ^ x & (y ^ z), and majority is y ^ (x ^ y) & (y ^ z). */
static void prepare_product(pace_share *s, unsigned index, const uint32_t xyz[3], int is_majority) {
  s->work.hash.left[index] = is_majority ? xyz[0] ^ xyz[1] : xyz[0];
  s->work.hash.right[index] = xyz[1] ^ xyz[2];
  s->work.hash.terms[index] ^= is_majority ? xyz[1] : xyz[2];
}

static void add_product(pace_share *shares, unsigned index) {
  pace_add_product(&shares->work.hash.terms[index], &shares->work.hash.left[index],
                   &shares->work.hash.right[index], and_word);
}

/* ---- SHA-1 ---- */

static int has_product(unsigned t) { return t < 20 || (t >= 40 && t < 60); }

/* Lists the round's terms, and moves the state on. Its first word is left to the sum. */
static void prepare_sha1_round(pace_share *s, unsigned t) {
  uint32_t *v = s->value;
  uint32_t *w = s->work.hash.w;
  uint32_t *terms = s->work.hash.terms;
  if (has_product(t)) {
    prepare_product(s, 0, v + 1, t >= 40);
  } else {
    terms[0] = v[1] ^ v[2] ^ v[3];
  }
  terms[1] = pace_rotate_right(v[0], 27);
  terms[2] = v[4];
  terms[3] = w[t % 16];
  v[4] = v[3];
  v[3] = v[2];
  v[2] = pace_rotate_right(v[1], 2);
  v[1] = v[0];
  w[t % 16] =
      pace_rotate_right(w[(t + 13) % 16] ^ w[(t + 8) % 16] ^ w[(t + 2) % 16] ^ w[t % 16], 31);
}

void pace_masked_sha1(pace_share *shares, pace_masks *masks, unsigned part) {
  static const uint32_t initial[5] = {0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476, 0xC3D2E1F0};
  static const uint32_t constants[4] = {0x5A827999, 0x6ED9EBA1, 0x8F1BBCDC, 0xCA62C1D6};
  if (part == 0) {
    begin_state(shares, masks, initial, SHA1_WORDS);
  }
  for (unsigned t = 20 * part; t < 20 * part + 20; t++) {
    if (has_product(t)) {
      pace_share_zeros(masks, shares->work.hash.terms, 1);
    }
    pace_on_each_share(shares, prepare_sha1_round, t);
    if (has_product(t)) {
      add_product(shares, 0);
    }
    set_to_sum(shares, masks, shares->value, constants[part], shares->work.hash.terms, 4);
  }
  if (part == PACE_HASH_PARTS - 1) {
    finish_state(shares, masks, initial, SHA1_WORDS);
  }
}

/* ---- SHA-256 ---- */

/* The terms: two products, three more of T1, one more of T2, d, and the four of the schedule. */
enum { CHOICE, MAJORITY, OF_T1, OF_T2 = OF_T1 + 3, WORD_D, OF_SCHEDULE };

static uint32_t two_rotations(uint32_t x, unsigned first, unsigned second) {
  return pace_rotate_right(x, first) ^ pace_rotate_right(x, second);
}

static void prepare_sha256_round(pace_share *s, unsigned t) {
  uint32_t *v = s->value;
  const uint32_t *w = s->work.hash.w;
  uint32_t *terms = s->work.hash.terms;
  prepare_product(s, CHOICE, v + 4, 0);
  prepare_product(s, MAJORITY, v, 1);
  terms[OF_T1] = v[7];
  terms[OF_T1 + 1] = two_rotations(v[4], 6, 11) ^ pace_rotate_right(v[4], 25);
  terms[OF_T1 + 2] = terms[OF_SCHEDULE] = w[t % 16];
  terms[OF_T2] = two_rotations(v[0], 2, 13) ^ pace_rotate_right(v[0], 22);
  terms[WORD_D] = v[3];
  terms[OF_SCHEDULE + 1] = two_rotations(w[(t + 1) % 16], 7, 18) ^ w[(t + 1) % 16] >> 3;
  terms[OF_SCHEDULE + 2] = w[(t + 9) % 16];
  terms[OF_SCHEDULE + 3] = two_rotations(w[(t + 14) % 16], 17, 19) ^ w[(t + 14) % 16] >> 10;
  for (int i = 7; i > 0; i--) {
    v[i] = v[i - 1];
  }
}

static void run_sha256_round(pace_share *shares, pace_masks *masks, unsigned t) {
  uint32_t *terms = shares->work.hash.terms;
  uint32_t *t1 = &shares->work.hash.sum[0];
  uint32_t *sum = &shares->work.hash.sum[1];
  pace_share_zeros(masks, terms, 2);
  pace_on_each_share(shares, prepare_sha256_round, t);
  add_product(shares, CHOICE);
  add_product(shares, MAJORITY);
  uint32_t gamma = next_mask(masks);
  begin_sum(shares, masks, sha256_rounds[t]);
  pace_add_term(t1, t1, &terms[CHOICE], gamma);
  add_terms(t1, &terms[OF_T1], 3, gamma);
  pace_add_term(sum, t1, &terms[WORD_D], gamma);
  pace_finish_sum(&shares->value[4], sum, gamma);
  pace_add_term(t1, t1, &terms[MAJORITY], gamma);
  pace_add_term(t1, t1, &terms[OF_T2], gamma);
  pace_finish_sum(&shares->value[0], t1, gamma);
  if (t < 48) {
    set_to_sum(shares, masks, &shares->work.hash.w[t % 16], 0, &terms[OF_SCHEDULE], 4);
  }
}

void pace_masked_sha256(pace_share *shares, pace_masks *masks, unsigned part) {
  if (part == 0) {
    begin_state(shares, masks, sha256_initial, 8);
  }
  for (unsigned t = 16 * part; t < 16 * part + 16; t++) {
    run_sha256_round(shares, masks, t);
  }
  if (part == PACE_HASH_PARTS - 1) {
    finish_state(shares, masks, sha256_initial, 8);
  }
}
#endif
