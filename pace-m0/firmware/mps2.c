/* Start-up and UART of Arm's MPS2 board with the Cortex-M4 image AN386. The FPU stays off.
 *
 * The board has no source of random numbers, so the debugger's host supplies them. */
#include "start_up.h"

#define UART_DATA REGISTER(0x40004000)
#define UART_STATE REGISTER(0x40004004)
#define UART_CONTROL REGISTER(0x40004008)
#define UART_INTERRUPTS_TO_CLEAR REGISTER(0x4000400C)
#define UART_DIVISOR REGISTER(0x40004010)

enum { TRANSMITTER = 1, RECEIVER = 2 }; /* Full in the state, and enabled in the control word. */
enum { BAUD_115200 = 25000000 / 115200, RECEIVER_INTERRUPT = 0, ON_RECEIVED = 8 };

void board_read(uint8_t *bytes, size_t length) {
  for (size_t i = 0; i < length; i++) {
    while (!(UART_STATE & RECEIVER)) {
      sleep_until(RECEIVER_INTERRUPT);
    }
    UART_INTERRUPTS_TO_CLEAR = RECEIVER;
    bytes[i] = (uint8_t)UART_DATA;
  }
}

void board_write(const uint8_t *bytes, size_t length) {
  for (size_t i = 0; i < length; i++) {
    UART_DATA = bytes[i];
    while (UART_STATE & TRANSMITTER) {
    }
  }
}

int board_random(void *state, uint8_t *out, size_t length) {
  static const char path[] = "/dev/urandom";
  const uint32_t reading[] = {open_on_host(path, sizeof path - 1, 0), (uintptr_t)out, length};
  (void)state;
  if (reading[0] == UINT32_MAX) {
    return 1;
  }
  uint32_t unread = semihost(SYS_READ, reading);
  semihost(SYS_CLOSE, reading);
  return unread != 0;
}

void board_reset(void) {
  UART_DIVISOR = BAUD_115200;
  UART_CONTROL = TRANSMITTER | RECEIVER | ON_RECEIVED;
  stop(board_main());
}
