/* Hardware that is added to the emulated processor: new instructions, or a peripheral. */
#ifndef EXTENSION_H
#define EXTENSION_H

#include <stdint.h>
#include <unicorn/unicorn.h>

typedef struct extension extension;
struct extension {
  /* At the start of each call, which has a new processor and a clock that starts from 0. */
  uc_err (*attach)(extension *self, uc_engine *cpu, uint8_t *ram);
  /* Before each instruction. `cycles` is its cost to the plain core, or 0 if that refuses it.
   * Returns the cost to charge. */
  uint32_t (*step)(extension *self, const uint8_t *instruction, uint32_t now, uint32_t cycles);
  /* Setting this stops the call. */
  const char *fault;
};

#endif
