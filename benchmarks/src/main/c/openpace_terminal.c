/*
 * A PACE terminal on OpenPACE, for the handshake benchmark. It speaks the protocol of Worker.java
 * on standard input and output. OpenPACE builds no APDUs, so this file does.
 *
 * Usage: openpace_terminal wall|cpu CAN
 */
#define _POSIX_C_SOURCE 200809L

#include <eac/eac.h>
#include <eac/pace.h>
#include <openssl/buffer.h>
#include <openssl/err.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MAX_MESSAGE = 1024, CHAINED = 0x10, LAST = 0x00, CAN_REFERENCE = 2 };

typedef struct {
  uint8_t bytes[MAX_MESSAGE];
  size_t length;
} Message;

static clockid_t clock_id;
static int64_t card_nanos;

static void require(int condition, const char *what) {
  if (!condition) {
    (void)fprintf(stderr, "openpace_terminal: cannot %s\n", what);
    ERR_print_errors_fp(stderr);
    exit(EXIT_FAILURE);
  }
}

static int64_t now(void) {
  struct timespec time;
  require(clock_gettime(clock_id, &time) == 0, "read the clock");
  return (int64_t)time.tv_sec * 1000000000 + time.tv_nsec;
}

static void write_number(uint64_t value, int bytes) {
  while (bytes-- > 0) {
    putchar((int)(value >> (8 * bytes) & 0xFF));
  }
}

static void append(Message *to, const void *bytes, size_t length) {
  require(length <= MAX_MESSAGE - to->length, "fit the command");
  memcpy(to->bytes + to->length, bytes, length);
  to->length += length;
}

static void append_byte(Message *to, size_t value) {
  uint8_t byte = (uint8_t)value;
  append(to, &byte, 1);
}

static void append_object(Message *to, int tag, const void *value, size_t length) {
  append_byte(to, (size_t)tag);
  if (length > 0xFF) {
    append_byte(to, 0x82);
    append_byte(to, length >> 8);
  } else if (length > 0x7F) {
    append_byte(to, 0x81);
  }
  append_byte(to, length);
  append(to, value, length);
}

/* Returns where the value of the object at `at` starts. It must have the tag, and end the message.
 */
static size_t enter_object(const Message *message, size_t at, int tag) {
  require(message->length - at >= 2 && message->bytes[at] == tag, "find a data object");
  size_t length = message->bytes[at + 1];
  at += 2;
  if (length > 0x80) {
    size_t count = length - 0x80;
    require(count <= message->length - at, "read a length");
    for (length = 0; count > 0; count--) {
      length = length << 8 | message->bytes[at++];
    }
  }
  require(length == message->length - at, "read a data object");
  return at;
}

/* Gives the response without its status word. The time that it takes is the card's. */
static void transmit(const Message *command, Message *response) {
  int64_t start = now();
  uint8_t header[2];
  write_number(command->length, 2);
  require(fwrite(command->bytes, 1, command->length, stdout) == command->length, "send");
  require(fflush(stdout) == 0 && fread(header, 1, 2, stdin) == 2, "reach the card");
  size_t length = (size_t)header[0] << 8 | header[1];
  require(length >= 2 && length <= MAX_MESSAGE, "fit the response");
  require(fread(response->bytes, 1, length, stdin) == length, "read the response");
  response->length = length - 2;
  require(memcmp(response->bytes + response->length, "\x90\x00", 2) == 0, "get status 9000");
  card_nanos += now() - start;
}

