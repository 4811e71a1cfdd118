/* Masks, stretched from a seed that the caller's random source gives for each handshake. */
#ifndef PACE_MASKS_H
#define PACE_MASKS_H

#include <stdint.h>

typedef struct {
  uint32_t a, b, c, counter;
} pace_masks;

/* The small fast chaotic generator, sfc32. It has no bad seed. It is no cipher, which first-order
 * masking does not ask for, so no key may come from it. */
static inline uint32_t pace_next_mask(pace_masks *m) {
  uint32_t mask = m->a + m->b + m->counter++;
  m->a = m->b ^ m->b >> 9;
  m->b = m->c + (m->c << 3);
  m->c = (m->c << 21 | m->c >> 11) + mask;
  return mask;
}

#endif
