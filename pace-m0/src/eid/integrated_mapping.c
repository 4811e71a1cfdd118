/* Integrated Mapping (ICAO Doc 9303 part 11, 4.4.3.3.2 and appendix B): the card's nonce s and
 * ours, t, expand to a field element u, which is encoded as the generator. */
#include "eid/handshake.h"
#include "eid/scalar.h"

/* The output exceeds the prime by this many bytes, so that reducing it leaves no bias. */
enum { SURPLUS_BYTES = 8, LONG_NONCE = 32 };

/* c0 and c1 for a nonce of 16 bytes, and then for one of 32. */
static const uint8_t expansion_constants[2 * (16 + LONG_NONCE)] = {
    0xA6, 0x68, 0x89, 0x2A, 0x7C, 0x41, 0xE3, 0xCA, 0x73, 0x9F, 0x40, 0xB0, 0x57, 0xD8, 0x59, 0x04,
    0xA4, 0xE1, 0x36, 0xAC, 0x72, 0x5F, 0x73, 0x8B, 0x01, 0xC1, 0xF6, 0x02, 0x17, 0xC1, 0x88, 0xAD,
    0xD4, 0x63, 0xD6, 0x52, 0x34, 0x12, 0x4E, 0xF7, 0x89, 0x70, 0x54, 0x98, 0x6D, 0xCA, 0x0A, 0x17,
    0x4E, 0x28, 0xDF, 0x75, 0x8C, 0xBA, 0xA0, 0x3F, 0x24, 0x06, 0x16, 0x41, 0x4D, 0x5A, 0x16, 0x76,
    0x54, 0xBD, 0x72, 0x55, 0xF0, 0xAA, 0xF8, 0x31, 0xBE, 0xC3, 0x42, 0x3F, 0xCF, 0x39, 0xD6, 0x9B,
    0x6C, 0xBF, 0x06, 0x66, 0x77, 0xD0, 0xFA, 0xAE, 0x5A, 0xAD, 0xD9, 0x9D, 0xF8, 0xE5, 0x35, 0x17};

pace_status pace_integrated_draw(pace_run *h, pace_random random, void *state) {
  if (random(state, (uint8_t *)h->mapping_secret, h->keys.length) != 0) {
    return PACE_E_RANDOM;
  }
  return pace_scalar_draw(h->secret, random, state, pace_curve_in(h));
}

pace_status pace_integrated_send(void *context, pace_message *message, unsigned round) {
  pace_run *h = context;
  (void)round;
  return pace_send_object(&h->exchange, message, PACE_TAG_TERMINAL_MAPPING,
                          (const uint8_t *)h->mapping_secret, pace_expansion_key_length(h));
}

/* The card has nothing to say to t, and may leave out the empty objects too. */
pace_status pace_integrated_receive(void *context, pace_message *message, unsigned round) {
  const pace_run *h = context;
  pace_span objects;
  (void)round;
  if (message->length == 2 && pace_status_word(message) == PACE_SW_OK) {
    return PACE_AGAIN;
  }
  pace_status status = pace_receive_objects(&h->exchange, message, &objects);
  return status == PACE_OK ? PACE_AGAIN : status;
}

/* ---- The expansion ---- */

/* Leaves E(key, in) in place of s, which has served by then. The key is in place of t. */
PACE_NO_INLINE static void encrypt_over_nonce(pace_run *h, const uint8_t *in) {
  uint8_t chain[PACE_BLOCK];
  pace_cipher cipher;
  uint8_t session_key_length = h->keys.length;
  h->keys.length = pace_expansion_key_length(h);
  pace_cipher_expand(&cipher, &h->keys, (const uint8_t *)h->mapping_secret);
  h->keys.length = session_key_length;
  pace_wipe(chain, sizeof chain);
  pace_cbc_encrypt(&cipher, chain, in, (uint8_t *)h->nonce, h->nonce_length);
}

/* One copy of the inline product serves this file, whose time goes into the kernels. */
PACE_NO_INLINE static void times(pace_number r, const pace_number a, const pace_number b,
                                 const pace_curve *curve) {
  pace_field_multiply(r, a, b, curve);
}

/* u, in Montgomery form, gains 16 more bytes at its low end. */
PACE_NO_INLINE static void append_to_element(pace_number u, const uint8_t *bytes,
                                             const pace_curve *curve) {
  pace_wide t;
  pace_append(t, u, bytes, 0);
  pace_field_reduce(u, t, curve);
  pace_append(t, u, bytes, 16);
  pace_field_reduce(u, t, curve);
  times(u, u, curve->r_cubed, curve);
}

