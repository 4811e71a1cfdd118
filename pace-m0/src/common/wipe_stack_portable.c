#include "common/target.h"

#if !PACE_THUMB_KERNELS
#include "common/bytes.h"

void pace_wipe_stack(size_t size) {
  uint8_t below[512 * sizeof(void *)];
  (void)size;
  pace_wipe(below, sizeof below);
}
#endif
