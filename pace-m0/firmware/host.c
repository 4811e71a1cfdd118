/* The example on a PC: read_card PORT CAN FILE_ID prints a file of the eMRTD application in hex.
 * The serial line is a connection to 127.0.0.1, such as that of `pace simulate --listen PORT`. */
#include <arpa/inet.h>
#include <errno.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <unistd.h>

#include "board.h"
#include "read_card.h"

enum { EXIT_USAGE = 2, PATIENCE_SECONDS = 30 };

/* The file is printed only once it is whole, so a card must not be able to fill the memory. */
enum { MAX_FILE_BYTES = 16 << 20 };

static int card;

static void fail(const char *what, const char *why) {
  (void)fprintf(stderr, "read_card: %s: %s\n", what, why);
  exit(EXIT_FAILURE);
}

void board_read(uint8_t *bytes, size_t length) {
  for (ssize_t count = 0; length > 0; bytes += count, length -= (size_t)count) {
    count = recv(card, bytes, length, 0);
    if (count <= 0) {
      const char *why = errno == EAGAIN ? "it does not answer" : strerror(errno);
      fail("the link to the card is lost", count == 0 ? "it was closed" : why);
    }
  }
}

void board_write(const uint8_t *bytes, size_t length) {
  if (send(card, bytes, length, MSG_NOSIGNAL) != (ssize_t)length) {
    fail("the link to the card is lost", strerror(errno));
  }
}

int board_random(void *state, uint8_t *out, size_t length) {
  (void)state;
  return getentropy(out, length);
}

static void connect_to(uint16_t port) {
  struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = htons(port)};
  struct timeval patience = {.tv_sec = PATIENCE_SECONDS};
  int yes = 1;
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  card = socket(AF_INET, SOCK_STREAM, 0);
  if (card < 0 || setsockopt(card, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes) != 0 ||
      setsockopt(card, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience) != 0 ||
      connect(card, (struct sockaddr *)&address, sizeof address) != 0) {
    fail("no card at that port of 127.0.0.1", strerror(errno));
  }
}

typedef struct {
  size_t length;
  uint8_t bytes[MAX_FILE_BYTES];
} file;

static void keep(void *state, const uint8_t *bytes, size_t length) {
  file *f = state;
  if (length > sizeof f->bytes - f->length) {
    fail("the file is too long", "the limit is 16 MiB");
  }
  for (size_t i = 0; i < length; i++) {
    f->bytes[f->length++] = bytes[i];
  }
}

/* A number from 1 to 65535, or 0. */
static uint16_t parse(const char *text, int base) {
  char *end = NULL;
  long number = strtol(text, &end, base);
  return *end == '\0' && number > 0 && number <= UINT16_MAX ? (uint16_t)number : 0;
}

int main(int count, char **arguments) {
  static file content;
  if (count != 4 || parse(arguments[1], 10) == 0 || parse(arguments[3], 16) == 0) {
    (void)fputs(
        "Usage: read_card PORT CAN FILE_ID\n"
        "PORT is from 1 to 65535 and FILE_ID is in hex, as in: read_card 7816 123456 0101\n",
        stderr);
    return EXIT_USAGE;
  }
  connect_to(parse(arguments[1], 10));
  read_request request = {arguments[2], strlen(arguments[2]), parse(arguments[3], 16), keep,
                          &content};
  pace_status status = read_card(&request);
  if (status != PACE_OK) {
    fail("the file was not read", pace_status_name(status));
  }
  for (size_t i = 0; i < content.length; i++) {
    printf("%02X", content.bytes[i]);
  }
  if (puts("") < 0 || fflush(stdout) != 0) {
    fail("standard output", strerror(errno));
  }
  return EXIT_SUCCESS;
}
