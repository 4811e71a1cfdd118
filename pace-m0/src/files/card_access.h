/* Chooses a suite from an EF.CardAccess of any length, as its bytes go by. */
#ifndef PACE_CARD_ACCESS_H
#define PACE_CARD_ACCESS_H

#include "eid/suite.h"
#include "files/header.h"

/* Of an entry: an OID, a version and a parameter id, with 14 bytes to spare for long forms. */
enum { PACE_ENTRY_START = 32 };

/* It starts as all zeros, but for the choice's extras. */
typedef struct {
  pace_header header; /* Of the wrapper, the SET or an entry. */
  uint32_t left;      /* In the wrapper or the SET. */
  uint8_t place;
  uint8_t kept;
  uint8_t entry[PACE_ENTRY_START];
  pace_choice choice;
} pace_scanner;

/* Whether a file that starts so can be EF.CardAccess. */
int pace_opens_card_access(uint8_t first_byte);

void pace_scan(pace_scanner *scanner, uint8_t byte);

/* What pace_choose_wider_suite gives for the bytes so far. */
pace_status pace_scan_result(const pace_scanner *scanner, pace_suite *suite);

#endif
