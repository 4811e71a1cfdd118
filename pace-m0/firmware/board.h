/* A serial line, and a way to stop. microbit.c and mps2.c have them for QEMU's boards. */
#ifndef BOARD_H
#define BOARD_H

#include <stddef.h>
#include <stdint.h>

/* The program. Its result is the exit status. */
int board_main(void);

void board_read(uint8_t *bytes, size_t length);
void board_write(const uint8_t *bytes, size_t length);

/* A pace_random. */
int board_random(void *state, uint8_t *out, size_t length);

/* To the debugger's console. */
void board_print(const char *text);

#endif
