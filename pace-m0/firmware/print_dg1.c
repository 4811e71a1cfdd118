/* The example on the micro:bit: prints the machine-readable zone in a passport's DG1. */
#include "board.h"
#include "read_card.h"

/* DG1 is 61 {5F1F zone}, with lengths of one byte. */
enum { DG1 = 0x0101, BEFORE_ZONE = 5 };

static void print_zone(void *state, const uint8_t *bytes, size_t length) {
  size_t *position = state;
  if (*position == 0) {
    board_print("PACE established\nDG1: ");
  }
  for (size_t i = 0; i < length; i++) {
    int is_printable = bytes[i] >= ' ' && bytes[i] <= '~';
    char text[2] = {(char)(is_printable ? bytes[i] : '?'), '\0'};
    board_print(++*position > BEFORE_ZONE ? text : "");
  }
}

/* Exits with 0, or with the error's number without its sign. */
int board_main(void) {
  size_t position = 0;
  read_request request = {"123456", 6, DG1, print_zone, &position};
  pace_status status = read_card(&request);
  board_print(position > 0 ? "\n" : "");
  if (status != PACE_OK) {
    board_print(pace_status_name(status));
    board_print("\n");
  }
  return -status;
}
