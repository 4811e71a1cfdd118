#include "eid/tlv.h"

enum { MAX_TAG_BYTES = 3, MAX_LENGTH_BYTES = 4 };

uint32_t pace_tlv_take(pace_span *rest, pace_span *value) {
  const uint8_t *bytes = rest->bytes;
  size_t available = rest->length;
  size_t at = 0;
  if (available < 2) {
    return 0;
  }
  uint32_t tag = bytes[at++];
  if ((tag & 0x1F) == 0x1F) {
    do {
      if (at == MAX_TAG_BYTES || at + 1 == available) {
        return 0;
      }
      tag = tag << 8 | bytes[at++];
    } while (tag & 0x80);
  }
  uint32_t length = bytes[at++];
  if (length >= 0x80) {
    size_t count = length - 0x80;
    if (count == 0 || count > MAX_LENGTH_BYTES || count > available - at) {
      return 0;
    }
    for (length = 0; count > 0; count--) {
      length = length << 8 | bytes[at++];
    }
  }
  if (length > available - at) {
    return 0;
  }
  rest->bytes = bytes + at + length;
  rest->length = available - at - length;
  value->bytes = bytes + at;
  value->length = length;
  return tag;
}

int pace_tlv_has_next(pace_span *rest) {
  while (rest->length > 0 && (rest->bytes[0] == 0 || rest->bytes[0] == 0xFF)) {
    rest->bytes++;
    rest->length--;
  }
  return rest->length > 0;
}

uint32_t pace_tlv_take_next(pace_span *rest, pace_span *value) {
  return pace_tlv_has_next(rest) ? pace_tlv_take(rest, value) : 0;
}

int pace_tlv_find(const pace_span *objects, uint32_t tag, pace_span *value) {
  pace_span rest = {objects->bytes, objects->length};
  int found = 0;
  while (pace_tlv_has_next(&rest)) {
    pace_span skipped;
    uint32_t next = pace_tlv_take(&rest, found ? &skipped : value);
    if (next == 0 || (found && next == tag)) {
      return -1;
    }
    found |= next == tag;
  }
  return found;
}

size_t pace_tlv_header_size(size_t length) { return 2U + (length > 0x7F) + (length > 0xFF); }

uint8_t *pace_tlv_put_header(uint8_t *out, uint8_t tag, size_t length) {
  *out++ = tag;
  if (length > 0xFF) {
    *out++ = 0x82;
    *out++ = (uint8_t)(length >> 8);
  } else if (length > 0x7F) {
    *out++ = 0x81;
  }
  *out++ = (uint8_t)length;
  return out;
}

uint8_t *pace_tlv_put(uint8_t *out, uint8_t tag, const uint8_t *value, size_t length) {
  out = pace_tlv_put_header(out, tag, length);
  pace_move(out, value, length);
  return out + length;
}

unsigned pace_status_word(const pace_message *response) {
  const uint8_t *end = response->bytes + response->length;
  return (unsigned)end[-2] << 8 | end[-1];
}
