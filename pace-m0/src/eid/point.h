/* Constant-time group operations, in place. */
#ifndef PACE_POINT_H
#define PACE_POINT_H

#include "eid/field.h"

/* x and y on the wire, without the leading 04. */
enum { PACE_POINT_BYTES = 2 * PACE_NUMBER_BYTES };

/* r = x^3 - 3x + b, where r is not x. */
void pace_point_y_squared(pace_number r, const pace_number x, const pace_curve *curve);

/* Returns 0 unless the coordinates are below p and on the curve. */
int pace_point_decode(pace_affine *r, const uint8_t bytes[PACE_POINT_BYTES],
                      const pace_curve *curve);
/* Returns 0 for infinity. It overwrites the point. */
int pace_point_encode(uint8_t bytes[PACE_POINT_BYTES], pace_jacobian *p, const pace_curve *curve);

void pace_point_set(pace_jacobian *r, const pace_affine *q, const pace_curve *curve);
/* (x, y) becomes (x * factor^2, y * factor^3). */
void pace_point_scale(pace_number x, pace_number y, const pace_number factor,
                      const pace_curve *curve);

void pace_point_double(pace_jacobian *p, const pace_curve *curve);

/* Whether an addition may meet p = q or p = infinity. Either kind is right for p = -q. */
typedef enum { PACE_DISTINCT_POINTS, PACE_ANY_POINTS } pace_addends;

void pace_point_add(pace_jacobian *p, const pace_affine *q, pace_addends addends,
                    const pace_curve *curve);

/* Meloni's addition of two points with the same z and different x. Leaves p + q in r, and p itself
 * at the sum's z. `dx` is q.x - p.x, and r may be q. */
void pace_point_add_same_z(pace_affine *r, pace_jacobian *p, const pace_number dx,
                           const pace_number qy, const pace_curve *curve);

#endif
