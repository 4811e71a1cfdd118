/* The back ends in which the processor computes: in software, with the MAC extension, and in C on
 * a host. They differ only in their kernels. Products stay unreduced until they have been summed.
 */
#ifndef PAIRING_LAZY_H
#define PAIRING_LAZY_H

/* Signed, in two's complement. */
typedef struct {
  uint32_t word[2 * FP_WORDS];
} wide;

typedef struct {
  wide re, im;
} wide2;

typedef char field_session;

#define FIELD_IS_LAZY 1
enum { FIELD_INVERSION_COST = 17, FIELD_STACK = 384 };

static inline int field_open(field_session *session, size_t stack) {
  (void)stack;
  *session = 0;
  return 1;
}

static inline void field_close(const field_session *session) { (void)session; }

static inline int field_reaches(const void *memory, size_t size) {
  (void)memory;
  (void)size;
  return 1;
}

static inline void field_wait(void) {}

#endif
