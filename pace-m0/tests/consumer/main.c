/* A user's program. It computes a public key, which takes the kernels, and exits with 0 if the
 * key's first bytes are right. */
#include "pace.h"
#include "pace_25519.h"

static int fixed_bytes(void *state, uint8_t *out, size_t length) {
  (void)state;
  while (length > 0) {
    out[--length] = 0x42;
  }
  return 0;
}

static int differ(const void *a, const void *b, size_t length) {
  while (length > 0 && ((const uint8_t *)a)[length - 1] == ((const uint8_t *)b)[length - 1]) {
    length--;
  }
  return length > 0;
}

int main(void) {
  static const uint8_t answers[2][22] = {{0x90}, {0x7C, 18, 0x80, 16, [20] = 0x90}};
  static const uint8_t expected[] = {0x5A, 0xBA, 0x72, 0x4B, 0x73, 0x56, 0x49, 0x5F};
  static const pace_options options = {.suite = {PACE_BRAINPOOL_P256R1, PACE_AES128},
                                       .password_reference = PACE_CAN,
                                       .password = (const uint8_t *)"123456",
                                       .password_length = 6,
                                       .random = fixed_bytes};
  pace_handshake handshake;
  uint8_t buffer[96];
  pace_message message = {buffer, sizeof buffer, 0};
  pace_status status = pace_handshake_start(&handshake, sizeof handshake, &options);
  for (int sent = 0; status >= 0;) {
    status = pace_handshake_step(&handshake, &message);
    if (status == PACE_SEND && sent == 2) {
      break;
    }
    if (status == PACE_SEND) {
      message.length = sent == 0 ? 2 : sizeof answers[1];
      for (size_t i = 0; i < message.length; i++) {
        buffer[i] = answers[sent][i];
      }
      sent++;
    }
  }
  return status != PACE_SEND || differ(buffer + 10, expected, sizeof expected) ||
         differ(pace_status_name(pace_25519_step(NULL, NULL)), "PACE_E_ARGUMENT", 16);
}
