#include "eid/multiply.h"

enum {
  LAST_ENTRY = PACE_WINDOW_ENTRIES - 1,
  ENTRIES_PER_ROUND = 4,
  TABLE_ROUNDS = PACE_WINDOW_ENTRIES / ENTRIES_PER_ROUND,
  /* 256 signs are 51 windows and a lone digit 1 above them. 385 signs are 77 windows. */
  HAS_LONE_DIGIT = PACE_BITS % PACE_WINDOW_BITS == 1,
  TOP_WINDOW = (PACE_BITS - 1 - HAS_LONE_DIGIT) / PACE_WINDOW_BITS * PACE_WINDOW_BITS,
  WINDOW_SIGNS = TOP_WINDOW + PACE_WINDOW_BITS + HAS_LONE_DIGIT,
  COMB_BITS = PACE_COMB_TEETH * PACE_COMB_COLUMNS
};

/* ---- The table of odd multiples ----
 *
 * Going up, `sum` is 2P, and each entry is the one before plus 2P, all without an inversion. An
 * entry keeps its x less that of 2P, which is also the factor from its z to the next one's. Coming
 * down, one inversion and those factors make every entry affine. n is a large prime, so no two of
 * these points have the same x. */

static void ascend(pace_multiplier *m, unsigned index, const pace_curve *curve) {
  pace_affine *entry = &m->multiples[index];
  if (index == 0) {
    pace_point_set(&m->sum, entry, curve);
    pace_point_double(&m->sum, curve);
    pace_point_scale(entry->x, entry->y, m->sum.z, curve);
  } else {
    pace_point_add_same_z(entry, &m->sum, entry[-1].x, entry[-1].y, curve);
  }
  pace_field_subtract(entry->x, entry->x, m->sum.x, curve);
}

static void descend(pace_multiplier *m, unsigned index, const pace_curve *curve) {
  pace_affine *entry = &m->multiples[index];
  if (index != LAST_ENTRY) {
    pace_field_multiply(m->sum.z, m->sum.z, entry->x, curve);
  }
  pace_point_scale(entry->x, entry->y, m->sum.z, curve);
  pace_field_add(entry->x, entry->x, m->sum.x, curve);
}

pace_status pace_multiples_round(pace_multiplier *m, const pace_curve *curve, unsigned round) {
  if (round == TABLE_ROUNDS) {
    pace_field_invert(m->sum.z, m->sum.z, curve);
    pace_point_scale(m->sum.x, m->sum.y, m->sum.z, curve);
    return PACE_REPEAT;
  }
  for (unsigned i = 0; i < ENTRIES_PER_ROUND; i++) {
    if (round < TABLE_ROUNDS) {
      ascend(m, round * ENTRIES_PER_ROUND + i, curve);
    } else {
      descend(m, LAST_ENTRY - (round - TABLE_ROUNDS - 1) * ENTRIES_PER_ROUND - i, curve);
    }
  }
  return round < 2 * TABLE_ROUNDS ? PACE_REPEAT : PACE_AGAIN;
}

/* ---- Digits ----
 *
 * An odd k below 2^t is a sum of t powers of two, each with a sign: 2^i is added where bit i + 1 of
 * k is set, and 2^(t - 1) always. An even k is replaced by n - k, with every sign flipped. */

typedef struct {
  pace_number odd;
  uint32_t flip;  /* A mask. */
  unsigned count; /* t */
} signed_bits;

static void recode(signed_bits *r, const pace_number k, unsigned count, const pace_curve *curve) {
  r->count = count;
  r->flip = pace_zero_mask(k[0] & 1);
  pace_subtract_mod(r->odd, curve->n, k, curve->n); /* Nothing borrows, so 0 gives n. */
  pace_copy_if(r->odd, k, ~r->flip);
}

/* 1 where 2^position is added. */
static uint32_t sign_at(const signed_bits *k, unsigned position) {
  position++;
  return position < PACE_BITS ? k->odd[position / 32] >> (position % 32) & 1 : position == k->count;
}

/* Fetches the point for `count` signs that lie `stride` apart. A table holds only the half of the
 * points whose highest sign is plus; the others are their negatives. */
static void fetch(pace_affine *r, const pace_affine *table, const signed_bits *k, unsigned position,
                  unsigned stride, unsigned count, const pace_curve *curve) {
  uint32_t entries = 1U << (count - 1);
  uint32_t signs = 0;
  for (unsigned i = 0; i < count; i++, position += stride) {
    signs |= sign_at(k, position) << i;
  }
  uint32_t negative = pace_zero_mask(signs & entries);
  pace_look_up((uint32_t *)r, (const uint32_t *)table, entries, (signs ^ negative) & (entries - 1));

  pace_number minus_y;
  pace_field_subtract(minus_y, pace_zero, r->y, curve);
  pace_copy_if(r->y, minus_y, negative ^ k->flip);
}

