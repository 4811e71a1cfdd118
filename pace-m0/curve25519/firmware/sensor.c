/* An example device that offers all three logins on its serial line, where a frame is a length byte
 * and a body. A product keeps its credentials in flash, and limits the rate of attempts. This one
 * is given them at power-on: the password, the decoy, then names and records, then an empty frame.
 */
#include "board.h"
#include "pace_25519.h"

enum { MAX_USERS = 4, MAX_FRAME = 255 };

static const uint8_t channel_id[] = {'U', 'A', 'R', 'T'};
static const uint8_t device_name[] = {'p', 'H', ' ', 's', 'e', 'n', 's', 'o', 'r'};

typedef struct {
  uint8_t bytes[MAX_FRAME];
  size_t length;
} frame;

typedef struct {
  frame password, decoy, names[MAX_USERS + 1], records[MAX_USERS];
  uint8_t password_key[32];
} credentials;

typedef union {
  pace_25519 pace;
  pace_cpace cpace;
  pace_aucpace aucpace;
} any_login;

static size_t receive(uint8_t bytes[MAX_FRAME]) {
  uint8_t length = 0;
  board_read(&length, 1);
  board_read(bytes, length);
  return length;
}

static void send(const uint8_t *bytes, size_t length) {
  uint8_t prefix = (uint8_t)length;
  board_write(&prefix, 1);
  board_write(bytes, length);
}

static int provision(credentials *known) {
  known->password.length = receive(known->password.bytes);
  int is_valid = receive(known->decoy.bytes) == PACE_AUCPACE_RECORD_SIZE;
  for (int i = 0; is_valid && (known->names[i].length = receive(known->names[i].bytes)) > 0; i++) {
    is_valid = i < MAX_USERS && receive(known->records[i].bytes) == PACE_AUCPACE_RECORD_SIZE;
  }
  return is_valid && pace_25519_password_key(known->password_key, known->password.bytes,
                                             known->password.length) == PACE_OK;
}

/* Reads every entry, so that the time does not tell which names exist. */
static const uint8_t *find_record(const credentials *known, const uint8_t *name, size_t length) {
  const uint8_t *found[] = {NULL, NULL};
  for (int i = 0; known->names[i].length > 0; i++) {
    size_t difference = known->names[i].length ^ length;
    for (size_t j = 0; j < length; j++) {
      difference |= known->names[i].bytes[j] ^ name[j];
    }
    found[difference == 0] = known->records[i].bytes;
  }
  return found[1];
}

static pace_status start(any_login *login, const credentials *known, const pace_message *hello) {
  if (hello->bytes[0] == PACE_25519_HELLO) {
    const pace_25519_options options = {known->password_key, board_random, NULL};
    return pace_25519_start(&login->pace, sizeof login->pace, &options);
  }
  const uint8_t *data = NULL;
  size_t length = 0;
  pace_status status = pace_25519_client_data(hello, &data, &length);
  if (status != PACE_OK) {
    return status;
  }
  if (hello->bytes[0] == PACE_CPACE_HELLO) {
    const pace_cpace_options options = {
        known->password.bytes, known->password.length, channel_id,   sizeof channel_id,
        device_name,           sizeof device_name,     board_random, NULL};
    return pace_cpace_start(&login->cpace, sizeof login->cpace, &options);
  }
  const pace_aucpace_options options = {find_record(known, data, length),
                                        known->decoy.bytes,
                                        channel_id,
                                        sizeof channel_id,
                                        board_random,
                                        NULL};
  return pace_aucpace_start(&login->aucpace, sizeof login->aucpace, &options);
}

static pace_status step(any_login *login, int protocol, pace_message *message) {
  return protocol == PACE_25519_HELLO   ? pace_25519_step(&login->pace, message)
         : protocol == PACE_CPACE_HELLO ? pace_cpace_step(&login->cpace, message)
                                        : pace_aucpace_step(&login->aucpace, message);
}

static pace_status finish(any_login *login, int protocol, uint8_t key[64]) {
  return protocol == PACE_25519_HELLO   ? pace_25519_finish(&login->pace, key)
         : protocol == PACE_CPACE_HELLO ? pace_cpace_finish(&login->cpace, key)
                                        : pace_aucpace_finish(&login->aucpace, key);
}

static void serve(const credentials *known, pace_message *message) {
  any_login login;
  uint8_t key[64];
  int protocol = message->bytes[0];
  pace_status status = start(&login, known, message);
  /* Between two steps, a device on a power budget would sleep. */
  while (status >= 0 && (status = step(&login, protocol, message)) > 0) {
    if (status == PACE_SEND) {
      send(message->bytes, message->length);
      message->length = receive(message->bytes);
    }
  }
  if (status != PACE_OK || (status = finish(&login, protocol, key)) != PACE_OK) {
    pace_25519_refuse(message, status);
    send(message->bytes, message->length);
    return;
  }
  send(message->bytes, message->length);

  /* A product would now protect its traffic. The example sends a hash of the key for comparison. */
  pace_25519_password_key(message->bytes, key, protocol == PACE_25519_HELLO ? 32 : 64);
  pace_wipe(key, sizeof key);
  send(message->bytes, 8);
}

int board_main(void) {
  credentials known;
  uint8_t buffer[MAX_FRAME];
  pace_message message = {buffer, sizeof buffer, 0};
  if (!provision(&known)) {
    board_print("The credentials are malformed\n");
    return 1;
  }
  while ((message.length = receive(buffer)) > 0) {
    serve(&known, &message);
  }
  return 0;
}