/* Three rounds for each part of the output: the next key, the part, and its reduction. */
pace_status pace_integrated_expand(void *context, pace_message *message, unsigned round) {
  pace_run *h = context;
  const uint8_t *c0 = expansion_constants + (h->nonce_length == LONG_NONCE ? LONG_NONCE : 0);
  const uint8_t *result = (const uint8_t *)h->nonce;
  size_t expanded = h->nonce_length;
  unsigned phase = round;
  (void)message;
  for (; phase >= 3; phase -= 3) {
    expanded += h->nonce_length;
  }
  if (phase == 0) {
    if (round > 0 || !PACE_WITH_MASKING) { /* masked/nonce.c has done the first in shares. */
      encrypt_over_nonce(h, round == 0 ? result : c0);
    }
    pace_move(h->mapping_secret, result, h->nonce_length);
  } else if (phase == 1) {
    encrypt_over_nonce(h, c0 + h->nonce_length);
  } else {
    for (size_t done = 0; done < h->nonce_length; done += 16) {
      append_to_element(h->work.encoding.u, result + done, pace_curve_in(h));
    }
  }
  return phase == 2 && expanded >= PACE_NUMBER_BYTES + SURPLUS_BYTES ? PACE_AGAIN : PACE_REPEAT;
}

/* ---- The encoding ----
 *
 * With alpha = -u^2, x = (b / 3) * (1 + 1 / (alpha + alpha^2)), f = x^3 - 3x + b and the root
 * r = f^((p + 1) / 4), the point is (x, r) if r^2 = f, and else (alpha * x, -r * u^3). It commutes
 * with the map to a Brainpool curve's twist, whose factor is a square. */

/* Returns 0 if u is 0, 1 or -1, which the card cannot bring about: t is chosen after s. */
static int find_x(pace_number x, const pace_number u, pace_number scratch[2],
                  const pace_curve *curve) {
  uint32_t *sum = scratch[0];
  uint32_t *divisor = scratch[1];
  times(sum, u, u, curve);
  pace_field_subtract(x, sum, curve->one, curve);
  times(sum, sum, x, curve);
  pace_field_add(divisor, sum, sum, curve);
  pace_field_add(divisor, divisor, sum, curve);
  pace_field_invert(divisor, divisor, curve);
  pace_field_add(x, sum, curve->one, curve);
  times(x, x, divisor, curve);
  times(x, x, curve->b, curve);
  return (int)(~pace_is_zero(sum) & 1);
}

/* f, f^2, ..., f^15 */
static void tabulate_powers(pace_number powers[15], const pace_number x, const pace_curve *curve) {
  pace_point_y_squared(powers[0], x, curve);
  for (size_t i = 1; i < 15; i++) {
    times(powers[i], powers[i - 1], powers[0], curve);
  }
}

/* Goes through one word of the exponent, which is public. */
static void raise_by_word(pace_run *h, uint32_t exponent, const pace_curve *curve) {
  uint32_t *root = h->work.encoding.root;
  for (unsigned bit = 32; bit-- > 0;) {
    uint32_t digit = exponent >> bit & 15;
    pace_field_square(root, root, curve);
    if (bit % 4 == 0 && digit != 0) {
      times(root, root, h->work.encoding.powers[digit - 1], curve);
    }
  }
}

/* The root still lacks one factor f. The result overlaps the powers. */
static void choose_point(pace_run *h, const pace_curve *curve) {
  const uint32_t *u = h->work.encoding.u;
  const uint32_t *f = h->work.encoding.powers[0];
  uint32_t *root = h->work.encoding.root;
  uint32_t *t = h->work.encoding.powers[2];
  pace_affine *point = h->work.multiplier.multiples;
  times(root, root, f, curve);
  times(t, root, root, curve);
  pace_field_subtract(t, t, f, curve);
  uint32_t is_square = pace_is_zero(t);

  times(t, u, u, curve);
  pace_field_subtract(t, pace_zero, t, curve);
  times(point->x, t, h->work.encoding.x, curve);
  times(t, t, u, curve);
  times(point->y, t, root, curve);
  pace_copy_if(point->x, h->work.encoding.x, is_square);
  pace_copy_if(point->y, root, is_square);
}

pace_status pace_integrated_encode(void *context, pace_message *message, unsigned round) {
  pace_run *h = context;
  const pace_curve *curve = pace_curve_in(h);
  (void)message;
  if (round == 0) {
    int defined = find_x(h->work.encoding.x, h->work.encoding.u, h->work.encoding.powers, curve);
    return defined ? PACE_REPEAT : PACE_E_BAD_KEY;
  }
  if (round == 1) {
    tabulate_powers(h->work.encoding.powers, h->work.encoding.x, curve);
    pace_copy(h->work.encoding.root, curve->one);
    return PACE_REPEAT;
  }
  if (round < 2 + PACE_WORDS) {
    /* p = 3 mod 4, so (p + 1) / 4 is p without its low two bits, plus 1. */
    unsigned word = PACE_WORDS + 1 - round;
    raise_by_word(h, curve->p[word] >> 2 | (round > 2 ? curve->p[word + 1] << 30 : 0), curve);
    return PACE_REPEAT;
  }
  choose_point(h, curve);
  return PACE_AGAIN;
}
