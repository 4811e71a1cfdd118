#include "backend/kernels.h"
#include "common/bytes.h"
#include "constants.h"

enum { WIDE_WORDS = 2 * FP_WORDS };

static void add(uint32_t *r, const uint32_t *a, const uint32_t *b, uint32_t mask, int words) {
  uint64_t sum = 0;
  for (int i = 0; i < words; i++) {
    sum = (sum >> 32) + a[i] + (b[i] & mask);
    r[i] = (uint32_t)sum;
  }
}

static void subtract(uint32_t *r, const uint32_t *a, const uint32_t *b, uint32_t mask, int words) {
  uint64_t difference = 0;
  for (int i = 0; i < words; i++) {
    difference = (uint64_t)a[i] - (b[i] & mask) - (difference >> 63);
    r[i] = (uint32_t)difference;
  }
}

static uint32_t sign_of(uint32_t word) { return pace_opaque(0U - (word >> 31)); }

static void add_modulus_if_negative(fp *r, const uint32_t *a) {
  add(r->word, a, field_modulus.word, sign_of(a[FP_WORDS - 1]), FP_WORDS);
}

/* r += a * factor, where r has `words` words, and more than a. */
static void add_row(uint32_t *r, int words, const fp *a, uint32_t factor) {
  uint64_t sum = 0;
  for (int i = 0; i < words; i++) {
    sum = (sum >> 32) + r[i] + (i < FP_WORDS ? (uint64_t)a->word[i] * factor : 0);
    r[i] = (uint32_t)sum;
  }
}

void portable_product(wide *r, const fp *a, const fp *b) {
  field_clear(r, sizeof *r);
  for (int i = 0; i < FP_WORDS; i++) {
    add_row(r->word + i, FP_WORDS + 1, a, b->word[i]);
  }
}

/* R has one word more than p. With a signed top word of q, (t + q p) / R is within 0.51 p of 0. */
void portable_reduce(fp *r, const wide *t) {
  uint32_t sum[WIDE_WORDS + 1];
  uint32_t *result = sum + FP_WORDS + 1;
  uint32_t q = 0;
  field_copy(sum, t, sizeof *t);
  sum[WIDE_WORDS] = sign_of(t->word[WIDE_WORDS - 1]);
  for (int i = 0; i <= FP_WORDS; i++) {
    q = sum[i] * field_modulus_inverse;
    add_row(sum + i, WIDE_WORDS + 1 - i, &field_modulus, q);
  }
  subtract(result, result, field_modulus.word, sign_of(q), FP_WORDS);
  add_modulus_if_negative(r, result);
}

void fp_sum(fp *r, const fp *a, const fp *b) { add(r->word, a->word, b->word, YES, FP_WORDS); }

void fp_subtract(fp *r, const fp *a, const fp *b) {
  subtract(r->word, a->word, b->word, YES, FP_WORDS);
  add_modulus_if_negative(r, r->word);
}

void fp_add(fp *r, const fp *a, const fp *b) {
  fp_sum(r, a, b);
  fp_subtract(r, r, &field_modulus);
}

void fp2_sum(fp2 *r, const fp2 *a, const fp2 *b) {
  fp_sum(&r->re, &a->re, &b->re);
  fp_sum(&r->im, &a->im, &b->im);
}

void fp2_add(fp2 *r, const fp2 *a, const fp2 *b) {
  fp_add(&r->re, &a->re, &b->re);
  fp_add(&r->im, &a->im, &b->im);
}

void fp2_subtract(fp2 *r, const fp2 *a, const fp2 *b) {
  fp_subtract(&r->re, &a->re, &b->re);
  fp_subtract(&r->im, &a->im, &b->im);
}

static void wide_add(wide *r, const wide *a, const wide *b) {
  add(r->word, a->word, b->word, YES, WIDE_WORDS);
}

static void wide_subtract(wide *r, const wide *a, const wide *b) {
  subtract(r->word, a->word, b->word, YES, WIDE_WORDS);
}

void wide2_add(wide2 *r, const wide2 *a, const wide2 *b) {
  wide_add(&r->re, &a->re, &b->re);
  wide_add(&r->im, &a->im, &b->im);
}

void wide2_subtract(wide2 *r, const wide2 *a, const wide2 *b) {
  wide_subtract(&r->re, &a->re, &b->re);
  wide_subtract(&r->im, &a->im, &b->im);
}

void wide2_add_xi(wide2 *r, const wide2 *a, wide2 *b) {
  wide2_add(r, a, b);
  wide_subtract(&r->re, &r->re, &b->im);
  wide_add(&r->im, &r->im, &b->re);
}

void karatsuba_finish(wide2 *r, const wide *v) {
  wide_subtract(&r->im, &r->im, &r->re);
  wide_subtract(&r->im, &r->im, v);
  wide_subtract(&r->re, &r->re, v);
}
