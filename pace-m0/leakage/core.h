/* An ARMv6-M core that gives the Hamming weight and distance of what moves through it.
 *
 * Unicorn can report registers only at a cost that makes 20,000 traces take hours, hence this
 * interpreter. The tests check that both leave the same memory behind. */
#ifndef LEAKAGE_CORE_H
#define LEAKAGE_CORE_H

#include <stddef.h>
#include <stdint.h>

/* leakage/tracer.py has the same layout. */
typedef struct {
  uint8_t *flash;
  uint8_t *ram;
  /* A register that is written gives two samples: its weight, and its distance from what it held.
   * A transfer gives three: its weight, and its distances from the last transfer and from the last
   * in the same direction. A store gives a fourth: its distance from what the memory held. */
  uint8_t *samples;
  uint32_t flash_bytes;
  uint32_t ram_bytes;
  uint32_t capacity;
  uint32_t count;
  uint32_t stop_at; /* A call ends early, with pc at the instruction that gives this sample. */
  uint32_t r[16];
} core;

/* Runs from r[15] until the function returns. Returns null, or what went wrong. */
const char *core_call(core *c);

#endif
