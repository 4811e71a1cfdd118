/* T is in homogeneous coordinates. A line may be scaled by any element of Fp4, which the final
 * exponentiation removes. The loop keeps -x in place of P's x. */
#include "miller.h"

#include "common/bytes.h"

/* With B = Y^2, D = 3 b Z^2 and H = 2 Y Z:
 *
 *     T = (2 X Y (B - 3 D), (B + 3 D)^2 - 12 D^2, 4 B H)
 *     line = H y - 3 X^2 x w + (B - D) w^3 */
static PACE_NO_INLINE void double_step(line *l, miller_pair *pair) {
  point *t = &pair->t;
  fp2 *h = &l->a.x0, *xx = &l->b;
  fp2 b, d, sum;
  wide2 y, dd;
  fp2_square(&b, &t->y);
  fp2_square(&d, &t->z);
  fp2_square(xx, &t->x);
  fp2_add(h, &t->y, &t->z);
  fp2_square(h, h);
  fp2_subtract(h, h, &b);
  fp2_subtract(h, h, &d);
  fp2_add(&t->x, &t->x, &t->y);
  fp2_square(&t->x, &t->x);
  fp2_subtract(&t->x, &t->x, &b);
  fp2_subtract(&t->x, &t->x, xx);

  twist_times_b(&sum, &d);
  fp2_add(&d, &sum, &sum);
  fp2_add(&d, &d, &sum);
  fp2_subtract(&l->a.x1, &b, &d);
  fp2_add(&d, &d, &d);
  fp2_subtract(&sum, &l->a.x1, &d);
  fp2_multiply(&t->x, &t->x, &sum);

  fp2_add(&b, &b, &b);
  fp2_subtract(&sum, &b, &sum);
  wide2_square(&y, &sum);
  wide2_square(&dd, &d);
  for (int i = 0; i < 3; i++) {
    wide2_subtract(&y, &y, &dd);
  }
  wide2_reduce(&t->y, &y);

  fp2_add(&b, &b, &b);
  fp2_multiply(&t->z, &b, h);

  fp2_add(&sum, xx, xx);
  fp2_add(xx, xx, &sum);
  fp2_scale(xx, xx, &pair->p[0]);
  fp2_scale(h, h, &pair->p[1]);
}

/* With Q = (u, v), theta = Y - v Z, lambda = X - u Z and F = theta^2 Z + lambda^3 - 2 lambda^2 X:
 *
 *     T = (lambda F, theta (lambda^2 X - F) - lambda^3 Y, lambda^3 Z)
 *     line = lambda y - theta x w + (theta u - lambda v) w^3 */
static PACE_NO_INLINE void add_step(line *l, miller_pair *pair) {
  point *t = &pair->t;
  fp2 *lambda = &l->a.x0, *theta = &l->b;
  fp2 cube, f, g;
  fp2_multiply(theta, &pair->q[1], &t->z);
  fp2_subtract(theta, &t->y, theta);
  fp2_multiply(lambda, &pair->q[0], &t->z);
  fp2_subtract(lambda, &t->x, lambda);

  fp2_square(&g, lambda);
  fp2_multiply(&cube, &g, lambda);
  fp2_multiply(&g, &g, &t->x);
  fp2_square(&f, theta);
  fp2_multiply(&f, &f, &t->z);
  fp2_add(&f, &f, &cube);
  fp2_subtract(&f, &f, &g);
  fp2_subtract(&f, &f, &g);

  fp2_multiply(&t->x, lambda, &f);
  fp2_multiply(&t->z, &t->z, &cube);
  fp2_subtract(&g, &g, &f);
  fp2_multiply(&g, &g, theta);
  fp2_multiply(&t->y, &t->y, &cube);
  fp2_subtract(&t->y, &g, &t->y);

  fp2_multiply(&f, theta, &pair->q[0]);
  fp2_multiply(&g, lambda, &pair->q[1]);
  fp2_subtract(&l->a.x1, &f, &g);
  fp2_scale(theta, theta, &pair->p[0]);
  fp2_scale(lambda, lambda, &pair->p[1]);
}

static PACE_NO_INLINE void take_step(fp12 *f, miller_pair *pair,
                                     void (*step)(line *, miller_pair *)) {
  line l;
  step(&l, pair);
  fp12_multiply_by_line(f, &l);
}

static pairing_status start(miller_pair *pair, const pairing_random *random) {
  point *t = &pair->t;
  field_clear(&t->z, sizeof t->z);
  pairing_status status = draw_blinding(&t->z.re, random);
  if (status == PAIRING_OK) {
    fp2_scale(&t->x, &pair->q[0], &t->z.re);
    fp2_scale(&t->y, &pair->q[1], &t->z.re);
    fp_negate_if(&pair->p[0], YES);
  }
  return status;
}

/* Adds p Q and -p^2 Q. T then is -p^3 Q exactly if Q is in G2. A case that the formulas do not
 * cover makes Z zero for good, and no Q of G2 meets one. */
static uint32_t finish(fp12 *f, miller_pair *pair) {
  point *t = &pair->t;
  fp2 *x = &pair->q[0], *y = &pair->q[1];
  fp2_negate_if(&t->y, 0U - miller_count.is_negative);
  twist_frobenius(x, y);
  take_step(f, pair, add_step);
  twist_frobenius(x, y);
  fp2_negate_if(y, YES);
  take_step(f, pair, add_step);

  twist_frobenius(x, y);
  fp2_multiply(x, x, &t->z);
  fp2_multiply(y, y, &t->z);
  return field_equal(pair->q, t, sizeof pair->q) & ~field_is_zero(&t->z, sizeof t->z);
}

pairing_status miller_loop(fp12 *f, miller_pair *pairs, size_t count,
                           const pairing_random *random) {
  const miller_pair *end = pairs + count;
  for (miller_pair *pair = pairs; pair != end; pair++) {
    if (start(pair, random) != PAIRING_OK) {
      return PAIRING_E_RANDOM;
    }
  }
  fp12_set_one(f);
  for (unsigned bit = miller_count.bits - 1U; bit-- > 0;) {
    for (miller_pair *pair = pairs; pair != end; pair++) {
      take_step(f, pair, double_step);
      if (bit_of(miller_count.magnitude, bit)) {
        take_step(f, pair, add_step);
      }
    }
    if (bit > 0) {
      fp12_square(f);
    }
  }
  fp12_conjugate_if(f, 0U - miller_count.is_negative);
  uint32_t all_in_g2 = YES;
  for (miller_pair *pair = pairs; pair != end; pair++) {
    all_in_g2 &= finish(f, pair);
  }
  return all_in_g2 ? PAIRING_OK : PAIRING_E_NOT_IN_GROUP;
}
