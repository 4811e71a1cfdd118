/* The only code that may hold both shares of a secret, or pass from one share to the other.
 *
 * A register, a bus or a memory cell that goes from one share to the other draws power by their
 * difference, which is the secret, and a compiler knows nothing of that. So C code sees one share
 * of each secret at most, in a function that these gadgets call and clean up after. Only the
 * assembly does clean up: the portable twins compute the same, and protect nothing. */
#ifndef PACE_GADGETS_H
#define PACE_GADGETS_H

/* From anything in the first share to its place in the second. */
#define PACE_SHARE_BYTES 396

#ifndef __ASSEMBLER__
#include "common/bytes.h"

typedef struct pace_share pace_share;
typedef void pace_linear_work(pace_share *share, unsigned argument);
typedef void pace_work(void *r, const void *a, const void *b);

/* Both call `work`, and then zero the registers, the bus and 128 bytes of its stack. */
void pace_isolate_share(pace_share *share, unsigned argument, pace_linear_work *work);
void pace_isolate(void *r, const void *a, const void *b, pace_work *work);

/* Goubin's conversions (CHES 2001). The pointers are into the first share. The shares of a sum add
 * up to it, and those of a term or a result XOR to it. `gamma` is a mask that neither depends on.
 */
void pace_add_term(uint32_t *new_sum, const uint32_t *sum, const uint32_t *term, uint32_t gamma);
void pace_finish_sum(uint32_t *result, const uint32_t *sum, uint32_t gamma);
#endif

#endif
