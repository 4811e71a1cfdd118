/* The public functions of GT. */
#include "call.h"
#include "fp12.h"

typedef NAME(gt) gt;

static void group_add(const group *g, void *r, const void *b) {
  (void)g;
  fp12_multiply(r, b);
}

static void group_twice(const group *g, void *r) {
  (void)g;
  cyclotomic_square(r);
}

static void group_negate_if(const group *g, void *r, uint32_t mask) {
  (void)g;
  fp12_conjugate_if(r, mask);
}

static void group_next_base(const group *g, void *r, int part) {
  (void)g;
  (void)part;
  fp12_frobenius(r);
}

static const group gt_group = {sizeof(fp12), &frobenius_lattice, group_add,
                               group_twice,  group_negate_if,    group_next_base};

/* f is not 0, and f^(p^4) f = f^(p^2). */
static uint32_t is_cyclotomic(const fp12 *f, fp12 *x, fp12 *y) {
  field_copy(x, f, sizeof *f);
  fp12_frobenius(x);
  fp12_frobenius(x);
  field_copy(y, x, sizeof *x);
  fp12_frobenius(y);
  fp12_frobenius(y);
  fp12_multiply(y, f);
  return field_equal(x, y, sizeof *x) & ~field_is_zero(f, sizeof *f);
}

/* f^p = f^(6 u^2), for a cyclotomic f. */
static uint32_t has_order_r(const fp12 *f, fp12 *x, fp12 *y) {
  field_copy(x, f, sizeof *f);
  cyclotomic_square(x);
  fp12_multiply(x, f);
  cyclotomic_square(x);
  cyclotomic_power_u(x, y);
  cyclotomic_power_u(x, y);
  field_copy(y, f, sizeof *f);
  fp12_frobenius(y);
  return field_equal(x, y, sizeof *x);
}

static pairing_status decode(const call *c) {
  const uint8_t *bytes = c->a;
  uint32_t is_reduced = YES;
  fp12 x, y;
  for (int k = 0; k < 6; k++, bytes += sizeof(fp2)) {
    is_reduced &= field_decode((char *)c->result + fp12_offset(k), bytes, sizeof(fp2));
  }
  if (!is_reduced) {
    return PAIRING_E_UNREDUCED;
  }
  return is_cyclotomic(c->result, &x, &y) && has_order_r(c->result, &x, &y)
             ? PAIRING_OK
             : PAIRING_E_NOT_IN_GROUP;
}

static pairing_status encode(const call *c) {
  uint8_t *bytes = c->result;
  for (int k = 0; k < 6; k++, bytes += sizeof(fp2)) {
    field_encode(bytes, (const char *)c->a + fp12_offset(k), sizeof(fp2));
  }
  return PAIRING_OK;
}

static pairing_status invert(const call *c) {
  field_copy(c->result, c->a, sizeof(fp12));
  fp12_conjugate_if(c->result, YES);
  return PAIRING_OK;
}

static pairing_status multiply(const call *c) {
  fp12 b;
  field_copy(&b, c->b, sizeof b);
  field_copy(c->result, c->a, sizeof b);
  fp12_multiply(c->result, &b);
  return PAIRING_OK;
}

static pairing_status power(const call *c) {
  fp12 scratch[MULTIPLY_SCRATCH];
  field_copy(c->result, c->a, sizeof(fp12));
  group_multiply(&gt_group, c->result, c->b, scratch);
  return PAIRING_OK;
}

pairing_status NAME(gt_decode)(gt *r, const uint8_t bytes[12 * FP_BYTES]) {
  static const operation o = {decode, NULL, 1, GIVES_ELEMENTS, sizeof *r, STACK(43, 4)};
  return run(r, bytes, NULL, NULL, &o);
}

pairing_status NAME(gt_encode)(uint8_t bytes[12 * FP_BYTES], const gt *a) {
  static const operation o = {encode, NULL, 1, GIVES_BYTES, sizeof *a, STACK(2, 1)};
  return run(bytes, a, NULL, NULL, &o);
}

pairing_status NAME(gt_invert)(gt *r, const gt *a) {
  static const operation o = {invert, NULL, 1, GIVES_ELEMENTS, sizeof *r, STACK(1, 0)};
  return run(r, a, NULL, NULL, &o);
}

pairing_status NAME(gt_multiply)(gt *r, const gt *a, const gt *b) {
  static const operation o = {multiply, NULL, 2, GIVES_ELEMENTS, sizeof *r, STACK(26, 4)};
  return run(r, a, b, NULL, &o);
}

pairing_status NAME(gt_power)(gt *r, const gt *a, const uint8_t k[FP_BYTES]) {
  static const operation o = {power, NULL, 2, GIVES_ELEMENTS, sizeof *r, STACK(128, 4)};
  return run(r, a, k, NULL, &o);
}

int NAME(gt_equal)(const gt *a, const gt *b) {
  if (a == NULL || b == NULL) {
    return 0;
  }
  return (int)(field_equal(a, b, sizeof *a) & ~field_is_zero(a, sizeof *a) & 1);
}
