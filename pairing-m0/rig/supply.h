/* A random source that gives the bytes which a test has chosen, and then fails. */
#ifndef SUPPLY_H
#define SUPPLY_H

#include "pairing.h"

typedef struct {
  uint32_t size, used;
  uint8_t bytes[];
} supply;

int fill_from_supply(void *state, uint8_t *out, size_t length);

#endif
