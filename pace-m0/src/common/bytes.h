/* Byte and word helpers. None branches on, or indexes by, the data. */
#ifndef PACE_BYTES_H
#define PACE_BYTES_H

#include "common/target.h"
#include "pace.h"

#define PACE_COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define PACE_STATIC_ASSERT(name, condition) typedef char assert_##name[(condition) ? 1 : -1]

#ifdef __GNUC__
#define PACE_NO_INLINE __attribute__((noinline))
#else
#define PACE_NO_INLINE
#endif

/* Inlines a function's small helpers, where there are registers enough to gain by it. */
#if PACE_UMAAL_KERNELS
#define PACE_FLATTEN_ON_M4 __attribute__((flatten))
#else
#define PACE_FLATTEN_ON_M4
#endif

/* The ranges may overlap. */
void pace_move(void *to, const void *from, size_t length);
void pace_xor(uint8_t *to, const uint8_t *from, size_t length);
/* 1 or 0. */
uint32_t pace_equal(const void *a, const void *b, size_t length);

uint32_t pace_load_be32(const uint8_t *bytes);
void pace_store_be32(uint8_t *bytes, uint32_t word);

/* Zeroes `size` bytes, a multiple of 32, below the caller's stack frame. Other processors than a
 * Cortex-M have frames of other sizes, and get a generous fixed amount. */
void pace_wipe_stack(size_t size);

/* Hides a value from the optimizer, which might otherwise turn a mask back into a branch. */
static inline uint32_t pace_opaque(uint32_t value) {
#ifdef __GNUC__
  __asm__("" : "+r"(value));
  return value;
#else
  volatile uint32_t hidden = value;
  return hidden;
#endif
}

/* All ones if the value is 0, and otherwise 0. */
static inline uint32_t pace_zero_mask(uint32_t value) {
  return pace_opaque((value | (0U - value)) >> 31) - 1U;
}

/* By 1 to 31 bits. */
static inline uint32_t pace_rotate_right(uint32_t word, unsigned bits) {
  return word >> bits | word << (32 - bits);
}

#endif
