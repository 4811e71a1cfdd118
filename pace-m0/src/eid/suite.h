/* The suites of this build, and the choice among a card's. */
#ifndef PACE_SUITE_H
#define PACE_SUITE_H

#include "eid/config.h"
#include "eid/tlv.h"

enum { PACE_OID_BYTES = 10 };

static inline unsigned pace_cipher_of(const pace_suite *suite) {
  return suite->cipher & ~(unsigned)PACE_INTEGRATED_MAPPING;
}

/* Of a suite that the build has. With one mapping it is a constant, and the other's code is
 * dropped. */
static inline int pace_is_integrated(const pace_suite *suite) {
  return PACE_WITH_INTEGRATED_MAPPING
             ? !PACE_WITH_GENERIC_MAPPING | ((suite->cipher & PACE_INTEGRATED_MAPPING) != 0)
             : 0;
}

static inline int pace_is_large(unsigned curve) {
  return curve == PACE_P384 || curve == PACE_BRAINPOOL_P384R1;
}

/* 0 if the build lacks the suite's cipher or its mapping. */
size_t pace_key_length(const pace_suite *suite);

/* Writes the suite's OID as an object with this tag, and returns the place after it. */
uint8_t *pace_put_oid(uint8_t *out, uint8_t tag, const pace_suite *suite);

/* A walk through EF.CardAccess. It starts as zeros, but for `extras`. */
typedef struct {
  pace_suite best;
  uint8_t extras;
  uint16_t pace_entries;
} pace_choice;

/* Takes the contents of one SecurityInfo, and uses them up. */
void pace_choice_consider(pace_choice *choice, pace_span *fields);

/* `damaged` says that the walk ended at something that is no object. */
pace_status pace_choice_result(const pace_choice *choice, int damaged, pace_suite *suite);

#endif
