/* What demo.c needs of a board, on a host. */
#include <stdio.h>

#include "board.h"

int board_random(void *state, uint8_t *out, size_t length) {
  (void)state;
  FILE *device = fopen("/dev/urandom", "rb");
  if (device == NULL) {
    return 1;
  }
  size_t count = fread(out, 1, length, device);
  return fclose(device) != 0 || count != length;
}

void board_print(const char *text) { (void)fputs(text, stdout); }

int main(void) { return board_main(); }
