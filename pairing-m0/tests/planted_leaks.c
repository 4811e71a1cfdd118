/* Right results by leaky means. The linker's --wrap puts one of them in a function's place. */
#include "field.h"

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names
void __wrap_pairing_bn158_field_copy_if(void *to, const void *from, size_t size, uint32_t mask);
void __wrap_pairing_bn158_fp2_subtract(fp2 *r, const fp2 *a, const fp2 *b);

/* Selects by pointer: the same instructions, at other addresses. */
void __wrap_pairing_bn158_field_copy_if(void *to, const void *from, size_t size, uint32_t mask) {
  const void *volatile sources[2];
  sources[0] = to;
  sources[1] = from;
  field_copy(to, sources[mask & 1], size);
}

/* Branches on a bit of a coordinate. */
void __wrap_pairing_bn158_fp2_subtract(fp2 *r, const fp2 *a, const fp2 *b) {
  field_wait();
  if (a->re.word[0] & 1) {
    __asm__ volatile("nop");
  }
  fp_subtract(&r->re, &a->re, &b->re);
  fp_subtract(&r->im, &a->im, &b->im);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
