/* Modular division by Bernstein and Yang's divsteps, in batches that fit the core's product.
 *
 * Throughout, f * scale = d * a and g * scale = e * a (mod m). In the end g is 0 and f is 1 or -1.
 * Right shifts of negative numbers are taken to be arithmetic. */
#include "common/bytes.h"
#include "common/number.h"

#if PACE_UMAAL_KERNELS
enum { BITS = 30 };
typedef int32_t limb;
typedef int64_t limb_sum;
#else
enum { BITS = 15 };
typedef int16_t limb;
typedef int32_t limb_sum;
#endif

/* When delta starts at 1/2, 590 divsteps suffice for 256 bits and 886 for 384. The limbs hold 64 m.
 */
enum { MASK = (1 << BITS) - 1, BATCHES = (PACE_BITS == 256 ? 600 : 900) / BITS };
enum { LIMBS = (PACE_BITS + 6 + BITS - 1) / BITS };

PACE_STATIC_ASSERT(shifts_are_arithmetic, -2 >> 1 == -1);

#if PACE_THUMB1_KERNELS
#define PAIR_ALIGNMENT                                                                             \
  __attribute__((aligned(4))) /* divsteps_thumb.S loads a pair as one word.                        \
                               */
#else
#define PAIR_ALIGNMENT
#endif

/* Two numbers, limb by limb. Only the top limb is signed. */
typedef struct {
  limb first;
  limb second;
} PAIR_ALIGNMENT limb_pair;

/* 2^BITS * (f', g') = (u * f + v * g, q * f + r * g), where |u| + |v| and |q| + |r| are at most
 * 2^BITS. */
typedef struct {
  int32_t u, v, q, r;
  int32_t first_multiple, second_multiple; /* Of m, which apply_modulo adds. */
} transition;

static limb limb_of(const pace_number a, unsigned index) {
  unsigned word = index * BITS / 32;
  unsigned shift = index * BITS % 32;
  uint32_t above = word + 1 < PACE_WORDS ? a[word + 1] : 0;
  return (limb)((a[word] >> shift | above << 1 << (31 - shift)) & MASK);
}

#if PACE_UMAAL_KERNELS
/* generator/m4/divsteps.py writes these. The second finds its own multiples of m. */
int32_t pace_thirty_divsteps(transition *t, int32_t zeta, uint32_t f, uint32_t g);
void pace_apply_modulo(limb_pair *x, const transition *t, const limb *m, uint32_t inverse);
#define batch pace_thirty_divsteps
#else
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

/* The multiple of m, at most 2^(BITS - 1) in size, that clears the lowest limb of a sum. */
static int32_t clearing_multiple(int32_t sum, uint32_t inverse) {
  return (int32_t)((uint32_t)sum * inverse << (32 - BITS)) >> (32 - BITS);
}

#if PACE_THUMB1_KERNELS
PACE_INLINE void apply_exactly(limb_pair *x, const limb_pair *last, const transition *t) {
  PACE_BARE_CALL_3("bl pace_apply_exactly_bare", x, last, t);
}

PACE_INLINE void apply_modulo(limb_pair *x, const transition *t, const limb *m) {
  PACE_BARE_CALL_4("bl pace_apply_modulo_bare", x, x + LIMBS - 1, t, m);
}
#else
/* Applies the matrix to f and g, whose division by 2^BITS is exact. */
static void apply_exactly(limb_pair *x, const limb_pair *last, const transition *t) {
  const int32_t u = t->u, v = t->v, q = t->q, r = t->r;
  int32_t first = (u * x->first + v * x->second) >> BITS;
  int32_t second = (q * x->first + r * x->second) >> BITS;
  for (; x != last; x++) {
    first += u * x[1].first + v * x[1].second;
    second += q * x[1].first + r * x[1].second;
    x->first = (limb)(first & MASK);
    x->second = (limb)(second & MASK);
    first >>= BITS;
    second >>= BITS;
  }
  x->first = (limb)first;
  x->second = (limb)second;
}

/* Applies the matrix to d and e, and divides by 2^BITS modulo m. A sum stays below 1.6 * 4^BITS,
 * and the larger of the two numbers grows by at most m / 2. */
static void apply_modulo(limb_pair *x, const transition *t, const limb *m) {
  int32_t first = t->u * x->first + t->v * x->second;
  int32_t second = t->q * x->first + t->r * x->second;
  int32_t first_multiple = t->first_multiple;
  int32_t second_multiple = t->second_multiple;
  first = (first + first_multiple * m[0]) >> BITS;
  second = (second + second_multiple * m[0]) >> BITS;
  for (int i = 1; i < LIMBS; i++, x++) {
    first += t->u * x[1].first + t->v * x[1].second + first_multiple * m[i];
    second += t->q * x[1].first + t->r * x[1].second + second_multiple * m[i];
    x->first = (limb)(first & MASK);
    x->second = (limb)(second & MASK);
    first >>= BITS;
    second >>= BITS;
  }
  x->first = (limb)first;
  x->second = (limb)second;
}
#endif
#endif

void pace_divide_unreduced(pace_wide r, const pace_number scale, const pace_number a,
                           const pace_number m, uint32_t inverse) {
  limb_pair fg[LIMBS];
  limb_pair de[LIMBS];
  limb modulus[LIMBS];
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
#if PACE_UMAAL_KERNELS
    pace_apply_modulo(fg, &t, modulus, inverse); /* The division is exact, so it adds no m. */
    pace_apply_modulo(de, &t, modulus, inverse);
#else
    /* Each batch to come reads one more limb of f and g, and the sign one. Higher ones may spoil.
     */
    apply_exactly(fg, fg + (BATCHES - i < LIMBS ? BATCHES - i : LIMBS - 1), &t);
    t.first_multiple = clearing_multiple(t.u * de->first + t.v * de->second, inverse);
    t.second_multiple = clearing_multiple(t.q * de->first + t.r * de->second, inverse);
    apply_modulo(de, &t, modulus);
#endif
  }

  /* |d| <= 31 m, so 32 m + f * d is positive. */
  int32_t sign = 1 - (fg[0].first & 2);
  limb_sum sum = 0;
  for (int i = 0; i < PACE_WIDE_WORDS; i++) {
    r[i] = 0;
  }
  for (unsigned i = 0; i < LIMBS; i++) {
    sum = (sum >> BITS) + (limb_sum)32 * modulus[i] + (limb_sum)sign * de[i].first;
    uint32_t bits = (uint32_t)sum & MASK;
    r[i * BITS / 32] |= bits << (i * BITS % 32);
    r[i * BITS / 32 + 1] |= bits >> 1 >> (31 - i * BITS % 32);
  }
}
