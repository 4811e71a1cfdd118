/* What all boards share: the vector table, sleep, and the debugger's semihosting calls. A board's
 * file includes this, and defines board_reset. */
#ifndef START_UP_H
#define START_UP_H

#include "board.h"

#define REGISTER(address) (*(volatile uint32_t *)(address))

#define INTERRUPTS_ENABLED REGISTER(0xE000E100)
#define INTERRUPTS_TO_CLEAR REGISTER(0xE000E280)

void board_reset(void);

/* Returns once that interrupt is pending. It stays masked, so it needs no handler. */
static inline void sleep_until(unsigned interrupt) {
  __asm__ volatile("cpsid i" : : : "memory");
  INTERRUPTS_ENABLED = 1U << interrupt;
  __asm__ volatile("wfi" : : : "memory");
  INTERRUPTS_TO_CLEAR = 1U << interrupt;
}

enum { SYS_OPEN = 1, SYS_CLOSE = 2, SYS_WRITE0 = 4, SYS_WRITE = 5, SYS_READ = 6 };
enum { SYS_EXIT_EXTENDED = 0x20, APPLICATION_EXIT = 0x20026, FAULT_STATUS = 99 };

static uint32_t semihost(uint32_t operation, const void *argument) {
  uint32_t result = 0;
  __asm__ volatile("mov r0, %1\n mov r1, %2\n bkpt 0xAB\n mov %0, r0"
                   : "=r"(result)
                   : "r"(operation), "r"(argument)
                   : "r0", "r1", "memory");
  return result;
}

/* Returns UINT32_MAX if the debugger's host has no such file. */
static inline uint32_t open_on_host(const char *path, uint32_t length, int for_writing) {
  enum { READ_BINARY = 1, WRITE_BINARY = 5 };
  const uint32_t request[] = {(uintptr_t)path, for_writing ? WRITE_BINARY : READ_BINARY, length};
  return semihost(SYS_OPEN, request);
}

static void stop(int status) {
  uint32_t reason[2] = {APPLICATION_EXIT, (uint32_t)status};
  for (;;) {
    semihost(SYS_EXIT_EXTENDED, reason);
  }
}

void board_print(const char *text) { semihost(SYS_WRITE0, text); }

static void fault(void) {
  board_print("Hard fault\n");
  stop(FAULT_STATUS);
}

extern uint32_t board_stack_top[];

__attribute__((section(".vectors"), used)) static const struct {
  uint32_t *stack;
  void (*handlers[3])(void);
} vectors = {board_stack_top, {board_reset, fault, fault}};

#endif