/* ---- The chain: from the top, one round for each window, and near the comb for each bit ---- */

enum { WINDOW_ROUNDS = (TOP_WINDOW - PACE_COMB_SPACING) / PACE_WINDOW_BITS };

/* The bit position that a round ends at. */
static unsigned position_after(unsigned round, int has_windows) {
  if (!has_windows) {
    return PACE_COMB_SPACING - 1 - round;
  }
  unsigned windows = round < WINDOW_ROUNDS ? round : WINDOW_ROUNDS;
  return TOP_WINDOW - windows * PACE_WINDOW_BITS - (round - windows);
}

static int starts_window(unsigned position) {
  /* The Cortex-M0 cannot divide; 205 / 1024 stands for 1/5 below 1024. */
  return position == (position * 205 >> 10) * PACE_WINDOW_BITS;
}

/* The sum becomes 32P = 31P + P, or its negative, for one addition in place of five doublings. */
static void start_windows(pace_multiplier *m, const signed_bits *k, const pace_curve *curve) {
  pace_number minus_y;
  pace_begin_chain(m, &m->multiples[LAST_ENTRY], curve);
  pace_point_add(&m->sum, &m->multiples[0], PACE_DISTINCT_POINTS, curve);
  pace_field_subtract(minus_y, pace_zero, m->sum.y, curve);
  pace_copy_if(m->sum.y, minus_y, k->flip);
}

static pace_addends addends_at(unsigned position, int in_comb, int has_windows) {
  /* The comb alone: the sum, and the sum less the entry, are G times distinct powers of two with
   * signs. Such a number is not 0, and while the powers are below R / 2 it is no multiple of n. */
  if (!has_windows) {
    return COMB_BITS - position < PACE_BITS ? PACE_DISTINCT_POINTS : PACE_ANY_POINTS;
  }
  /* Before the comb joins in and before the last window, the sum is an even multiple of P between
   * 32 and n / 32 + 32, and the entry an odd one below 32. After that, anything can happen. */
  return in_comb || position == 0 ? PACE_ANY_POINTS : PACE_DISTINCT_POINTS;
}

/* What one round works with. */
typedef struct {
  signed_bits digits;
  pace_affine entry;
  unsigned position;
  pace_addends addends;
} chain_round;

static void add_window(pace_multiplier *m, chain_round *r, int is_first, const pace_curve *curve) {
  fetch(&r->entry, m->multiples, &r->digits, r->position, 1, PACE_WINDOW_BITS, curve);
  if (is_first && !HAS_LONE_DIGIT) {
    pace_begin_chain(m, &r->entry, curve);
    return;
  }
  if (is_first) {
    start_windows(m, &r->digits, curve);
  }
  pace_point_add(&m->sum, &r->entry, r->addends, curve);
}

#if PACE_WITH_GENERIC_MAPPING
static void add_columns(pace_multiplier *m, chain_round *r, int is_first, const pace_curve *curve) {
  for (unsigned block = 0, column = r->position; column < PACE_COMB_COLUMNS;
       block++, column += PACE_COMB_SPACING) {
    fetch(&r->entry, curve->comb[block], &r->digits, column, PACE_COMB_COLUMNS, PACE_COMB_TEETH,
          curve);
    if (is_first && block == 0) {
      pace_begin_chain(m, &r->entry, curve);
    } else {
      pace_point_add(&m->sum, &r->entry, r->addends, curve);
    }
  }
}
#endif

pace_status pace_multiply_round(pace_multiplier *m, const uint32_t *g, const uint32_t *k,
                                const pace_curve *curve, unsigned round) {
  chain_round r;
  r.position = position_after(round, k != NULL);
  int in_comb = g != NULL && r.position < PACE_COMB_SPACING;
  r.addends = addends_at(r.position, in_comb, k != NULL);

  for (unsigned i = round > 0 ? position_after(round - 1, k != NULL) : 0; i > r.position; i--) {
    pace_point_double(&m->sum, curve);
  }
  if (k != NULL && starts_window(r.position)) {
    recode(&r.digits, k, WINDOW_SIGNS, curve);
    add_window(m, &r, round == 0, curve);
  }
#if PACE_WITH_GENERIC_MAPPING
  if (in_comb) {
    recode(&r.digits, g, COMB_BITS, curve);
    add_columns(m, &r, round == 0, curve);
  }
#endif
  return r.position > 0 ? PACE_REPEAT : PACE_AGAIN;
}
