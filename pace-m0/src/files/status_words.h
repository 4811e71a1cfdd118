/* ISO/IEC 7816-4, 5.6. */
#ifndef PACE_STATUS_WORDS_H
#define PACE_STATUS_WORDS_H

enum {
  SW_END_OF_FILE = 0x6282,
  SW_WRONG_LENGTH = 0x6700,
  SW_CHAIN_UNFINISHED = 0x6883,
  SW_ACCESS_DENIED = 0x6982,
  SW_PROTECTION_MISSING = 0x6987,
  SW_PROTECTION_WRONG = 0x6988,
  SW_NOT_FOUND = 0x6A82,
  SW_WRONG_OFFSET = 0x6B00
};

static inline int sw_has_more(unsigned word) { return word >> 8 == 0x61; }
static inline int sw_wants_other_length(unsigned word) { return word >> 8 == 0x6C; }
/* Of 61xx and 6Cxx. */
static inline unsigned sw_named_length(unsigned word) { return ((word - 1) & 0xFF) + 1; }

#endif
