/* The twin of the generated kernels. Its results are the same modulo p. */
#include "common/target.h"

#if !PACE_THUMB_KERNELS
#include "field.h"

enum { BITS = PACE_LIMB_BITS, MASK = (1 << BITS) - 1, INVERSE_OF_19 = 0x4A1B };

/* r = a + factor * b, for a factor below 2^18. */
static void add_multiple(uint32_t *r, const uint32_t *a, const uint32_t *b, uint32_t factor,
                         unsigned words) {
  uint64_t top = a[words - 1] + (uint64_t)factor * b[words - 1];
  uint64_t carry = 19 * (top >> 31);
  for (unsigned i = 0; i < words - 1; i++) {
    carry += a[i] + (uint64_t)factor * b[i];
    r[i] = (uint32_t)carry;
    carry >>= 32;
  }
  r[words - 1] = (uint32_t)((top & 0x7FFFFFFF) + carry);
}

/* a - b + p. The top word is folded first, which makes the last carry -2 to 0, and p's top bit
 * pays. */
static void subtract(uint32_t *r, const uint32_t *a, const uint32_t *b, unsigned words) {
  int64_t top = (int64_t)a[words - 1] - b[words - 1];
  int64_t carry = 19 * (top >> 31) - 19;
  for (unsigned i = 0; i < words - 1; i++) {
    carry += (int64_t)a[i] - b[i];
    r[i] = (uint32_t)carry;
    carry >>= 32;
  }
  r[words - 1] = ((uint32_t)top | 0x80000000) + (uint32_t)carry;
}

static void multiply(uint32_t *r, const uint32_t *a, const uint32_t *b, unsigned words) {
  uint32_t product[2 * PACE_ELEMENT_WORDS] = {0};
  for (unsigned i = 0; i < words; i++) {
    uint64_t carry = 0;
    for (unsigned j = 0; j < words; j++) {
      carry += product[i + j] + (uint64_t)a[i] * b[j];
      product[i + j] = (uint32_t)carry;
      carry >>= 32;
    }
    product[i + words] = (uint32_t)carry;
  }
  add_multiple(r, product, product + words, 38, words);
}

static void copy_if(uint32_t *r, const uint32_t *a, uint32_t mask, unsigned words) {
  for (unsigned i = 0; i < words; i++) {
    r[i] ^= (r[i] ^ a[i]) & pace_opaque(mask);
  }
}

/* The comments give the names of RFC 7748, section 5. */
static void rung(const pace_field_kernels *field, pace_ladder *s, uint32_t mask) {
  field->add(s->spare, s->x2, s->z2);           /* A */
  field->subtract(s->z2, s->x2, s->z2);         /* B */
  field->add(s->x2, s->x3, s->z3);              /* C */
  field->subtract(s->z3, s->x3, s->z3);         /* D */
  field->multiply(s->x3, s->z3, s->spare);      /* DA */
  copy_if(s->z3, s->z2, mask, field->words);    /* B of the point to double */
  field->multiply(s->z2, s->x2, s->z2);         /* CB */
  copy_if(s->x2, s->spare, mask, field->words); /* A of the point to double */
  field->subtract(s->spare, s->x3, s->z2);
  field->add(s->x3, s->x3, s->z2);
  field->square(s->x3, s->x3);
  field->square(s->spare, s->spare);
  field->square(s->z2, s->z3); /* BB */
  field->multiply(s->z3, s->spare, s->x1);
  field->square(s->spare, s->x2); /* AA */
  field->multiply(s->x2, s->spare, s->z2);
  field->subtract(s->z2, s->spare, s->z2); /* E */
  field->add_scaled(s->spare, s->spare, s->z2);
  field->multiply(s->z2, s->z2, s->spare);
}

/* Entries lie in (-2^15, 2^15], and a row is kept as first + 2^16 second. */
static void unpack_row(uint32_t row, int32_t *first, int32_t *second) {
  row += MASK * 0x10001U;
  *first = (int32_t)(row & 0xFFFF) - MASK;
  *second = (int32_t)(row >> 16) - MASK;
}

