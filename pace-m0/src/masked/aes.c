/* AES (FIPS 197) in shares. All of it is linear but the S-box's inversion.
 *
 * A byte is a * y + b * y^16, with a and b in the subfield of 16 elements and y + y^16 = 1. Its
 * inverse is its conjugate over the norm N = a * b + (a + b)^2 * y^17, and 1 / N is N^2 * N^4 *
 * N^8. Squaring is linear, so that makes four products. An element of the subfield is four bit
 * planes, whose low nibbles hold the 16 bytes of the state. */
#include "eid/config.h"
#include "masked/shares.h"

#if PACE_WITH_MASKING
#include "eid/aes_steps.h"
#include "masked/tower.h"

#define LOW_NIBBLES EVERY_BYTE(0x0F)

enum { FORWARD, BACKWARD };

/* The elements in the scratch words: a, b, N, N^4, N^6 and 1 / N. */
enum { A = 0, B = 4, NORM = 8, FOURTH = 12, SIXTH = 16, INVERSE = 20 };

static uint32_t *at(pace_share *s, unsigned element) {
  return s->work.cipher.scratch.words + element;
}

/* ---- The subfield, with w^4 = w + 1 ---- */

static void add_product(void *sum, const void *left, const void *right) {
  uint32_t *r = sum;
  const uint32_t *a = left;
  const uint32_t *b = right;
  uint32_t a03 = a[0] ^ a[3];
  uint32_t a23 = a[2] ^ a[3];
  uint32_t a12 = a[1] ^ a[2];
  r[0] ^= (a[0] & b[0]) ^ (a[3] & b[1]) ^ (a[2] & b[2]) ^ (a[1] & b[3]);
  r[1] ^= (a[1] & b[0]) ^ (a03 & b[1]) ^ (a23 & b[2]) ^ (a12 & b[3]);
  r[2] ^= (a[2] & b[0]) ^ (a[1] & b[1]) ^ (a03 & b[2]) ^ (a23 & b[3]);
  r[3] ^= (a[3] & b[0]) ^ (a[2] & b[1]) ^ (a[1] & b[2]) ^ (a03 & b[3]);
}

static void square(uint32_t r[4], const uint32_t a[4]) {
  uint32_t a1 = a[1];
  r[0] = a[0] ^ a[2];
  r[1] = a[2];
  r[2] = a1 ^ a[3];
  r[3] = a[3];
}

/* ---- The S-box, of the first four words of the value. The other four serve it. ---- */

static void split_bytes(pace_share *s, unsigned direction) {
  uint32_t *planes = s->value;
  uint32_t *parts = at(s, A); /* a, b, and the norm behind them. */
  uint32_t *norm = at(s, NORM);
  uint32_t zeros[4] = {norm[0], norm[1], norm[2], norm[3]};
  for (int i = 0; i < 4 && direction == BACKWARD; i++) {
    planes[i] ^= EVERY_BYTE(0x63) & s->one;
  }
  transpose(planes);
  for (int i = 0; i < 4; i++) {
    planes[i + 4] = planes[i] >> 4 & LOW_NIBBLES;
    planes[i] &= LOW_NIBBLES;
  }
  (direction == BACKWARD ? undo_affine_map_and_split : split)(parts, planes);
  for (int i = 0; i < 4; i++) {
    norm[i] ^= zeros[i];
  }
}

/* N^4 gets masks of its own, to be independent of N^2. */
static void raise_norm(pace_share *s, unsigned unused) {
  uint32_t *norm = at(s, NORM);
  uint32_t *eighth = s->value;
  (void)unused;
  square(norm, norm);
  square(eighth, norm);
  for (int i = 0; i < 4; i++) {
    at(s, FOURTH)[i] ^= eighth[i];
  }
  square(eighth, eighth);
}

/* With b in the high nibbles, one product divides both a and b by the norm. */
static void pair_halves(pace_share *s, unsigned unused) {
  uint32_t *inverse = at(s, INVERSE);
  (void)unused;
  for (int i = 0; i < 4; i++) {
    at(s, A)[i] |= at(s, B)[i] << 4;
    inverse[i] = (inverse[i] & LOW_NIBBLES) * 0x11;
  }
}

static void join_bytes(pace_share *s, unsigned direction) {
  uint32_t *planes = s->value;
  uint32_t *joined = at(s, A); /* And b behind it. */
  for (int i = 0; i < 4; i++) {
    planes[i + 4] = planes[i] >> 4;
  }
  (direction == BACKWARD ? join : join_and_apply_affine_map)(joined, planes);
  for (int i = 0; i < 4; i++) {
    planes[i] = (joined[i] & LOW_NIBBLES) | (joined[i + 4] & LOW_NIBBLES) << 4;
  }
  transpose(planes);
  for (int i = 0; i < 4 && direction == FORWARD; i++) {
    planes[i] ^= EVERY_BYTE(0x63) & s->one;
  }
}

