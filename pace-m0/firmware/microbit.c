/* Start-up, UART and random numbers of the nRF51822, and the debugger's semihosting calls. */
#include "board.h"

#define REGISTER(address) (*(volatile uint32_t *)(address))

#define UART_START_RX REGISTER(0x40002000)
#define UART_START_TX REGISTER(0x40002008)
#define UART_RECEIVED REGISTER(0x40002108)
#define UART_SENT REGISTER(0x4000211C)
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

enum { BAUD_115200 = 0x01D7E000 };
enum { SYS_WRITE0 = 0x04, SYS_EXIT_EXTENDED = 0x20, APPLICATION_EXIT = 0x20026, FAULT_STATUS = 99 };

static void semihost(uint32_t operation, const void *argument) {
  __asm__ volatile("mov r0, %0\n mov r1, %1\n bkpt 0xAB"
                   :
                   : "r"(operation), "r"(argument)
                   : "r0", "r1", "memory");
}

static void stop(int status) {
  uint32_t reason[2] = {APPLICATION_EXIT, (uint32_t)status};
  for (;;) {
    semihost(SYS_EXIT_EXTENDED, reason);
  }
}

void board_print(const char *text) { semihost(SYS_WRITE0, text); }

void board_read(uint8_t *bytes, size_t length) {
  for (size_t i = 0; i < length; i++) {
    while (!UART_RECEIVED) {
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

void board_reset(void);
void board_reset(void) {
  UART_TX_PIN = 24;
  UART_RX_PIN = 25;
  UART_BAUD_RATE = BAUD_115200;
  UART_ENABLE = 4;
  UART_START_RX = 1;
  UART_START_TX = 1;
  /* Without a running timer, QEMU delivers the first input a second late. */
  TIMER_START = 1;
  stop(board_main());
}

static void fault(void) {
  board_print("Hard fault\n");
  stop(FAULT_STATUS);
}

extern uint32_t board_stack_top[];

__attribute__((section(".vectors"), used)) static const struct {
  uint32_t *stack;
  void (*handlers[3])(void);
} vectors = {board_stack_top, {board_reset, fault, fault}};
