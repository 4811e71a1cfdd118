/* The example's board, for the cycle counter: the card's answers and the random bytes are recorded.
 * A board has no argument for its state, so that stands at the start of the emulator's buffers. */
#include "board.h"
#include "common/bytes.h"
#include "read_card.h"

typedef struct {
  const uint8_t *answers; /* Each after its two-byte length. */
  const uint8_t *random;
  uint8_t *file;
} recording;

#define RECORDING ((recording *)0x20004000) /* NOLINT(performance-no-int-to-ptr) */

int bench_files(const char can[6], uint16_t file_id);

void board_read(uint8_t *bytes, size_t length) {
  pace_move(bytes, RECORDING->answers, length);
  RECORDING->answers += length;
}

void board_write(const uint8_t *bytes, size_t length) {
  (void)bytes;
  (void)length;
}

int board_random(void *state, uint8_t *out, size_t length) {
  (void)state;
  pace_move(out, RECORDING->random, length);
  RECORDING->random += length;
  return 0;
}

static void keep(void *state, const uint8_t *bytes, size_t length) {
  (void)state;
  pace_move(RECORDING->file, bytes, length);
  RECORDING->file += length;
}

int bench_files(const char can[6], uint16_t file_id) {
  read_request request = {can, 6, file_id, keep, NULL};
  return read_card(&request);
}
