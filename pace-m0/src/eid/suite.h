/* The suites of this build. */
#ifndef PACE_SUITE_H
#define PACE_SUITE_H

#include "eid/curve.h"
#include "pace.h"

enum { PACE_OID_BYTES = 10 };

/* Null if the build lacks the curve. */
const pace_curve *pace_curve_of(unsigned parameter_id);
/* 0 if the build lacks the cipher. */
size_t pace_key_length(unsigned cipher);

/* Writes the suite's OID as an object with this tag, and returns the place after it. */
uint8_t *pace_put_oid(uint8_t *out, uint8_t tag, uint8_t cipher);

#endif
