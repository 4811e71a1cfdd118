/* The tests' requests and responses: sequences of fields, each after a byte with its length. The
 * same code serves them on the host, on QEMU and under the fuzzer. */
#ifndef SCRIPT_H
#define SCRIPT_H

#include "../src/login.h"

enum { SCRIPT_BYTES = 1024 };

typedef struct {
  const uint8_t *bytes; /* Null if it is empty, or missing. */
  size_t length;
} script_field;

typedef struct {
  const uint8_t *next, *end;
  uint8_t response[SCRIPT_BYTES];
  size_t response_length;
} script;

script_field script_take(script *s);
/* The first byte of the next field, or 0. */
unsigned script_take_byte(script *s);
void script_put(script *s, const void *bytes, size_t length);
void script_put_status(script *s, pace_status status);

void script_login(script *s);
void script_misuse(script *s);
void script_primitive(script *s, unsigned name);

#endif
