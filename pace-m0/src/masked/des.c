/* Two-key 3DES (FIPS 46-3) in shares. All of it is linear but the S-boxes.
 *
 * The 32 output bits of the boxes are computed side by side, each as a polynomial in its box's six
 * input bits. Those form three pairs U, V and W, each with the monomials 1, low, high and both. The
 * polynomial is linear in U's, with cofactors that are multiplied by V's and then by W's. */
#include "eid/config.h"
#include "masked/shares.h"

#if PACE_WITH_MASKING
#include "masked/des_boxes.h"

enum { U, V, W, PAIRS };
enum { LEFT, RIGHT };

/* In the scratch words: three monomials of each pair, a partial sum for each of W's four, and for
 * each of those the cofactors of V's three. */
enum { LOW = 0, HIGH = PAIRS, BOTH = 2 * PAIRS, PARTIAL = 3 * PAIRS, COFACTOR = PARTIAL + 4 };

static uint32_t *at(pace_share *s, unsigned name) { return s->work.cipher.scratch.words + name; }

/* The deepest that pace_des_expand goes. */
enum { SCHEDULE_STACK = 256 };

static void store_value(uint8_t *bytes, const pace_share *s, size_t words) {
  for (size_t i = 0; i < words; i++) {
    pace_store_be32(bytes + 4 * i, s->value[i]);
  }
}

static void expand(pace_share *s, unsigned unused) {
  uint8_t key[16];
  (void)unused;
  store_value(key, s, 4);
  pace_des_expand(&s->work.cipher.schedule.des, key);
}

void pace_masked_des_expand(pace_share *shares) {
  for (int i = 0; i < 2; i++) {
    pace_isolate_share(&shares[i], 0, expand);
    pace_wipe_stack(SCHEDULE_STACK);
  }
}

static void permute(pace_share *s, unsigned unused) {
  uint8_t block[PACE_DES_BLOCK];
  (void)unused;
  store_value(block, s, 2);
  pace_des_permute(s->value, block);
}

static void unpermute(pace_share *s, unsigned unused) {
  uint8_t block[PACE_DES_BLOCK];
  (void)unused;
  pace_des_unpermute(block, s->value);
  s->value[0] = pace_load_be32(block);
  s->value[1] = pace_load_be32(block + 4);
}

/* One bit of each nibble, in all four of its places. */
static uint32_t spread(uint32_t nibbles, unsigned bit) {
  return (nibbles >> bit & 0x11111111) * 15;
}

/* `key` is 16 times the number of the key, plus that of its round. */
static void gather_inputs(pace_share *s, unsigned key) {
  const uint8_t *six = s->work.cipher.schedule.des.round_keys[key / 16][key % 16];
  uint32_t bottom = 0;
  uint32_t top = 0;
  for (unsigned box = 0; box < PACE_DES_BOXES; box++) {
    bottom = bottom << 4 | (six[box] & 15U);
    top = top << 4 | (six[box] >> 4 & 3U);
  }
  bottom ^= pace_rotate_right(s->value[RIGHT], 31);
  top ^= pace_rotate_right(s->value[RIGHT], 3);
  for (unsigned pair = U; pair < PAIRS; pair++) {
    at(s, LOW)[pair] = spread(pair == W ? top : bottom, 2 * pair % 4);
    at(s, HIGH)[pair] = spread(pair == W ? top : bottom, 2 * pair % 4 + 1);
  }
}

static void multiply_pairs(void *both, const void *low, const void *high) {
  for (unsigned pair = U; pair < PAIRS; pair++) {
    ((uint32_t *)both)[pair] ^= ((const uint32_t *)low)[pair] & ((const uint32_t *)high)[pair];
  }
}

static void evaluate_in_u(pace_share *s, unsigned unused) {
  const uint32_t *c = box_polynomials;
  uint32_t low = at(s, LOW)[U];
  uint32_t high = at(s, HIGH)[U];
  uint32_t both = at(s, BOTH)[U];
  (void)unused;
  for (unsigned w = 0; w < 4; w++) {
    for (unsigned v = 0; v < 4; v++, c += 4) {
      uint32_t sum = (c[0] & s->one) ^ (c[1] & low) ^ (c[2] & high) ^ (c[3] & both);
      if (v == 0) {
        at(s, PARTIAL)[w] ^= sum;
      } else {
        at(s, COFACTOR)[3 * w + v - 1] = sum;
      }
    }
  }
}

/* A pair's three monomials lie PAIRS words apart. */
static uint32_t weigh(const uint32_t cofactors[3], const uint32_t *monomials) {
  return (cofactors[0] & monomials[0]) ^ (cofactors[1] & monomials[PAIRS]) ^
         (cofactors[2] & monomials[2 * PAIRS]);
}

static void multiply_by_v(void *partial, const void *cofactors, const void *monomials) {
  for (unsigned w = 0; w < 4; w++) {
    ((uint32_t *)partial)[w] ^= weigh((const uint32_t *)cofactors + 3 * w, monomials);
  }
}

static void multiply_by_w(void *output, const void *partial, const void *monomials) {
  *(uint32_t *)output ^= weigh(partial, monomials);
}

static void finish_round(pace_share *s, unsigned is_last) {
  uint32_t mixed = s->value[LEFT] ^ permute_boxes(at(s, PARTIAL)[0]);
  s->value[LEFT] = is_last ? mixed : s->value[RIGHT];
  s->value[RIGHT] = is_last ? s->value[RIGHT] : mixed;
}

void pace_masked_des_pass(pace_share *shares, pace_masks *masks, unsigned pass, int decrypts) {
  uint32_t *low = at(shares, LOW);
  uint32_t *both = at(shares, BOTH);
  uint32_t *partial = at(shares, PARTIAL);
  unsigned order = (int)(pass % 2) != decrypts ? PACE_DES_ROUNDS - 1 : 0;
  if (pass == 0) {
    pace_on_each_share(shares, permute, 0);
  }
  for (unsigned round = 0; round < PACE_DES_ROUNDS; round++) {
    pace_share_zeros(masks, both, PAIRS + 4); /* And the partial sums behind them. */
    pace_on_each_share(shares, gather_inputs, pass % 2 * 16 + (round ^ order));
    pace_add_product(both, low, at(shares, HIGH), multiply_pairs);
    pace_on_each_share(shares, evaluate_in_u, 0);
    pace_add_product(partial, at(shares, COFACTOR), &low[V], multiply_by_v);
    pace_add_product(partial, partial + 1, &low[W], multiply_by_w);
    pace_on_each_share(shares, finish_round, round == PACE_DES_ROUNDS - 1);
  }
  if (pass == PACE_DES_PASSES - 1) {
    pace_on_each_share(shares, unpermute, 0);
  }
}
#endif
