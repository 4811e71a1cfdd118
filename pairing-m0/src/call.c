#include "call.h"

#include "common/bytes.h"
#include "common/target.h"

#if PACE_THUMB_KERNELS
#define wipe_stack pace_wipe_stack
#else
/* Other processors have frames of other sizes, and get a generous fixed amount. */
static PACE_NO_INLINE void wipe_stack(size_t size) {
  uint8_t below[8192];
  (void)size;
  pace_wipe(below, sizeof below);
}
#endif

pairing_status run(void *result, const void *a, const void *b, const pairing_random *random,
                   const operation *o) {
  const call c = {result, a, b, random, o};
  field_session session;
  if (result == NULL || (o->inputs >= 1 && a == NULL) || (o->inputs == 2 && b == NULL) ||
      (random != NULL && random->fill == NULL) ||
      (o->gives == GIVES_ELEMENTS && !field_reaches(result, o->size)) ||
      !field_open(&session, o->stack)) {
    return PAIRING_E_ARGUMENT;
  }
  pairing_status status = o->work(&c);
  field_close(&session);
  if (status != PAIRING_OK) {
    pace_wipe(result, o->size);
  }
  wipe_stack(o->stack);
  return status;
}
