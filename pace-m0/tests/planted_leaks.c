/* Right results by leaky means. The linker's --wrap puts one of them in a kernel's place. */
#include "common/number.h"

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names
void __wrap_pace_look_up(uint32_t r[16], const uint32_t *table, uint32_t count, uint32_t index);
void __wrap_pace_copy_if(pace_number r, const pace_number a, uint32_t mask);

void __wrap_pace_look_up(uint32_t r[16], const uint32_t *table, uint32_t count, uint32_t index) {
  (void)count;
  for (uint32_t i = 0; i < 16; i++) {
    r[i] = table[16 * index + i];
  }
}

void __wrap_pace_copy_if(pace_number r, const pace_number a, uint32_t mask) {
  if (mask) {
    pace_copy(r, a);
  }
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
