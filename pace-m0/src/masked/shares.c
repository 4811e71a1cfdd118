#include "masked/shares.h"

#include "eid/config.h"

#if PACE_WITH_MASKING
enum { SECOND = PACE_SHARE_BYTES / 4, NUMBER_WORDS = 6 };

void pace_on_each_share(pace_share *shares, pace_linear_work *work, unsigned argument) {
  pace_isolate_share(&shares[0], argument, work);
  pace_isolate_share(&shares[1], argument, work);
}

void pace_share_zeros(pace_masks *masks, uint32_t *words, size_t count) {
  pace_masks m = {masks->a, masks->b, masks->c, masks->counter};
  for (const uint32_t *end = words + count; words < end; words++) {
    words[0] = words[SECOND] = pace_next_mask(&m);
  }
  masks->a = m.a;
  masks->b = m.b;
  masks->c = m.c;
  masks->counter = m.counter;
}

void pace_add_product(uint32_t *r, const uint32_t *a, const uint32_t *b, pace_work *product) {
  pace_isolate(r, a, b, product);
  pace_isolate(r, a, b + SECOND, product);
  pace_isolate(r + SECOND, a + SECOND, b, product);
  pace_isolate(r + SECOND, a + SECOND, b + SECOND, product);
}

static void xor_bytes(void *words, const void *span, const void *offset) {
  const pace_span *bytes = span;
  for (size_t i = 0, at = *(const size_t *)offset; i < bytes->length; i++, at++) {
    ((uint32_t *)words)[at / 4] ^= (uint32_t)bytes->bytes[i] << (24 - 8 * (at % 4));
  }
}

void pace_xor_bytes(uint32_t *words, size_t offset, const uint8_t *bytes, size_t length) {
  pace_span span = {bytes, length};
  pace_isolate(words, &span, &offset, xor_bytes);
}

static void put_value(void *bytes, const void *words, const void *length) {
  for (size_t i = 0; i < *(const size_t *)length / 4; i++) {
    pace_store_be32((uint8_t *)bytes + 4 * i, ((const uint32_t *)words)[i]);
  }
}

void pace_put_value(uint8_t *bytes, const pace_share *share, size_t length) {
  pace_isolate(bytes, share->value, &length, put_value);
}

/* ---- From x = x' ^ r to x = (x - r) - (-r), modulo 2^192 ----
 *
 * As in pace_add_term, x - r is f(0) ^ f(gamma) ^ f(gamma ^ r) with f(m) = (x' ^ m) - m. The mask r
 * is at least 63 bits longer than x and has its top bit set, so x - r always wraps once, and the
 * difference of the two numbers is x itself, and so is x modulo any order. */

static void subtract(uint32_t *r, const uint32_t *a, const uint32_t *b) {
  uint32_t borrow = 0;
  for (size_t i = 0; i < NUMBER_WORDS; i++) {
    uint64_t difference = (uint64_t)a[i] - b[i] - borrow;
    r[i] = (uint32_t)difference;
    borrow = (uint32_t)(difference >> 63);
  }
}

static void xor_numbers(void *r, const void *a, const void *b) {
  for (size_t i = 0; i < NUMBER_WORDS; i++) {
    ((uint32_t *)r)[i] = ((const uint32_t *)a)[i] ^ ((const uint32_t *)b)[i];
  }
}

static void apply_f(void *r, const void *masked, const void *m) {
  xor_numbers(r, masked, m);
  subtract(r, r, m);
}

static void widen(pace_share *s, unsigned block_words) {
  uint32_t *masked = s->work.cipher.scratch.number.masked;
  uint32_t *gamma = s->work.cipher.scratch.number.gamma;
  uint32_t *first = s->work.cipher.scratch.number.first;
  for (unsigned i = 0; i < block_words; i++) {
    masked[i] ^= s->value[block_words - 1 - i];
  }
  masked[NUMBER_WORDS - 1] |= 1U << 31;
  if (s->one != 0) {
    apply_f(first, masked, gamma);
    xor_numbers(first, first, masked);
  } else {
    xor_numbers(gamma, gamma, masked);
    xor_numbers(first, masked, masked);
    subtract(masked, first, masked);
  }
}

void pace_share_as_number(pace_share *shares, pace_masks *masks, size_t block_size) {
  uint32_t *masked = shares->work.cipher.scratch.number.masked;
  uint32_t *second = shares->work.cipher.scratch.number.second;
  pace_share_zeros(masks, shares->work.cipher.scratch.number.gamma, NUMBER_WORDS);
  pace_share_zeros(masks, masked, NUMBER_WORDS);
  pace_on_each_share(shares, widen, (unsigned)block_size / 4);
  pace_isolate(second, masked, shares[1].work.cipher.scratch.number.gamma, apply_f);
  /* x' and x - r must not follow each other in a cell: together they show the borrows of x. */
  pace_wipe(masked, NUMBER_WORDS * sizeof *masked);
  pace_isolate(masked, shares->work.cipher.scratch.number.first, second, xor_numbers);
}
#endif
