#include "fp12.h"

#include "constants.h"

void fp12_set_one(fp12 *r) {
  field_clear(r, sizeof *r);
  field_copy(&r->a.x0.re, &field_one, sizeof field_one);
}

/* Karatsuba's. Its reductions are lazy only within Fp4: a pairing has few of these products, and
 * they come when its stack is deepest. */
void fp12_multiply(fp12 *r, const fp12 *b) {
  fp4 aa, bb, cc, t;
  fp4_multiply(&aa, &r->a, &b->a);
  fp4_multiply(&bb, &r->b, &b->b);
  fp4_multiply(&cc, &r->c, &b->c);

  fp4_add(&t, &r->b, &r->c);
  fp4_add(&r->b, &r->b, &r->a);
  fp4_add(&r->c, &r->c, &r->a);

  fp4_add(&r->a, &b->b, &b->c);
  fp4_multiply(&t, &t, &r->a);
  fp4_subtract(&t, &t, &bb);
  fp4_subtract(&t, &t, &cc);
  fp4_add_s(&r->a, &aa, &t);

  fp4_add(&t, &b->a, &b->c);
  fp4_multiply(&r->c, &r->c, &t);
  fp4_subtract(&r->c, &r->c, &aa);
  fp4_subtract(&r->c, &r->c, &cc);
  fp4_add(&r->c, &r->c, &bb);

  fp4_add(&t, &b->a, &b->b);
  fp4_multiply(&r->b, &r->b, &t);
  fp4_subtract(&r->b, &r->b, &aa);
  fp4_subtract(&r->b, &r->b, &bb);
  fp4_add_s(&r->b, &r->b, &cc);
  field_wait();
}

/* Chung and Hasan's SQR2, which needs no halving:
 *
 *     (a^2 + 2 s b c) + (2 a b + s c^2) w + ((a - b + c)^2 + 2 a b + 2 b c - a^2 - c^2) w^2
 *
 * By the table of fp4.h, every sum is within 20 p^2 of 0. */
void fp12_square(fp12 *r) {
  wide4 square, product, top;
  fp4 t;
  fp4_subtract(&t, &r->a, &r->b);
  fp4_add(&t, &t, &r->c);
  wide4_square(&top, &t);
  fp4_add(&t, &r->b, &r->b);

  wide4_square(&square, &r->a);
  wide4_product(&product, &t, &r->c);
  wide4_subtract(&top, &square);
  wide4_add(&top, &product);
  wide4_add_s(&square, &product);

  wide4_product(&product, &t, &r->a);
  wide4_reduce(&r->a, &square);
  wide4_square(&square, &r->c);
  wide4_subtract(&top, &square);
  wide4_add(&top, &product);
  wide4_add_s(&product, &square);
  wide4_reduce(&r->b, &product);
  wide4_reduce(&r->c, &top);
  field_wait();
}

/* With the line A + B w, this is (a A + s c B) + ((a + b) (A + B) - a A - b B) w + (b B + c A) w^2.
 * Every sum is within 8 p^2 of 0. */
void fp12_multiply_by_line(fp12 *r, line *l) {
  wide4 aa, bb, t;
  wide4_product(&aa, &r->a, &l->a);
  wide4_scaled(&bb, &r->b, &l->b);
  fp4_add(&r->b, &r->b, &r->a);

  wide4_scaled(&t, &r->c, &l->b);
  wide2_add(&t.x0, &aa.x1, &t.x0);
  wide2_reduce(&r->a.x1, &t.x0);
  wide2_add_xi(&t.x0, &aa.x0, &t.x1);
  wide2_reduce(&r->a.x0, &t.x0);

  wide4_product(&t, &r->c, &l->a);
  wide4_add(&t, &bb);
  wide4_reduce(&r->c, &t);

  fp2_add(&l->a.x0, &l->a.x0, &l->b);
  wide4_product(&t, &r->b, &l->a);
  wide4_subtract(&t, &aa);
  wide4_subtract(&t, &bb);
  wide4_reduce(&r->b, &t);
  field_wait();
}

/* (A + B w + C w^2) / (a A + s (c B + b C)), with A = a^2 - s b c, B = s c^2 - a b, C = b^2 - a c.
 */
void fp12_invert(fp12 *r) {
  fp12 adjugate;
  fp4 t;
  fp4_multiply(&t, &r->b, &r->c);
  fp2_negate_if(&t.x0, YES);
  fp2_negate_if(&t.x1, YES);
  fp4_square(&adjugate.a, &r->a);
  fp4_add_s(&adjugate.a, &adjugate.a, &t);

  fp4_multiply(&adjugate.b, &r->a, &r->b);
  fp2_negate_if(&adjugate.b.x0, YES);
  fp2_negate_if(&adjugate.b.x1, YES);
  fp4_square(&t, &r->c);
  fp4_add_s(&adjugate.b, &adjugate.b, &t);

  fp4_multiply(&t, &r->a, &r->c);
  fp4_square(&adjugate.c, &r->b);
  fp4_subtract(&adjugate.c, &adjugate.c, &t);

  fp4_multiply(&t, &r->a, &adjugate.a);
  fp4_multiply(&r->c, &r->c, &adjugate.b);
  fp4_multiply(&r->b, &r->b, &adjugate.c);
  fp4_add(&r->b, &r->b, &r->c);
  fp4_add_s(&t, &t, &r->b);
  fp4_invert(&t);

  fp4_multiply(&r->a, &adjugate.a, &t);
  fp4_multiply(&r->b, &adjugate.b, &t);
  fp4_multiply(&r->c, &adjugate.c, &t);
}

static fp2 *coefficient(fp12 *r, int k) { return (fp2 *)((char *)r + fp12_offset(k)); }

void fp12_frobenius(fp12 *r) {
  fp2_conjugate(coefficient(r, 0));
  for (int k = 1; k < 6; k++) {
    fp2_frobenius(coefficient(r, k), k);
  }
}

void fp12_conjugate_if(fp12 *r, uint32_t mask) {
  for (int k = 1; k < 6; k += 2) {
    fp2_negate_if(coefficient(r, k), mask);
  }
}
