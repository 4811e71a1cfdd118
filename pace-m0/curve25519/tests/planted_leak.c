/* X25519 with one secret-dependent branch, or one secret-dependent index, for the trace check. */
#include <stdint.h>

void bench_x25519(uint8_t out[32], const uint8_t scalar[32], const uint8_t u[32]);
void leaky_branch(uint8_t out[32], const uint8_t scalar[32], const uint8_t u[32]);
void leaky_index(uint8_t out[32], const uint8_t scalar[32], const uint8_t u[32]);

void leaky_branch(uint8_t out[32], const uint8_t scalar[32], const uint8_t u[32]) {
  if (scalar[1] & 1) {
    __asm__ volatile("nop");
  }
  bench_x25519(out, scalar, u);
}

void leaky_index(uint8_t out[32], const uint8_t scalar[32], const uint8_t u[32]) {
  out[scalar[1] & 1] = 0;
  bench_x25519(out, scalar, u);
}
