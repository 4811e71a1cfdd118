/* The agents' board on either core. Its serial line is QEMU's standard input and output, which
 * the debugger's calls move in blocks: an emulated UART wakes two threads for every byte. */
#include "start_up.h"

static void transfer(const char *path, uint32_t path_length, uint32_t operation, uintptr_t bytes,
                     size_t length) {
  uint32_t file = open_on_host(path, path_length, operation == SYS_WRITE);
  while (length > 0) {
    const uint32_t request[] = {file, bytes, length};
    uint32_t left = semihost(operation, request);
    if (left >= length) {
      stop(FAULT_STATUS);
    }
    bytes += length - left;
    length = left;
  }
  semihost(SYS_CLOSE, &file);
}

void board_read(uint8_t *bytes, size_t length) {
  static const char path[] = "/dev/stdin";
  transfer(path, sizeof path - 1, SYS_READ, (uintptr_t)bytes, length);
}

void board_write(const uint8_t *bytes, size_t length) {
  static const char path[] = "/dev/stdout";
  transfer(path, sizeof path - 1, SYS_WRITE, (uintptr_t)bytes, length);
}

void board_reset(void) { stop(board_main()); }
