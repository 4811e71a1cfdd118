#include "common/bytes.h"

void pace_wipe(void *memory, size_t size) {
  volatile uint8_t *bytes = memory;
  volatile uint32_t *words = memory;
  if (memory == NULL) {
    return;
  }
  while (size > 0 && ((uintptr_t)memory | size) % 4 != 0) {
    bytes[--size] = 0;
  }
  for (; size > 0; size -= 4) {
    *words++ = 0;
  }
}

void pace_move(void *to, const void *from, size_t length) {
  uint8_t *target = to;
  const uint8_t *source = from;
  if ((uintptr_t)to < (uintptr_t)from) {
    for (size_t i = 0; i < length; i++) {
      target[i] = source[i];
    }
  } else {
    while (length-- > 0) {
      target[length] = source[length];
    }
  }
}

void pace_xor(uint8_t *to, const uint8_t *from, size_t length) {
  while (length-- > 0) {
    to[length] ^= from[length];
  }
}

uint32_t pace_equal(const void *a, const void *b, size_t length) {
  uint32_t difference = 0;
  while (length-- > 0) {
    difference |= ((const uint8_t *)a)[length] ^ ((const uint8_t *)b)[length];
  }
  return pace_zero_mask(difference) & 1;
}

uint32_t pace_load_be32(const uint8_t *bytes) {
  return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

void pace_store_be32(uint8_t *bytes, uint32_t word) {
  for (int i = 3; i >= 0; i--) {
    bytes[i] = (uint8_t)word;
    word >>= 8;
  }
}
