#include "work.h"

static uint32_t load_le32(const uint8_t *bytes) {
  return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static void quarter_round(uint32_t *x, const uint8_t at[4]) {
  x[at[1]] ^= pace_rotate_right(x[at[0]] + x[at[3]], 32 - 7);
  x[at[2]] ^= pace_rotate_right(x[at[1]] + x[at[0]], 32 - 9);
  x[at[3]] ^= pace_rotate_right(x[at[2]] + x[at[1]], 32 - 13);
  x[at[0]] ^= pace_rotate_right(x[at[3]] + x[at[2]], 32 - 18);
}

void pace_salsa20(pace_work *work, uint8_t *data, size_t length, const uint8_t key[32],
                  const uint8_t nonce[8]) {
  static const uint8_t sigma[] = "expand 32-byte k";
  static const uint8_t columns_then_rows[8][4] = {{0, 4, 8, 12},  {5, 9, 13, 1},   {10, 14, 2, 6},
                                                  {15, 3, 7, 11}, {0, 1, 2, 3},    {5, 6, 7, 4},
                                                  {10, 11, 8, 9}, {15, 12, 13, 14}};
  uint32_t *input = work->salsa.input;
  uint32_t *mixed = work->salsa.mixed;
  for (size_t i = 0; i < 4; i++) {
    input[5 * i] = load_le32(sigma + 4 * i);
    input[1 + i] = load_le32(key + 4 * i);
    input[6 + i] = i < 2 ? load_le32(nonce + 4 * i) : 0;
    input[11 + i] = load_le32(key + 16 + 4 * i);
  }
  pace_move(mixed, input, sizeof work->salsa.mixed);
  for (unsigned i = 0; i < 20 * 4; i++) {
    quarter_round(mixed, columns_then_rows[i % 8]);
  }
  for (size_t i = 0; i < length; i++) {
    data[i] ^= (uint8_t)((mixed[i / 4] + input[i / 4]) >> (8 * (i % 4)));
  }
}
