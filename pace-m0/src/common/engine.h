/* The step engine. A protocol is a constant list of stages, and each public step runs one round of
 * one stage. The engine checks the arguments, keeps the position, wipes the stack after every step
 * and wipes the context after an error. */
#ifndef PACE_ENGINE_H
#define PACE_ENGINE_H

#include "common/bytes.h"

/* The first member of every context. */
typedef struct {
  uint32_t tag;
  uint16_t stage;
  uint16_t round;
} pace_position;

/* What a stage returns to be called again with the next round. The caller sees PACE_AGAIN. */
enum { PACE_REPEAT = 3 };

/* Rounds count from 0. PACE_AGAIN, PACE_SEND and PACE_OK all lead on to the next stage. */
typedef pace_status (*pace_stage)(void *context, pace_message *message, unsigned round);

typedef struct {
  uint32_t tag; /* Not 0. It tells this protocol's contexts from any other memory. */
  const pace_stage *stages;
  uint16_t stage_count;
  uint16_t context_size; /* Of the public type. */
  uint16_t stack_size;   /* The deepest stage's use on a Cortex-M, rounded up to 32. */
} pace_protocol;

/* For a protocol whose frames are much smaller with the Cortex-M4's kernels. */
#define PACE_STACK_SIZE(thumb1, umaal) (PACE_UMAAL_KERNELS ? (umaal) : (thumb1))

/* Wipes the context and puts it before the first stage, if `size` is the protocol's. */
pace_status pace_engine_start(const pace_protocol *protocol, void *context, size_t size);

pace_status pace_engine_step(const pace_protocol *protocol, void *context, pace_message *message);

/* Whether the context is this protocol's and about to begin that stage; past the last, it is done.
 */
int pace_engine_is_at(const pace_protocol *protocol, const void *context, unsigned stage);

pace_status pace_engine_wipe(const pace_protocol *protocol, void *context, pace_status status,
                             int zero);

/* The way out of a public function: wipes the stack, and the context if the status is an error.
 * The 0 clears r3, which a compiler may push just to align the stack, above the wiped part. */
static inline pace_status pace_engine_leave(const pace_protocol *protocol, void *context,
                                            pace_status status) {
  return pace_engine_wipe(protocol, context, status, 0);
}

#endif
