/* The public pairings. A Miller loop's frame has ended before the final exponentiation's begins. */
#include "call.h"
#include "common/bytes.h"
#include "miller.h"

typedef NAME(term) term;

/* So many pairs share their squarings. */
enum { BATCH = 4 };

/* If only p is infinity, the loop still runs, to check q. */
static pairing_status single_loop(const call *c, miller_pair *pair) {
  uint32_t q_is_infinity = field_is_zero(pair->q, sizeof pair->q);
  uint32_t is_trivial = q_is_infinity | field_is_zero(pair->p, sizeof pair->p);
  pairing_status status = q_is_infinity ? PAIRING_OK : miller_loop(c->result, pair, 1, c->random);
  if (is_trivial) {
    fp12_set_one(c->result);
  }
  return status;
}

static PACE_NO_INLINE pairing_status loop_on_points(const call *c) {
  miller_pair pair;
  field_copy(pair.p, c->a, sizeof pair.p);
  field_copy(pair.q, c->b, sizeof pair.q);
  return single_loop(c, &pair);
}

static PACE_NO_INLINE pairing_status loop_on_bytes(const call *c) {
  miller_pair pair;
  pairing_status status = g1_decode_on_curve(pair.p, c->a);
  if (status == PAIRING_OK) {
    status = g2_decode_on_curve(pair.q, c->b);
  }
  return status == PAIRING_OK ? single_loop(c, &pair) : status;
}

static PACE_NO_INLINE pairing_status loop_on_terms(const call *c) {
  const term *next = c->a, *end = next + *(const size_t *)c->b;
  fp12 later, *f = c->result;
  fp12_set_one(f);
  while (next != end) {
    miller_pair pairs[BATCH];
    size_t count = 0;
    for (; next != end && count < BATCH; next++) {
      if (!(field_is_zero(&next->p, sizeof next->p) | field_is_zero(&next->q, sizeof next->q))) {
        field_copy(pairs[count].p, &next->p, sizeof next->p);
        field_copy(pairs[count++].q, &next->q, sizeof next->q);
      }
    }
    if (count == 0) {
      break;
    }
    pairing_status status = miller_loop(f, pairs, count, c->random);
    if (status != PAIRING_OK) {
      return status;
    }
    if (f == &later) {
      fp12_multiply(c->result, f);
    }
    f = &later;
  }
  return PAIRING_OK;
}

static pairing_status finished(const call *c, pairing_status status) {
  if (status == PAIRING_OK) {
    final_exponentiation(c->result);
  }
  return status;
}

static pairing_status pair_points(const call *c) { return finished(c, loop_on_points(c)); }
static pairing_status pair_bytes(const call *c) { return finished(c, loop_on_bytes(c)); }
static pairing_status pair_terms(const call *c) { return finished(c, loop_on_terms(c)); }

enum { ONE_PAIR = STACK(43, 4), MANY_PAIRS = STACK(82, 4) };

pairing_status NAME(pair)(NAME(gt) * e, const NAME(g1) * p, const NAME(g2) * q,
                          const pairing_random *random) {
  static const operation o = {pair_points, NULL, 2, GIVES_ELEMENTS, sizeof *e, ONE_PAIR};
  return run(e, p, q, random, &o);
}

pairing_status NAME(pair_encoded)(NAME(gt) * e, const uint8_t p[2 * FP_BYTES],
                                  const uint8_t q[4 * FP_BYTES], const pairing_random *random) {
  static const operation o = {pair_bytes, NULL, 2, GIVES_ELEMENTS, sizeof *e, ONE_PAIR};
  return run(e, p, q, random, &o);
}

pairing_status NAME(pair_product)(NAME(gt) * e, const term *terms, size_t count,
                                  const pairing_random *random) {
  static const operation o = {pair_terms, NULL, 2, GIVES_ELEMENTS, sizeof *e, MANY_PAIRS};
  return run(e, terms, &count, random, &o);
}
