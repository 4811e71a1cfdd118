#include "supply.h"

int fill_from_supply(void *state, uint8_t *out, size_t length) {
  supply *s = state;
  if (length > s->size - s->used) {
    return 1;
  }
  while (length-- > 0) {
    *out++ = s->bytes[s->used++];
  }
  return 0;
}
