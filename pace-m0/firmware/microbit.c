/* Start-up, UART and random numbers of the nRF51822. */
#include "start_up.h"

#define UART_START_RX REGISTER(0x40002000)
#define UART_START_TX REGISTER(0x40002008)
#define UART_RECEIVED REGISTER(0x40002108)
#define UART_SENT REGISTER(0x4000211C)
#define UART_INTERRUPT_ON REGISTER(0x40002304)
#define UART_ENABLE REGISTER(0x40002500)
#define UART_TX_PIN REGISTER(0x4000250C)
#define UART_RX_PIN REGISTER(0x40002514)
#define UART_RX_DATA REGISTER(0x40002518)
#define UART_TX_DATA REGISTER(0x4000251C)
#define UART_BAUD_RATE REGISTER(0x40002524)
#define TIMER_START REGISTER(0x40008000)
#define RNG_START REGISTER(0x4000D000)
#define RNG_STOP REGISTER(0x4000D004)
#define RNG_READY REGISTER(0x4000D100)
#define RNG_CORRECT_BIAS REGISTER(0x4000D504)
#define RNG_VALUE REGISTER(0x4000D508)

enum { BAUD_115200 = 0x01D7E000, UART_INTERRUPT = 2, ON_RECEIVED = 4 };

void board_read(uint8_t *bytes, size_t length) {
  for (size_t i = 0; i < length; i++) {
    while (!UART_RECEIVED) {
      sleep_until(UART_INTERRUPT);
    }
    UART_RECEIVED = 0;
    bytes[i] = (uint8_t)UART_RX_DATA;
  }
}

void board_write(const uint8_t *bytes, size_t length) {
  for (size_t i = 0; i < length; i++) {
    UART_SENT = 0;
    UART_TX_DATA = bytes[i];
    while (!UART_SENT) {
    }
  }
}

int board_random(void *state, uint8_t *out, size_t length) {
  (void)state;
  RNG_CORRECT_BIAS = 1;
  RNG_START = 1;
  for (size_t i = 0; i < length; i++) {
    RNG_READY = 0;
    while (!RNG_READY) {
    }
    out[i] = (uint8_t)RNG_VALUE;
  }
  RNG_STOP = 1;
  return 0;
}

void board_reset(void) {
  UART_TX_PIN = 24;
  UART_RX_PIN = 25;
  UART_BAUD_RATE = BAUD_115200;
  UART_ENABLE = 4;
  UART_INTERRUPT_ON = ON_RECEIVED;
  UART_START_RX = 1;
  UART_START_TX = 1;
  /* Without a running timer, QEMU delivers the first input a second late. */
  TIMER_START = 1;
  stop(board_main());
}
