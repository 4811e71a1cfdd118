/* An example: runs PACE with a CAN, and prints a passport's DG1.
 *
 * The card is at the other end of the serial line. An APDU travels after a two-byte length. */
#include "board.h"
#include "pace.h"

#define BYTES(literal) (const uint8_t *)(literal), sizeof(literal) - 1

/* With AES, 223 plain bytes fill a short response. */
enum { MAX_RESPONSE = 258, READ_SIZE = 223, CARD_ACCESS_ID = 0x1C, DG1_ID = 0x01 };

static void transmit(pace_message *message) {
  uint8_t length[2] = {(uint8_t)(message->length >> 8), (uint8_t)message->length};
  board_write(length, 2);
  board_write(message->bytes, message->length);
  board_read(length, 2);
  message->length = (size_t)length[0] << 8 | length[1];
  if (message->length > message->capacity) {
    message->length = 0;
  }
  board_read(message->bytes, message->length);
}

/* Sends a command, through the channel if there is one, and leaves the response's data. */
static pace_status exchange(pace_channel *channel, pace_message *message, const uint8_t *command,
                            size_t length) {
  pace_status status = PACE_OK;
  for (message->length = 0; message->length < length; message->length++) {
    message->bytes[message->length] = command[message->length];
  }
  if (channel == NULL) {
    transmit(message);
  }
  while (channel != NULL && (status = pace_channel_step(channel, message)) > 0) {
    if (status == PACE_SEND) {
      transmit(message);
    }
  }
  if (status != PACE_OK || message->length < 2) {
    return status != PACE_OK ? status : PACE_E_MALFORMED;
  }
  message->length -= 2;
  unsigned word =
      (unsigned)message->bytes[message->length] << 8 | message->bytes[message->length + 1];
  return word == 0x9000 || word == 0x6282 ? PACE_OK : PACE_E_REFUSED; /* 6282: end of file */
}

/* The start of a file, by its short identifier. */
static pace_status read_file(pace_channel *channel, pace_message *message, uint8_t id) {
  uint8_t command[] = {0x00, 0xB0, (uint8_t)(0x80 | id), 0x00, channel != NULL ? READ_SIZE : 0};
  return exchange(channel, message, command, sizeof command);
}

/* The handshake's context is needed only in here. */
static pace_status establish(pace_channel *channel, pace_message *message) {
  pace_handshake handshake;
  pace_options options = {{0, 0}, PACE_CAN, 0, BYTES("123456"), NULL, 0, board_random, NULL};
  pace_status status = read_file(NULL, message, CARD_ACCESS_ID);
  if (status == PACE_OK) {
    status = pace_choose_suite(&options.suite, message->bytes, message->length);
  }
  if (status == PACE_OK) {
    status = pace_handshake_start(&handshake, sizeof handshake, &options);
  }
  if (status != PACE_OK) {
    return status;
  }
  /* A device on a power budget would sleep between two steps. */
  while ((status = pace_handshake_step(&handshake, message)) > 0) {
    if (status == PACE_SEND) {
      transmit(message);
    }
  }
  return status != PACE_OK ? status
                           : pace_handshake_finish(&handshake, channel, sizeof *channel, NULL);
}

/* DG1 is 61 {5F1F zone}, with lengths of one byte. */
static void print_zone(pace_message *dg1) {
  dg1->bytes[dg1->length] = '\0';
  board_print("DG1: ");
  board_print(dg1->length > 5 ? (const char *)dg1->bytes + 5 : "");
  board_print("\n");
}

/* Exits with 0, or with the error's number without its sign. */
int board_main(void) {
  uint8_t buffer[MAX_RESPONSE];
  pace_message message = {buffer, sizeof buffer, 0};
  pace_channel channel;
  pace_status status = establish(&channel, &message);
  if (status == PACE_OK) {
    board_print("PACE established\n");
    status =
        exchange(&channel, &message, BYTES("\x00\xA4\x04\x0C\x07\xA0\x00\x00\x02\x47\x10\x01"));
  }
  if (status == PACE_OK) {
    status = read_file(&channel, &message, DG1_ID);
  }
  if (status == PACE_OK) {
    print_zone(&message);
  }
  pace_wipe(&channel, sizeof channel);
  return -status;
}
