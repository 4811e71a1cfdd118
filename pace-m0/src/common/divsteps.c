/* Modular division by Bernstein and Yang's divsteps, in batches that fit a 32-bit product.
 *
 * Throughout, f * scale = d * a and g * scale = e * a (mod m). In the end g is 0 and f is 1 or -1.
 * Right shifts of negative numbers are taken to be arithmetic. */
#include "common/bytes.h"
#include "common/number.h"

/* When delta starts at 1/2, 590 divsteps suffice for 256 bits and 886 for 384. The limbs hold 64 m.
 */
enum { BITS = 15, MASK = (1 << BITS) - 1, BATCHES = PACE_BITS == 256 ? 40 : 60 };
enum { LIMBS = (PACE_BITS + 6 + BITS - 1) / BITS };

PACE_STATIC_ASSERT(shifts_are_arithmetic, -2 >> 1 == -1);

/* Two numbers, limb by limb. Only the top limb is signed. */
typedef struct {
  int16_t first;
  int16_t second;
} limb_pair;

/* 2^15 * (f', g') = (u * f + v * g, q * f + r * g), where |u| + |v| and |q| + |r| are at most 2^15.
 */
typedef struct {
  int32_t u, v, q, r;
} transition;

static int16_t limb_of(const pace_number a, unsigned index) {
  unsigned word = index * BITS / 32;
  unsigned shift = index * BITS % 32;
  uint32_t above = word + 1 < PACE_WORDS ? a[word + 1] : 0;
  return (int16_t)((a[word] >> shift | above << 1 << (31 - shift)) & MASK);
}

/* `zeta` is -(delta + 1/2). A row of the matrix shares a word, as u + v * 2^16. */
static int32_t batch(transition *t, int32_t zeta, uint32_t f, uint32_t g) {
  uint32_t f_row = 1;
  uint32_t g_row = 1U << 16;
  for (int i = BITS; i > 0; i--) {
    uint32_t odd = pace_opaque((uint32_t)((int32_t)(g << 31) >> 31));
    uint32_t swap = (uint32_t)(zeta >> 31) & odd;
    g += ((f & odd) ^ swap) - swap;
    g_row += ((f_row & odd) ^ swap) - swap;
    f += g & swap;
    f_row = (f_row + (g_row & swap)) << 1;
    zeta = (zeta ^ (int32_t)swap) - 1;
    g >>= 1;
  }
  /* An entry may reach 2^15, but not -2^15: that would take two parallel rows. */
  t->u = (int32_t)((f_row + MASK) & 0xFFFF) - MASK;
  t->v = (int32_t)((f_row - (uint32_t)t->u + ((uint32_t)MASK << 16)) >> 16) - MASK;
  t->q = (int32_t)((g_row + MASK) & 0xFFFF) - MASK;
  t->r = (int32_t)((g_row - (uint32_t)t->q + ((uint32_t)MASK << 16)) >> 16) - MASK;
  return zeta;
}

/* The multiple of m, at most 2^14 in size, that clears the lowest limb of a sum. */
static int32_t clearing_multiple(int32_t sum, uint32_t inverse) {
  return (int32_t)((uint32_t)sum * inverse << (32 - BITS)) >> (32 - BITS);
}

/* Applies the matrix to f and g, whose division by 2^15 is exact. */
static void apply_exactly(limb_pair *x, const transition *t) {
  const int32_t u = t->u, v = t->v, q = t->q, r = t->r;
  int32_t first = (u * x->first + v * x->second) >> BITS;
  int32_t second = (q * x->first + r * x->second) >> BITS;
  for (const limb_pair *last = x + LIMBS - 1; x != last; x++) {
    first += u * x[1].first + v * x[1].second;
    second += q * x[1].first + r * x[1].second;
    x->first = (int16_t)(first & MASK);
    x->second = (int16_t)(second & MASK);
    first >>= BITS;
    second >>= BITS;
  }
  x->first = (int16_t)first;
  x->second = (int16_t)second;
}

/* Applies the matrix to d and e, and divides by 2^15 modulo m. A sum stays below 2^30 + 2^29 +
 * 2^16, and the larger of the two numbers grows by at most m / 2. */
static void apply_modulo(limb_pair *x, const transition *t, const int16_t *m, uint32_t inverse) {
  int32_t first = t->u * x->first + t->v * x->second;
  int32_t second = t->q * x->first + t->r * x->second;
  int32_t first_multiple = clearing_multiple(first, inverse);
  int32_t second_multiple = clearing_multiple(second, inverse);
  first = (first + first_multiple * m[0]) >> BITS;
  second = (second + second_multiple * m[0]) >> BITS;
  for (int i = 1; i < LIMBS; i++, x++) {
    first += t->u * x[1].first + t->v * x[1].second + first_multiple * m[i];
    second += t->q * x[1].first + t->r * x[1].second + second_multiple * m[i];
    x->first = (int16_t)(first & MASK);
    x->second = (int16_t)(second & MASK);
    first >>= BITS;
    second >>= BITS;
  }
  x->first = (int16_t)first;
  x->second = (int16_t)second;
}

void pace_divide_unreduced(pace_wide r, const pace_number scale, const pace_number a,
                           const pace_number m, uint32_t inverse) {
  limb_pair fg[LIMBS];
  limb_pair de[LIMBS];
  int16_t modulus[LIMBS];
  for (unsigned i = 0; i < LIMBS; i++) {
    fg[i].first = modulus[i] = limb_of(m, i);
    fg[i].second = limb_of(a, i);
    de[i].first = 0;
    de[i].second = limb_of(scale, i);
  }
  int32_t zeta = -1;
  for (int i = 0; i < BATCHES; i++) {
    transition t;
    zeta = batch(&t, zeta, (uint32_t)fg[0].first, (uint32_t)fg[0].second);
    apply_exactly(fg, &t);
    apply_modulo(de, &t, modulus, inverse);
  }

  /* |d| <= 31 m, so 32 m + f * d is positive. */
  int32_t sign = (fg[LIMBS - 1].first >> 15) | 1;
  int32_t sum = 0;
  for (int i = 0; i < PACE_WIDE_WORDS; i++) {
    r[i] = 0;
  }
  for (unsigned i = 0; i < LIMBS; i++) {
    sum = (sum >> BITS) + 32 * modulus[i] + sign * de[i].first;
    uint32_t limb = (uint32_t)sum & MASK;
    r[i * BITS / 32] |= limb << (i * BITS % 32);
    r[i * BITS / 32 + 1] |= limb >> 1 >> (31 - i * BITS % 32);
  }
}
