#include "common/bytes.h"
#include "constants.h"

void field_copy(void *to, const void *from, size_t size) {
  uint32_t *target = to;
  const uint32_t *source = from;
  field_wait();
  for (size_t i = 0; i < size / 4; i++) {
    target[i] = source[i];
  }
}

void field_copy_if(void *to, const void *from, size_t size, uint32_t mask) {
  uint32_t *target = to;
  const uint32_t *source = from;
  mask = pace_opaque(mask);
  field_wait();
  for (size_t i = 0; i < size / 4; i++) {
    target[i] ^= (target[i] ^ source[i]) & mask;
  }
}

void field_clear(void *elements, size_t size) {
  uint32_t *words = elements;
  field_wait();
  for (size_t i = 0; i < size / 4; i++) {
    words[i] = 0;
  }
}

uint32_t field_is_zero(const void *elements, size_t size) {
  const uint32_t *words = elements;
  uint32_t any = 0;
  field_wait();
  for (size_t i = 0; i < size / 4; i++) {
    any |= words[i];
  }
  return pace_zero_mask(any);
}

uint32_t field_equal(const void *a, const void *b, size_t size) {
  field_wait();
  return 0U - pace_equal(a, b, size);
}

void number_from_bytes(fp *r, const uint8_t *bytes) {
  field_wait();
  for (int i = FP_WORDS - 1; i >= 0; i--, bytes += 4) {
    r->word[i] = pace_load_be32(bytes);
  }
}

uint32_t number_is_below(const fp *a, const fp *b) {
  uint32_t borrow = 0;
  for (int i = 0; i < FP_WORDS; i++) {
    borrow = (uint32_t)(((uint64_t)a->word[i] - b->word[i] - (borrow & 1)) >> 32);
  }
  return pace_opaque(borrow);
}

uint32_t field_decode(void *elements, const uint8_t *bytes, size_t size) {
  uint32_t all_below = YES;
  fp factor;
  field_copy(&factor, &field_radix_squared, sizeof factor);
  for (fp *r = elements; size > 0; r++, bytes += FP_BYTES, size -= FP_BYTES) {
    number_from_bytes(r, bytes);
    all_below &= number_is_below(r, &field_modulus);
    fp_multiply(r, r, &factor);
  }
  field_wait();
  return all_below;
}

void field_encode(uint8_t *bytes, const void *elements, size_t size) {
  fp plain, one;
  field_clear(&one, sizeof one);
  one.word[0] = 1;
  for (const fp *a = elements; size > 0; a++, size -= FP_BYTES) {
    field_copy(&plain, a, sizeof plain);
    fp_multiply(&plain, &plain, &one);
    field_wait();
    for (int i = FP_WORDS - 1; i >= 0; i--, bytes += 4) {
      pace_store_be32(bytes, plain.word[i]);
    }
  }
}

void fp_negate_if(fp *r, uint32_t mask) {
  fp negated;
  fp_subtract(&negated, r, r);
  fp_subtract(&negated, &negated, r);
  field_copy_if(r, &negated, sizeof negated, mask);
}

void fp2_negate_if(fp2 *r, uint32_t mask) {
  fp_negate_if(&r->re, mask);
  fp_negate_if(&r->im, mask);
}

void fp2_conjugate(fp2 *r) { fp_negate_if(&r->im, YES); }

void fp2_scale(fp2 *r, const fp2 *a, const fp *b) {
  fp_multiply(&r->re, &a->re, b);
  fp_multiply(&r->im, &a->im, b);
}

void fp2_invert(fp2 *r, const fp2 *a) {
  fp norm, square;
  fp_multiply(&norm, &a->re, &a->re);
  fp_multiply(&square, &a->im, &a->im);
  fp_add(&norm, &norm, &square);
  fp_invert(&norm, &norm);
  fp2_scale(r, a, &norm);
  fp2_conjugate(r);
}

void fp2_frobenius(fp2 *r, int k) {
  fp2 factor;
  field_copy(&factor, &frobenius_factors[k - 1], sizeof factor);
  fp2_conjugate(r);
  fp2_multiply(r, r, &factor);
  field_wait();
}
