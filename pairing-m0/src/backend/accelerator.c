#include "constants.h"

enum { ADD, SUBTRACT, MULTIPLY, TIMES_XI, FIVE_WORDS = 4, IN_FP2 = 8, COPY = 16 };

/* One STM writes the three pointers and the command, and stalls until the last command is over. */
static void issue(void *r, const void *a, const void *b, uint32_t command) {
  register void *r0 __asm__("r0") = r;
  register const void *r1 __asm__("r1") = a;
  register const void *r2 __asm__("r2") = b;
  register uint32_t r3 __asm__("r3") = command;
  uint32_t registers = PAIRING_ACCELERATOR_REGISTERS;
  __asm__ volatile("stm %0!, {r0, r1, r2, r3}"
                   : "+l"(registers)
                   : "r"(r0), "r"(r1), "r"(r2), "r"(r3)
                   : "memory");
}

enum { FP = FP_WORDS == 5 ? FIVE_WORDS : 0, FP2 = FP | IN_FP2 };

int field_open(field_session *session, size_t stack) {
  if (!field_reaches((char *)session - stack, stack + sizeof *session)) {
    return 0;
  }
  field_copy(session->modulus, &field_modulus, sizeof field_modulus);
  session->inverse[0] = field_modulus_inverse;
  ACCELERATOR->block = (uint32_t)(uintptr_t)session;
  return 1;
}

void field_close(field_session *session) { field_clear(session, sizeof *session); }

void fp_add(fp *r, const fp *a, const fp *b) { issue(r, a, b, FP | ADD); }
void fp_subtract(fp *r, const fp *a, const fp *b) { issue(r, a, b, FP | SUBTRACT); }
void fp_multiply(fp *r, const fp *a, const fp *b) { issue(r, a, b, FP | MULTIPLY); }

/* The power p - 2. Both primes end in the bits 11, so only bit 1 differs from p. */
void fp_invert(fp *r, const fp *a) {
  fp base;
  issue(&base, a, a, FP | COPY);
  issue(r, a, a, FP | COPY);
  for (unsigned bit = PAIRING_CURVE - 1; bit-- > 0;) {
    fp_multiply(r, r, r);
    if (bit != 1 && bit_of(field_modulus.word, bit)) {
      fp_multiply(r, r, &base);
    }
  }
  field_wait();
}

void fp2_add(fp2 *r, const fp2 *a, const fp2 *b) { issue(r, a, b, FP2 | ADD); }
void fp2_subtract(fp2 *r, const fp2 *a, const fp2 *b) { issue(r, a, b, FP2 | SUBTRACT); }
void fp2_multiply(fp2 *r, const fp2 *a, const fp2 *b) { issue(r, a, b, FP2 | MULTIPLY); }
void fp2_times_xi(fp2 *r, const fp2 *a) { issue(r, a, a, FP2 | TIMES_XI); }

void fp2_square(fp2 *r, const fp2 *a) {
  fp2 t;
  fp2_times_xi(&t, a);
  fp_multiply(&r->im, &a->re, &a->im);
  fp_multiply(&r->re, &t.re, &t.im);
  fp_add(&r->im, &r->im, &r->im);
}

void fp2_sum(fp2 *r, const fp2 *a, const fp2 *b) { issue(r, a, b, FP2 | ADD); }
void wide2_product(wide2 *r, const fp2 *a, const fp2 *b) { issue(r, a, b, FP2 | MULTIPLY); }
void wide2_square(wide2 *r, const fp2 *a) { fp2_square(r, a); }
void wide2_add(wide2 *r, const wide2 *a, const wide2 *b) { issue(r, a, b, FP2 | ADD); }
void wide2_subtract(wide2 *r, const wide2 *a, const wide2 *b) { issue(r, a, b, FP2 | SUBTRACT); }
void wide2_reduce(fp2 *r, const wide2 *a) { issue(r, a, a, FP2 | COPY); }

void wide2_add_xi(wide2 *r, const wide2 *a, wide2 *b) {
  fp2_times_xi(b, b);
  fp2_add(r, a, b);
}
