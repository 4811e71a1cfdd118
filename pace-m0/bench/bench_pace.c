/* The terminal's whole side of one handshake, through the public API and without start-up code. */
#include "pace.h"

#ifndef BENCH_CURVE
#define BENCH_CURVE 13 /* brainpoolP256r1 */
#endif
#ifndef BENCH_CIPHER
#define BENCH_CIPHER PACE_AES128
#endif
#ifndef BENCH_SEED_BYTES
#define BENCH_SEED_BYTES 0 /* What a masked build draws after the keys. */
#endif

#if BENCH_CURVE > 13
#define pace_handshake pace_large_handshake
#define pace_handshake_start pace_large_handshake_start
#define pace_handshake_step pace_large_handshake_step
#define pace_handshake_finish pace_large_handshake_finish
#endif

#define CIPHER (BENCH_CIPHER & ~PACE_INTEGRATED_MAPPING)
enum { KEY_BYTES = CIPHER == PACE_3DES ? 16 : 8 * CIPHER };
enum { SCALAR_BYTES = BENCH_CURVE > PACE_BRAINPOOL_P256R1 ? 48 : 32 };
enum { SECRET_BYTES = (CIPHER == BENCH_CIPHER ? SCALAR_BYTES : KEY_BYTES) + SCALAR_BYTES };

int bench_pace(const uint8_t can[6], const uint8_t secrets[SECRET_BYTES], const uint8_t *responses,
               uint8_t keys[2 * KEY_BYTES]);

typedef struct {
  const uint8_t *next;
  size_t left;
} recorded_bytes;

static void copy(uint8_t *to, const uint8_t *from, size_t length) {
  for (size_t i = 0; i < length; i++) {
    to[i] = from[i];
  }
}

static int replay_random(void *state, uint8_t *out, size_t length) {
  recorded_bytes *recorded = state;
  if (length > recorded->left) {
    return 1;
  }
  copy(out, recorded->next, length);
  recorded->next += length;
  recorded->left -= length;
  return 0;
}

/* `secrets` is x, or t, and then SK. Each of the card's five `responses` follows one length byte.
 * `keys` gets K_enc and then K_mac. Returns a pace_status. */
int bench_pace(const uint8_t can[6], const uint8_t secrets[SECRET_BYTES], const uint8_t *responses,
               uint8_t keys[2 * KEY_BYTES]) {
  pace_handshake handshake;
  pace_channel channel;
  union {
    uint8_t apdu[UINT8_MAX];
    pace_session_keys keys;
  } buffer;
  recorded_bytes random = {secrets, SECRET_BYTES + BENCH_SEED_BYTES};
  pace_message message = {buffer.apdu, sizeof buffer.apdu, 0};
  pace_options options = {
      {BENCH_CURVE, BENCH_CIPHER}, PACE_CAN, 0, can, 6, NULL, 0, replay_random, &random};

  pace_status status = pace_handshake_start(&handshake, sizeof handshake, &options);
  if (status != PACE_OK) {
    return status;
  }
  for (int answers = 0; (status = pace_handshake_step(&handshake, &message)) > 0;) {
    if (status == PACE_SEND) {
      message.length = answers++ < 5 ? *responses++ : 0;
      copy(message.bytes, responses, message.length);
      responses += message.length;
    }
  }
  if (status == PACE_OK) {
    status = pace_handshake_finish(&handshake, &channel, sizeof channel, NULL);
  }
  if (status == PACE_OK) {
    status = pace_channel_export_keys_and_close(&channel, &buffer.keys);
  }
  if (status == PACE_OK) {
    copy(keys, buffer.keys.encryption, KEY_BYTES);
    copy(keys + KEY_BYTES, buffer.keys.mac, KEY_BYTES);
    pace_wipe(&buffer.keys, sizeof buffer.keys);
  }
  return status;
}
