#include "script.h"

script_field script_take(script *s) {
  script_field field = {NULL, 0};
  if (s->next == s->end || *s->next >= s->end - s->next) {
    s->next = s->end;
    return field;
  }
  field.length = *s->next++;
  field.bytes = field.length > 0 ? s->next : NULL;
  s->next += field.length;
  return field;
}

unsigned script_take_byte(script *s) {
  script_field field = script_take(s);
  return field.length > 0 ? field.bytes[0] : 0;
}

void script_put(script *s, const void *bytes, size_t length) {
  s->response[s->response_length++] = (uint8_t)length;
  pace_move(s->response + s->response_length, bytes, length);
  s->response_length += length;
}

void script_put_status(script *s, pace_status status) {
  uint8_t byte = (uint8_t)status;
  script_put(s, &byte, 1);
}
