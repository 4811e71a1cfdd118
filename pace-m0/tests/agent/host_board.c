/* On the host, the serial line is standard input and output. */
#include <stdio.h>
#include <stdlib.h>

#include "board.h"

void board_read(uint8_t *bytes, size_t length) {
  if (fflush(stdout) != 0 || fread(bytes, 1, length, stdin) != length) {
    exit(EXIT_FAILURE);
  }
}

void board_write(const uint8_t *bytes, size_t length) {
  if (length > 0 && fwrite(bytes, 1, length, stdout) != length) {
    exit(EXIT_FAILURE);
  }
}

int main(void) { return board_main(); }
