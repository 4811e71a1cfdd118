/* The tag and length of a BER-TLV object, from bytes that arrive one by one. */
#ifndef PACE_HEADER_H
#define PACE_HEADER_H

#include "pace.h"

/* It starts as all zeros. */
typedef struct {
  uint32_t length; /* Below 2^31. */
  uint8_t tag;     /* Its first byte. */
  uint8_t size;    /* The bytes taken so far. */
  uint8_t expects;
  uint8_t length_bytes; /* That are still to come. */
} pace_header;

/* Returns PACE_AGAIN, PACE_OK with the header's last byte, or PACE_E_MALFORMED. */
pace_status pace_header_take(pace_header *header, uint8_t byte);

/* 00 and FF are what memory holds that was never written, and neither is a tag. */
static inline int pace_is_blank(uint8_t first_byte) {
  return first_byte == 0 || first_byte == 0xFF;
}

#endif
