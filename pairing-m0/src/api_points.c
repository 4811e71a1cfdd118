/* The public functions of scalars, G1 and G2. */
#include "call.h"

typedef NAME(g1) g1;
typedef NAME(g2) g2;

static pairing_status random_scalar(const call *c) { return draw_scalar(c->result, c->random); }

static pairing_status copy(const call *c) {
  field_copy(c->result, c->a, c->operation->size);
  return PAIRING_OK;
}

static pairing_status decode_g1(const call *c) { return g1_decode_on_curve(c->result, c->a); }

static pairing_status decode_g2(const call *c) {
  pairing_status status = g2_decode_on_curve(c->result, c->a);
  return status == PAIRING_OK && !twist_is_in_g2(c->result) ? PAIRING_E_NOT_IN_GROUP : status;
}

static pairing_status encode(const call *c) {
  field_encode(c->result, c->a, c->operation->size);
  return PAIRING_OK;
}

static pairing_status negate(const call *c) {
  size_t size = c->operation->size;
  field_copy(c->result, c->a, size);
  for (size_t at = size / 2; at < size; at += sizeof(fp)) {
    fp_negate_if((fp *)((char *)c->result + at), YES);
  }
  return PAIRING_OK;
}

static pairing_status add(const call *c) {
  const curve *on = c->operation->curve;
  point sum, addend;
  point_from_affine(on, &sum, c->a);
  point_from_affine(on, &addend, c->b);
  point_add(&on->group, &sum, &addend);
  point_to_affine(on, c->result, &sum);
  return PAIRING_OK;
}

static pairing_status multiply(const call *c) {
  const curve *on = c->operation->curve;
  point multiple, scratch[MULTIPLY_SCRATCH];
  point_from_affine(on, &multiple, c->a);
  pairing_status status = point_blind(on, &multiple, c->random);
  if (status == PAIRING_OK) {
    group_multiply(&on->group, &multiple, c->b, scratch);
    point_to_affine(on, c->result, &multiple);
  }
  return status;
}

enum { SHALLOW = STACK(2, 1), ADDING = STACK(24, 2), MULTIPLYING = STACK(78, 2) };

pairing_status NAME(random_scalar)(uint8_t k[FP_BYTES], const pairing_random *random) {
  static const operation o = {random_scalar, NULL, 1, GIVES_BYTES, FP_BYTES, SHALLOW};
  return run(k, random, NULL, random, &o);
}

pairing_status NAME(g1_generator)(g1 *r) {
  static const operation o = {copy, NULL, 1, GIVES_ELEMENTS, sizeof *r, SHALLOW};
  return run(r, g1_base, NULL, NULL, &o);
}

pairing_status NAME(g1_decode)(g1 *r, const uint8_t bytes[2 * FP_BYTES]) {
  static const operation o = {decode_g1, NULL, 1, GIVES_ELEMENTS, sizeof *r, SHALLOW};
  return run(r, bytes, NULL, NULL, &o);
}

pairing_status NAME(g1_encode)(uint8_t bytes[2 * FP_BYTES], const g1 *a) {
  static const operation o = {encode, NULL, 1, GIVES_BYTES, sizeof *a, SHALLOW};
  return run(bytes, a, NULL, NULL, &o);
}

pairing_status NAME(g1_negate)(g1 *r, const g1 *a) {
  static const operation o = {negate, NULL, 1, GIVES_ELEMENTS, sizeof *r, SHALLOW};
  return run(r, a, NULL, NULL, &o);
}

pairing_status NAME(g1_add)(g1 *r, const g1 *a, const g1 *b) {
  static const operation o = {add, &g1_curve, 2, GIVES_ELEMENTS, sizeof *r, ADDING};
  return run(r, a, b, NULL, &o);
}

pairing_status NAME(g1_multiply)(g1 *r, const g1 *a, const uint8_t k[FP_BYTES],
                                 const pairing_random *random) {
  static const operation o = {multiply, &g1_curve, 2, GIVES_ELEMENTS, sizeof *r, MULTIPLYING};
  return run(r, a, k, random, &o);
}

pairing_status NAME(g2_generator)(g2 *r) {
  static const operation o = {copy, NULL, 1, GIVES_ELEMENTS, sizeof *r, SHALLOW};
  return run(r, g2_base, NULL, NULL, &o);
}

pairing_status NAME(g2_decode)(g2 *r, const uint8_t bytes[4 * FP_BYTES]) {
  static const operation o = {decode_g2, NULL, 1, GIVES_ELEMENTS, sizeof *r, ADDING};
  return run(r, bytes, NULL, NULL, &o);
}

pairing_status NAME(g2_encode)(uint8_t bytes[4 * FP_BYTES], const g2 *a) {
  static const operation o = {encode, NULL, 1, GIVES_BYTES, sizeof *a, SHALLOW};
  return run(bytes, a, NULL, NULL, &o);
}

pairing_status NAME(g2_negate)(g2 *r, const g2 *a) {
  static const operation o = {negate, NULL, 1, GIVES_ELEMENTS, sizeof *r, SHALLOW};
  return run(r, a, NULL, NULL, &o);
}

pairing_status NAME(g2_add)(g2 *r, const g2 *a, const g2 *b) {
  static const operation o = {add, &g2_curve, 2, GIVES_ELEMENTS, sizeof *r, ADDING};
  return run(r, a, b, NULL, &o);
}

pairing_status NAME(g2_multiply)(g2 *r, const g2 *a, const uint8_t k[FP_BYTES],
                                 const pairing_random *random) {
  static const operation o = {multiply, &g2_curve, 2, GIVES_ELEMENTS, sizeof *r, MULTIPLYING};
  return run(r, a, k, random, &o);
}
