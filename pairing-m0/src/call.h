/* What every public function does around its work: it checks the arguments, opens the back end,
 * zeroes the result after an error, and wipes the stack. */
#ifndef PAIRING_CALL_H
#define PAIRING_CALL_H

#include "point.h"

typedef struct operation operation;

/* The inputs may be in flash, so the work copies them before it computes. */
typedef struct {
  void *result;
  const void *a, *b;
  const pairing_random *random;
  const operation *operation;
} call;

enum { GIVES_ELEMENTS, GIVES_BYTES };

struct operation {
  pairing_status (*work)(const call *c);
  const curve *curve; /* If the work needs one. */
  uint8_t inputs;     /* None, a, or a and b. */
  uint8_t gives;
  uint16_t size; /* Of the result. */
  uint16_t stack;
};

/* No less than the work needs: the tests check that on the emulator, for each back end. It counts
 * the most elements of Fp and wide products that are on the stack at a time. */
#define STACK(elements, products)                                                                  \
  (((elements) * sizeof(fp) + (products) * sizeof(wide2) + FIELD_STACK + 31) / 32 * 32)

pairing_status run(void *result, const void *a, const void *b, const pairing_random *random,
                   const operation *o);

#endif
