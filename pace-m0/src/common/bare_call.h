/* Calls to the bare kernels, which take their arguments in r0 to r3 and keep no
 * register. A formula then saves r4 to r11 once, where each of its kernels would. */
#ifndef PACE_BARE_CALL_H
#define PACE_BARE_CALL_H

#include "common/target.h"

#if PACE_THUMB_KERNELS
#define PACE_BARE_KERNELS 1
#define PACE_INLINE static inline __attribute__((always_inline))

#define PACE_BARE_CLOBBERS "r4", PACE_BARE_CLOBBERS_FROM_R5
#define PACE_BARE_CLOBBERS_FROM_R5                                                                 \
  "r5", "r6", "r7", "r8", "r9", "r10", "r11", "r12", "lr", "cc", "memory"

/* The arguments must hold no call, which would overwrite the registers. */
#define PACE_BARE_CALL_2(instruction, a, b)                                                        \
  register const void *r0 __asm__("r0") = (a);                                                     \
  register const void *r1 __asm__("r1") = (b);                                                     \
  __asm__ volatile(instruction : "+r"(r0), "+r"(r1) : : "r2", "r3", PACE_BARE_CLOBBERS)

#define PACE_BARE_CALL_3(instruction, a, b, c)                                                     \
  register const void *r0 __asm__("r0") = (a);                                                     \
  register const void *r1 __asm__("r1") = (b);                                                     \
  register uintptr_t r2 __asm__("r2") = (uintptr_t)(c);                                            \
  __asm__ volatile(instruction : "+r"(r0), "+r"(r1), "+r"(r2) : : "r3", PACE_BARE_CLOBBERS)

#define PACE_BARE_CALL_4(instruction, a, b, c, d)                                                  \
  register const void *r0 __asm__("r0") = (a);                                                     \
  register const void *r1 __asm__("r1") = (b);                                                     \
  register const void *r2 __asm__("r2") = (c);                                                     \
  register uintptr_t r3 __asm__("r3") = (uintptr_t)(d);                                            \
  __asm__ volatile(instruction : "+r"(r0), "+r"(r1), "+r"(r2), "+r"(r3) : : PACE_BARE_CLOBBERS)

#define PACE_BARE_CALL_5(instruction, a, b, c, d, e)                                               \
  register const void *r0 __asm__("r0") = (a);                                                     \
  register const void *r1 __asm__("r1") = (b);                                                     \
  register const void *r2 __asm__("r2") = (c);                                                     \
  register const void *r3 __asm__("r3") = (d);                                                     \
  register uintptr_t r4 __asm__("r4") = (uintptr_t)(e);                                            \
  __asm__ volatile(instruction                                                                     \
                   : "+r"(r0), "+r"(r1), "+r"(r2), "+r"(r3), "+r"(r4)                              \
                   :                                                                               \
                   : PACE_BARE_CLOBBERS_FROM_R5)
#else
#define PACE_BARE_KERNELS 0
#define PACE_INLINE static inline
#endif

#endif