/* Sends `value` under `tag` (nothing if NULL) and frees it. Returns the value under `reply_tag`. */
static BUF_MEM *general_authenticate(int cla, int tag, BUF_MEM *value, int reply_tag) {
  Message objects, data, command, response;
  objects.length = data.length = command.length = 0;
  if (value != NULL) {
    append_object(&objects, tag, value->data, value->length);
    BUF_MEM_free(value);
  }
  append_object(&data, 0x7C, objects.bytes, objects.length);

  int extended = data.length > 0xFF;
  append_byte(&command, (size_t)cla);
  append(&command, "\x86\x00\x00", 3);
  if (extended) {
    append_byte(&command, 0);
    append_byte(&command, data.length >> 8);
  }
  append_byte(&command, data.length);
  append(&command, data.bytes, data.length);
  append(&command, "\x00\x00", extended ? 2 : 1);
  transmit(&command, &response);

  size_t at = enter_object(&response, enter_object(&response, 0, 0x7C), reply_tag);
  BUF_MEM *reply = BUF_MEM_new();
  require(reply != NULL && BUF_MEM_grow(reply, response.length - at) > 0, "allocate");
  memcpy(reply->data, response.bytes + at, reply->length);
  return reply;
}

static BUF_MEM *present(BUF_MEM *value, const char *what) {
  require(value != NULL, what);
  return value;
}

static void choose_suite(EAC_CTX *context) {
  Message command, data, response;
  command.length = data.length = 0;
  append(&command, "\x00\xB0\x9C\x00\x00", 5);
  transmit(&command, &response);
  require(EAC_CTX_init_ef_cardaccess(response.bytes, response.length, context), "find a suite");

  const ASN1_OBJECT *protocol = OBJ_nid2obj(context->pace_ctx->protocol);
  uint8_t reference = CAN_REFERENCE;
  append_object(&data, 0x80, OBJ_get0_data(protocol), OBJ_length(protocol));
  append_object(&data, 0x83, &reference, 1);
  command.length = 0;
  append(&command, "\x00\x22\xC1\xA4", 4);
  append_byte(&command, data.length);
  append(&command, data.bytes, data.length);
  transmit(&command, &response);
}

static void handshake(const char *can) {
  EAC_CTX *context = EAC_CTX_new();
  PACE_SEC *password = PACE_SEC_new(can, strlen(can), PACE_CAN);
  require(context != NULL && password != NULL, "allocate");
  choose_suite(context);

  BUF_MEM *nonce = general_authenticate(CHAINED, 0, NULL, 0x80);
  require(PACE_STEP2_dec_nonce(context, password, nonce), "decrypt the nonce");

  BUF_MEM *sent = present(PACE_STEP3A_generate_mapping_data(context), "make a mapping key");
  BUF_MEM *mapping_key = general_authenticate(CHAINED, 0x81, sent, 0x82);
  require(PACE_STEP3A_map_generator(context, mapping_key), "map the nonce");

  sent = present(PACE_STEP3B_generate_ephemeral_key(context), "make an ephemeral key");
  BUF_MEM *chip_key = general_authenticate(CHAINED, 0x83, sent, 0x84);
  require(PACE_STEP3B_compute_shared_secret(context, chip_key), "agree on a secret");
  require(PACE_STEP3C_derive_keys(context), "derive the keys");

  sent = present(PACE_STEP3D_compute_authentication_token(context, chip_key), "make a token");
  BUF_MEM *token = general_authenticate(LAST, 0x85, sent, 0x86);
  require(PACE_STEP3D_verify_authentication_token(context, token) == 1, "verify the token");
  require(EAC_CTX_set_encryption_ctx(context, EAC_ID_PACE), "start secure messaging");

  BUF_MEM_free(nonce);
  BUF_MEM_free(mapping_key);
  BUF_MEM_free(chip_key);
  BUF_MEM_free(token);
  PACE_SEC_clear_free(password);
  EAC_CTX_clear_free(context);
}

int main(int argc, char **argv) {
  require(argc == 3, "run without a clock and a CAN");
  clock_id = strcmp(argv[1], "wall") == 0 ? CLOCK_MONOTONIC : CLOCK_THREAD_CPUTIME_ID;
  for (int first = 1; getchar() != EOF; first = 0) {
    card_nanos = 0;
    int64_t start = now();
    if (first) {
      EAC_init();
    }
    handshake(argv[2]);
    int64_t nanos = now() - start - card_nanos;
    write_number(0, 2);
    write_number((uint64_t)nanos, 8);
    write_number(0, 8); /* Allocation is not measured. */
    require(fflush(stdout) == 0, "report the time");
  }
  return EXIT_SUCCESS;
}