static void substitute(pace_share *shares, pace_masks *masks, unsigned direction) {
  uint32_t *a = at(shares, A);
  uint32_t *norm = at(shares, NORM);
  uint32_t *sixth = at(shares, SIXTH);
  uint32_t *inverse = at(shares, INVERSE);
  pace_share_zeros(masks, norm, 16); /* And the three elements behind it. */
  pace_on_each_share(shares, split_bytes, direction);
  pace_add_product(norm, a, at(shares, B), add_product);
  pace_on_each_share(shares, raise_norm, 0);
  pace_add_product(sixth, norm, at(shares, FOURTH), add_product);
  pace_add_product(inverse, sixth, shares->value, add_product);
  pace_on_each_share(shares, pair_halves, 0);
  pace_share_zeros(masks, shares->value, 4);
  pace_add_product(shares->value, a, inverse, add_product);
  pace_on_each_share(shares, join_bytes, direction);
}

/* ---- The key schedule ---- */

static unsigned rounds_of(const pace_share *s) { return s->key_words + 6U; }

/* The words from one use of the S-box to the next. */
static unsigned stride_of(const pace_share *s) { return s->key_words == 6 ? 6 : 4; }

static int rotates_at(const pace_share *s, unsigned i) { return s->key_words != 8 || i % 8 == 0; }

static void offer_word(pace_share *s, unsigned i) {
  uint32_t word = s->work.cipher.schedule.aes[i - 1];
  s->value[0] = rotates_at(s, i) ? pace_rotate_right(word, 24) : word;
  s->value[1] = s->value[2] = s->value[3] = 0;
}

static void take_key(pace_share *s, unsigned key_words) {
  s->key_words = (uint8_t)key_words;
  s->round_constant = 1;
  for (unsigned i = 0; i < key_words; i++) {
    s->work.cipher.schedule.aes[i] = s->value[i];
  }
  offer_word(s, key_words);
}

/* The schedule has room for the last stride, though AES-192 needs only a part of it. */
static void extend_key(pace_share *s, unsigned i) {
  uint32_t *w = s->work.cipher.schedule.aes;
  uint32_t word = s->value[0];
  if (rotates_at(s, i)) {
    word ^= (uint32_t)s->round_constant << 24 & s->one;
    s->round_constant = (uint8_t)times_x(s->round_constant);
  }
  for (unsigned end = i + stride_of(s); i < end; i++) {
    word = w[i] = w[i - s->key_words] ^ word;
  }
  offer_word(s, i);
}

void pace_masked_aes_expand(pace_share *shares, pace_masks *masks, size_t key_length) {
  pace_on_each_share(shares, take_key, (unsigned)key_length / 4);
  for (unsigned i = shares->key_words; i < 4 * rounds_of(shares) + 4; i += stride_of(shares)) {
    substitute(shares, masks, FORWARD);
    pace_on_each_share(shares, extend_key, i);
  }
}

/* ---- The rounds ---- */

static void encrypt_linearly(pace_share *s, unsigned round) {
  const uint32_t *key = s->work.cipher.schedule.aes + 4 * round;
  uint32_t *shifted = round > 0 ? s->value + 4 : s->value;
  if (round > 0) {
    shift_rows(shifted, s->value, 1);
  }
  for (size_t i = 0; i < 4; i++) {
    s->value[i] = (round > 0 && round < rounds_of(s) ? mix(shifted[i]) : shifted[i]) ^ key[i];
  }
}

static void decrypt_linearly(pace_share *s, unsigned round) {
  const uint32_t *key = s->work.cipher.schedule.aes + 4 * round;
  uint32_t *mixed = round > 0 ? s->value + 4 : s->value;
  for (size_t i = 0; i < 4; i++) {
    uint32_t column = s->value[i] ^ key[i];
    mixed[i] = round > 0 && round < rounds_of(s) ? unmix(column) : column;
  }
  if (round > 0) {
    shift_rows(s->value, mixed, 3);
  }
}

void pace_masked_aes_encrypt(pace_share *shares, pace_masks *masks) {
  pace_on_each_share(shares, encrypt_linearly, 0);
  for (unsigned round = 1; round <= rounds_of(shares); round++) {
    substitute(shares, masks, FORWARD);
    pace_on_each_share(shares, encrypt_linearly, round);
  }
}

void pace_masked_aes_decrypt(pace_share *shares, pace_masks *masks) {
  for (unsigned round = rounds_of(shares); round > 0; round--) {
    pace_on_each_share(shares, decrypt_linearly, round);
    substitute(shares, masks, BACKWARD);
  }
  pace_on_each_share(shares, decrypt_linearly, 0);
}
#endif
