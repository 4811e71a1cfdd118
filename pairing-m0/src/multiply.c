/* Multiplication by Gallant, Lambert and Vanstone's method, in four dimensions.
 *
 * A scalar is written as the sum of (2 s[j] + 1) * eigenvalue[j] mod r, with short s[j]. An odd
 * number has digits that are all 1 or -1, so every step is one doubling and one addition of plus or
 * minus a table entry, for which the whole table is read. */
#include "common/bytes.h"
#include "scalar.h"

/* s[j] + 2^(bits - 1). Its bits 1 and 0 stand for the digits 1 and -1 of 2 s[j] + 1. */
typedef uint16_t part[PART_DIGITS];

/* r += a * b, modulo r's size. a has `count` digits and b has `rows`. */
static void add_product(uint16_t *r, int size, const uint16_t *a, int count, const uint16_t *b,
                        int rows) {
  for (int row = 0; row < rows; row++) {
    uint32_t sum = 0;
    for (int i = 0; row + i < size; i++) {
      sum = (sum >> 16) + r[row + i] + (i < count ? (uint32_t)a[i] * b[row] : 0);
      r[row + i] = (uint16_t)sum;
    }
  }
}

/* (k + offset) / 2 mod r, which is what the s[j] must sum to. It is no longer than k. */
static void halved_target(uint16_t r[SCALAR_DIGITS], const lattice *l, const uint8_t *k) {
  uint32_t is_odd = pace_opaque(0U - ((k[FP_BYTES - 1] ^ l->offset[0]) & 1U));
  uint32_t sum = 0;
  for (int i = 0; i < SCALAR_DIGITS; i++) {
    sum = (sum >> 16) + l->offset[i];
    if (i < 2 * FP_WORDS) {
      sum += (uint32_t)k[FP_BYTES - 2 - 2 * i] << 8 | k[FP_BYTES - 1 - 2 * i];
      sum += (uint16_t)(group_order.word[i / 2] >> i % 2 * 16 & is_odd);
    }
    r[i] = (uint16_t)sum >> 1;
    if (i > 0) {
      r[i - 1] |= (uint16_t)(sum << 15);
    }
  }
}

/* Babai's rounding: from (target, 0, 0, 0), take the nearest multiple of each row. */
static void split(part parts[PARTS], const lattice *l, const uint8_t *k) {
  enum { DIGITS = SCALAR_DIGITS + PART_DIGITS };
  static const uint16_t one = 1;
  uint16_t target[SCALAR_DIGITS];
  halved_target(target, l, k);
  pace_wipe(parts, PARTS * sizeof(part));
  for (int j = 0; j < PARTS; j++) {
    parts[j][(l->bits - 1U) / 16] = (uint16_t)(1U << (l->bits - 1U) % 16);
  }
  add_product(parts[0], PART_DIGITS, target, PART_DIGITS, &one, 1);
  for (int i = 0; i < PARTS; i++) {
    uint16_t multiple[DIGITS];
    pace_wipe(multiple, sizeof multiple);
    multiple[SCALAR_DIGITS - 1] = 0x8000;
    add_product(multiple, DIGITS, target, SCALAR_DIGITS, l->weights[i], SCALAR_DIGITS);
    for (int j = 0; j < PARTS; j++) {
      add_product(parts[j], PART_DIGITS, multiple + SCALAR_DIGITS, PART_DIGITS,
                  l->negated_rows[i][j], PART_DIGITS);
    }
  }
}

/* Entry m is base 0, plus base j where bit j - 1 of m is set, and minus it elsewhere. */
static void fill_table(const group *g, char *table, void *base) {
  field_copy(table, base, g->size);
  for (int j = 1; j < PARTS; j++) {
    size_t filled = g->size << (j - 1);
    field_copy(table + filled, table, filled);
    g->next_base(g, base, j);
    for (size_t at = 0; at < 2 * filled; at += g->size) {
      if (at == 0 || at == filled) {
        g->negate_if(g, base, YES);
      }
      g->add(g, table + at, base);
    }
  }
}

static void look_up(const group *g, void *r, const char *table, part parts[PARTS], unsigned bit) {
  uint32_t signs = 0;
  for (int j = 0; j < PARTS; j++) {
    signs |= ((uint32_t)parts[j][bit / 16] >> bit % 16 & 1) << j;
  }
  uint32_t is_negative = pace_opaque(signs & 1) - 1;
  uint32_t index = ((signs ^ is_negative) >> 1) % TABLE_ENTRIES;
  field_copy(r, table, g->size);
  for (uint32_t m = 1; m < TABLE_ENTRIES; m++) {
    field_copy_if(r, table + m * g->size, g->size, pace_zero_mask(m ^ index));
  }
  g->negate_if(g, r, is_negative);
}

void group_multiply(const group *g, void *r, const uint8_t k[FP_BYTES], void *scratch) {
  char *table = (char *)scratch + g->size;
  part parts[PARTS];
  unsigned bit = g->lattice->bits - 1U;
  split(parts, g->lattice, k);
  fill_table(g, table, r);
  look_up(g, r, table, parts, bit);
  while (bit-- > 0) {
    g->twice(g, r);
    look_up(g, scratch, table, parts, bit);
    g->add(g, r, scratch);
  }
  field_wait();
}
