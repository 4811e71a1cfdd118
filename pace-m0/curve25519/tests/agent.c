/* Serves scripts on the serial line. A frame has a big-endian length of two bytes. */
#include "board.h"
#include "script.h"

int board_main(void) {
  for (;;) {
    uint8_t request[SCRIPT_BYTES];
    uint8_t header[2];
    board_read(header, sizeof header);
    size_t length = (size_t)header[0] << 8 | header[1];
    if (length == 0 || length > sizeof request) {
      return length != 0;
    }
    board_read(request, length);

    script s;
    s.next = request;
    s.end = request + length;
    s.response_length = 0;
    unsigned name = script_take_byte(&s);
    if (name == 'L') {
      script_login(&s);
    } else if (name == 'M') {
      script_misuse(&s);
    } else {
      script_primitive(&s, name);
    }

    header[0] = (uint8_t)(s.response_length >> 8);
    header[1] = (uint8_t)s.response_length;
    board_write(header, sizeof header);
    board_write(s.response, s.response_length);
  }
}