static void find_matrix(pace_matrix *m, int32_t *zeta, const pace_limb_pair *fg) {
  uint32_t f = (uint32_t)fg->first;
  uint32_t g = (uint32_t)fg->second;
  uint32_t f_row = 1;
  uint32_t g_row = 1U << 16;
  for (int i = BITS; i > 0; i--) {
    uint32_t odd = pace_opaque((uint32_t)((int32_t)(g << 31) >> 31));
    uint32_t swap = (uint32_t)(*zeta >> 31) & odd;
    g += ((f & odd) ^ swap) - swap;
    g_row += ((f_row & odd) ^ swap) - swap;
    f += g & swap;
    f_row = (f_row + (g_row & swap)) << 1;
    *zeta = (*zeta ^ (int32_t)swap) - 1;
    g >>= 1;
  }
  unpack_row(f_row, &m->u, &m->v);
  unpack_row(g_row, &m->q, &m->r);
}

static void apply_matrix(pace_limb_pair *x, const pace_matrix *m, const pace_field_kernels *field) {
  int32_t first = m->u * x->first + m->v * x->second;
  int32_t second = m->q * x->first + m->r * x->second;
  int32_t first_multiple = (int32_t)((uint32_t)first * INVERSE_OF_19 & MASK);
  int32_t second_multiple = (int32_t)((uint32_t)second * INVERSE_OF_19 & MASK);
  first = (first - 19 * first_multiple) >> BITS;
  second = (second - 19 * second_multiple) >> BITS;
  for (unsigned i = 1; i < field->limbs; i++, x++) {
    if (i == field->top_limb) {
      first += first_multiple << field->top_shift;
      second += second_multiple << field->top_shift;
    }
    first += m->u * x[1].first + m->v * x[1].second;
    second += m->q * x[1].first + m->r * x[1].second;
    x->first = (int16_t)(first & MASK);
    x->second = (int16_t)(second & MASK);
    first >>= BITS;
    second >>= BITS;
  }
  x->first = (int16_t)first;
  x->second = (int16_t)second;
}

#define DEFINE_FIELD(name, words, curve_a, ...)                                                    \
  static void add_##name(uint32_t *r, const uint32_t *a, const uint32_t *b) {                      \
    add_multiple(r, a, b, 1, words);                                                               \
  }                                                                                                \
  static void subtract_##name(uint32_t *r, const uint32_t *a, const uint32_t *b) {                 \
    subtract(r, a, b, words);                                                                      \
  }                                                                                                \
  static void multiply_##name(uint32_t *r, const uint32_t *a, const uint32_t *b) {                 \
    multiply(r, a, b, words);                                                                      \
  }                                                                                                \
  static void add_scaled_##name(uint32_t *r, const uint32_t *a, const uint32_t *b) {               \
    add_multiple(r, a, b, (curve_a) / 4, words);                                                   \
  }                                                                                                \
  static void square_##name(uint32_t *r, const uint32_t *a) { multiply(r, a, a, words); }          \
  static void rung_##name(pace_ladder *ladder, uint32_t mask) {                                    \
    rung(&pace_field_##name, ladder, mask);                                                        \
  }                                                                                                \
  static void apply_matrix_##name(pace_limb_pair *x, const pace_matrix *m) {                       \
    apply_matrix(x, m, &pace_field_##name);                                                        \
  }                                                                                                \
  const pace_field_kernels pace_field_##name = {                                                   \
      words,           __VA_ARGS__,     add_##name,                                                \
      subtract_##name, multiply_##name, add_scaled_##name,                                         \
      square_##name,   find_matrix,     apply_matrix_##name,                                       \
      rung_##name}

DEFINE_FIELD(25519, 8, 486662, 18, 17, 0, 40);
DEFINE_FIELD(19119, 6, 529418, 14, 12, 11, 30);
#endif
