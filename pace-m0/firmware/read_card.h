/* The example, which runs on the micro:bit (print_dg1.c) and on a PC (host.c). */
#ifndef READ_CARD_H
#define READ_CARD_H

#include "pace_files.h"

typedef struct {
  /* A CAN; or the document number, birth date and expiry date, each with its check digit. */
  const char *password;
  size_t password_length;
  uint16_t file_id;
  /* Gets the file piece by piece. */
  void (*consume)(void *state, const uint8_t *bytes, size_t length);
  void *state;
} read_request;

/* Opens the card at the other end of the board's line, and reads a file of the eMRTD application.
 */
pace_status read_card(const read_request *request);

#endif
