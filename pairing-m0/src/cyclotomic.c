#include "constants.h"
#include "fp12.h"

/* r = 3 t + 2 r */
static void thrice_plus_twice(fp2 *r, const fp2 *t) {
  fp2_add(r, t, r);
  fp2_add(r, r, r);
  fp2_add(r, r, t);
}

/* r = 3 t - 2 r */
static void thrice_minus_twice(fp2 *r, const fp2 *t) {
  fp2_subtract(r, t, r);
  fp2_add(r, r, r);
  fp2_add(r, r, t);
}

/* Karabina's squaring. b and c of a square depend on b and c alone, so it leaves a stale. */
static void compressed_square(fp12 *r) {
  fp4 bb, cc;
  fp4_square(&bb, &r->b);
  fp4_square(&cc, &r->c);
  fp2_times_xi(&cc.x1, &cc.x1);
  thrice_plus_twice(&r->b.x0, &cc.x1);
  thrice_minus_twice(&r->b.x1, &cc.x0);
  thrice_minus_twice(&r->c.x0, &bb.x0);
  thrice_plus_twice(&r->c.x1, &bb.x1);
  field_wait();
}

/* Granger and Scott's. */
void cyclotomic_square(fp12 *r) {
  fp4 aa;
  fp4_square(&aa, &r->a);
  thrice_minus_twice(&r->a.x0, &aa.x0);
  thrice_plus_twice(&r->a.x1, &aa.x1);
  compressed_square(r);
}

/* a1 = (xi c1^2 + 3 c0^2 - 2 b1) / 4 b0, or 2 c0 c1 / b1 if b0 = 0, and
 * a0 = xi (2 a1^2 + b0 c1 - 3 b1 c0) + 1. Only 1 has b = 0, and the inverse of 0 being 0 suits it.
 */
static void decompress(fp12 *r) {
  const fp2 *b0 = &r->b.x0, *b1 = &r->b.x1, *c0 = &r->c.x0, *c1 = &r->c.x1;
  fp2 *a0 = &r->a.x0, *a1 = &r->a.x1;
  fp2 t;
  uint32_t b0_is_zero = field_is_zero(b0, sizeof *b0);

  fp2_square(&t, c0);
  field_copy(a1, b1, sizeof *a1);
  thrice_minus_twice(a1, &t);
  fp2_square(&t, c1);
  fp2_times_xi(&t, &t);
  fp2_add(a1, a1, &t);
  fp2_multiply(&t, c0, c1);
  fp2_add(&t, &t, &t);
  field_copy_if(a1, &t, sizeof t, b0_is_zero);

  fp2_add(&t, b0, b0);
  fp2_add(&t, &t, &t);
  field_copy_if(&t, b1, sizeof t, b0_is_zero);
  fp2_invert(&t, &t);
  fp2_multiply(a1, a1, &t);

  fp2_square(a0, a1);
  fp2_multiply(&t, b1, c0);
  thrice_minus_twice(a0, &t);
  fp2_multiply(&t, b0, c1);
  fp2_subtract(a0, &t, a0);
  fp2_times_xi(a0, a0);
  field_copy(&t.re, &field_one, sizeof t.re);
  fp_add(&a0->re, &a0->re, &t.re);
  field_wait();
}

static void square_repeatedly(fp12 *r, unsigned count) {
  int is_compressed = count > FIELD_INVERSION_COST;
  while (count-- > 0) {
    (is_compressed ? compressed_square : cyclotomic_square)(r);
  }
  if (is_compressed) {
    decompress(r);
  }
}

void cyclotomic_power_u(fp12 *r, fp12 *scratch) {
  field_copy(scratch, r, sizeof *r);
  for (unsigned bit = 1, last = 0; bit < curve_u.bits; bit++) {
    if (bit_of(curve_u.magnitude, bit)) {
      square_repeatedly(scratch, bit - last);
      fp12_multiply(r, scratch);
      last = bit;
    }
  }
  if (curve_u.is_negative) {
    fp12_conjugate_if(r, YES);
  }
}
