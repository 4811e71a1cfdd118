/* BER-TLV and status words (ISO/IEC 7816-4). Nothing here reads outside its span. */
#ifndef PACE_TLV_H
#define PACE_TLV_H

#include "common/bytes.h"

enum {
  PACE_SW_OK = 0x9000,
  PACE_SW_AUTHENTICATION_FAILED = 0x6300,
  PACE_SW_TRIES_LEFT = 0x63C0,
  PACE_SW_WRONG_DATA = 0x6A80
};

typedef struct {
  const uint8_t *bytes;
  size_t length;
} pace_span;

/* Takes the first object off `rest`. Returns its tag, or 0 if there is no whole object. */
uint32_t pace_tlv_take(pace_span *rest, pace_span *value);

/* Skips the bytes 00 and FF, which may pad between objects. Returns whether anything is left. */
int pace_tlv_has_next(pace_span *rest);
/* Takes the object after any padding. */
uint32_t pace_tlv_take_next(pace_span *rest, pace_span *value);

/* Finds the object with this tag. Returns 1, or 0 if there is none, or -1 if it comes twice or the
 * objects are damaged anywhere. */
int pace_tlv_find(const pace_span *objects, uint32_t tag, pace_span *value);

/* Of a one-byte tag and a length below 65,536. */
size_t pace_tlv_header_size(size_t length);
/* Returns the place for the value. */
uint8_t *pace_tlv_put_header(uint8_t *out, uint8_t tag, size_t length);
/* Returns the place after the object. */
uint8_t *pace_tlv_put(uint8_t *out, uint8_t tag, const uint8_t *value, size_t length);

/* Of a response with at least two bytes. */
unsigned pace_status_word(const pace_message *response);

#endif
