#include "files/header.h"

enum { TAG, MORE_OF_TAG, LENGTH, MORE_OF_LENGTH };
enum { MAX_TAG_BYTES = 3, MAX_LENGTH_BYTES = 4 };

pace_status pace_header_take(pace_header *h, uint8_t byte) {
  h->size++;
  if (h->expects == TAG) {
    h->tag = byte;
    h->expects = (byte & 0x1F) == 0x1F ? MORE_OF_TAG : LENGTH;
    return PACE_AGAIN;
  }
  if (h->expects == MORE_OF_TAG) {
    h->expects = byte & 0x80 ? MORE_OF_TAG : LENGTH;
    return byte & 0x80 && h->size == MAX_TAG_BYTES ? PACE_E_MALFORMED : PACE_AGAIN;
  }
  if (h->expects == LENGTH && byte < 0x80) {
    h->length = byte;
    return PACE_OK;
  }
  if (h->expects == LENGTH) {
    h->expects = MORE_OF_LENGTH;
    h->length_bytes = byte & 0x7F;
    return byte == 0x80 || h->length_bytes > MAX_LENGTH_BYTES ? PACE_E_MALFORMED : PACE_AGAIN;
  }
  h->length = h->length << 8 | byte;
  if (--h->length_bytes > 0) {
    return PACE_AGAIN;
  }
  return h->length >> 31 ? PACE_E_MALFORMED : PACE_OK;
}
