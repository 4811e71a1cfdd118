/*
 * A card on OpenPACE, which does all the cryptography but knows no APDUs. It runs one handshake on
 * the suite that MSE:Set AT names, and then answers each protected command with its data reversed.
 * Each APDU on standard input and output follows its length in two big-endian bytes.
 *
 * Usage: openpace_card CAN SEED
 */
#define OPENSSL_SUPPRESS_DEPRECATED /* RAND_METHOD is the one short way to seed OpenSSL. */

#include <eac/eac.h>
#include <eac/pace.h>
#include <openssl/buffer.h>
#include <openssl/err.h>
#include <openssl/rand.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_APDU = 1024, HEADER = 4, CHAINED = 0x10, LAST = 0x00, PROTECTED = 0x0C };

typedef struct {
  const uint8_t *bytes;
  size_t length;
} Span;

static uint64_t random_state;

static void require(int condition, const char *what) {
  if (!condition) {
    (void)fprintf(stderr, "openpace_card: cannot %s\n", what);
    ERR_print_errors_fp(stderr);
    exit(EXIT_FAILURE);
  }
}

static BUF_MEM *present(BUF_MEM *value, const char *what) {
  require(value != NULL, what);
  return value;
}

/* Knuth's MMIX generator. */
static int seeded_bytes(unsigned char *out, int count) {
  for (int i = 0; i < count; i++) {
    random_state = random_state * 6364136223846793005U + 1442695040888963407U;
    out[i] = (unsigned char)(random_state >> 56);
  }
  return 1;
}

static BUF_MEM *append(BUF_MEM *to, const void *bytes, size_t length) {
  size_t end = to->length;
  require(BUF_MEM_grow(to, end + length) == end + length, "allocate");
  memcpy(to->data + end, bytes, length);
  return to;
}

static BUF_MEM *buffer(const void *bytes, size_t length) {
  return append(present(BUF_MEM_new(), "allocate"), bytes, length);
}

/* Frees the value. */
static BUF_MEM *object(uint8_t tag, BUF_MEM *value) {
  size_t length = value->length;
  uint8_t header[4] = {tag};
  size_t size = 1;
  if (length > 0xFF) {
    header[size++] = 0x82;
    header[size++] = (uint8_t)(length >> 8);
  } else if (length > 0x7F) {
    header[size++] = 0x81;
  }
  header[size++] = (uint8_t)length;
  BUF_MEM *whole = append(buffer(header, size), value->data, length);
  BUF_MEM_free(value);
  return whole;
}

/* Frees the unpadded data. */
static BUF_MEM *pad(const EAC_CTX *context, BUF_MEM *data) {
  BUF_MEM *padded = present(EAC_add_iso_pad(context, data), "pad");
  BUF_MEM_free(data);
  return padded;
}

static Span take(Span *from, size_t length) {
  require(length <= from->length, "read beyond the command");
  Span taken = {from->bytes, length};
  from->bytes += length;
  from->length -= length;
  return taken;
}

static size_t take_number(Span *from, size_t length) {
  size_t number = 0;
  while (length-- > 0) {
    number = number << 8 | *take(from, 1).bytes;
  }
  return number;
}

static Span take_object(Span *from, size_t tag) {
  require(take_number(from, 1) == tag, "find the next data object");
  size_t length = take_number(from, 1);
  return take(from, length > 0x80 ? take_number(from, length - 0x80) : length);
}

static BUF_MEM *take_value(Span *from, size_t tag) {
  Span value = take_object(from, tag);
  return buffer(value.bytes, value.length);
}

/* Returns the command's data, which lasts until the next call. Exits when the terminal has left. */
static Span receive(const uint8_t header[HEADER]) {
  static uint8_t apdu[MAX_APDU];
  if (fread(apdu, 1, 2, stdin) != 2) {
    exit(EXIT_SUCCESS);
  }
  Span command = {apdu, (size_t)apdu[0] << 8 | apdu[1]};
  require(command.length <= MAX_APDU && fread(apdu, 1, command.length, stdin) == command.length,
          "read the command");
  require(memcmp(take(&command, HEADER).bytes, header, HEADER) == 0, "take this command now");
  size_t length = take_number(&command, 1);
  return take(&command, length == 0 ? take_number(&command, 2) : length);
}

/* Frees the data, which may be NULL. */
static void respond(BUF_MEM *data, unsigned status) {
  size_t length = data == NULL ? 0 : data->length;
  const uint8_t frame[] = {(uint8_t)((length + 2) >> 8), (uint8_t)(length + 2)};
  const uint8_t trailer[] = {(uint8_t)(status >> 8), (uint8_t)status};
  require(fwrite(frame, 1, 2, stdout) == 2 &&
              (data == NULL || fwrite(data->data, 1, length, stdout) == length) &&
              fwrite(trailer, 1, 2, stdout) == 2 && fflush(stdout) == 0,
          "respond");
  BUF_MEM_free(data);
}

static Span receive_step(uint8_t cla) {
  Span data = receive((const uint8_t[]){cla, 0x86, 0, 0});
  return take_object(&data, 0x7C);
}

static void respond_step(uint8_t tag, BUF_MEM *value) {
  respond(object(0x7C, object(tag, present(value, "compute the step's answer"))), 0x9000);
}

static void set_suite(EAC_CTX *context) {
  Span data = receive((const uint8_t[]){0x00, 0x22, 0xC1, 0xA4});
  BUF_MEM *der = object(0x06, take_value(&data, 0x80));
  const unsigned char *start = (const unsigned char *)der->data;
  ASN1_OBJECT *protocol = d2i_ASN1_OBJECT(NULL, &start, (long)der->length);
  Span reference = take_object(&data, 0x83);
  require(take_number(&reference, 1) == PACE_CAN, "use any password but the CAN");
  Span id = take_object(&data, 0x84);
  require(EAC_CTX_init_pace(context, OBJ_obj2nid(protocol), (int)take_number(&id, 1)),
          "run this suite");
  ASN1_OBJECT_free(protocol);
  BUF_MEM_free(der);
  respond(NULL, 0x9000);
}

/* Returns whether the terminal's token was right. */
static int handshake(EAC_CTX *context, const PACE_SEC *password) {
  require(receive_step(CHAINED).length == 0, "take data in step 1");
  respond_step(0x80, PACE_STEP1_enc_nonce(context, password));

  Span step = receive_step(CHAINED);
  BUF_MEM *mapping_key = take_value(&step, 0x81);
  BUF_MEM *answer = PACE_STEP3A_generate_mapping_data(context);
  require(PACE_STEP3A_map_generator(context, mapping_key), "map the nonce");
  respond_step(0x82, answer);

  step = receive_step(CHAINED);
  BUF_MEM *terminal_key = take_value(&step, 0x83);
  answer = PACE_STEP3B_generate_ephemeral_key(context);
  require(PACE_STEP3B_compute_shared_secret(context, terminal_key), "agree on a secret");
  require(PACE_STEP3C_derive_keys(context), "derive the keys");
  respond_step(0x84, answer);

  step = receive_step(LAST);
  BUF_MEM *token = take_value(&step, 0x85);
  int accepted = PACE_STEP3D_verify_authentication_token(context, token) == 1;
  if (accepted) {
    respond_step(0x86, PACE_STEP3D_compute_authentication_token(context, terminal_key));
  } else {
    respond(NULL, 0x6300);
  }
  BUF_MEM_free(mapping_key);
  BUF_MEM_free(terminal_key);
  BUF_MEM_free(token);
  return accepted;
}

static BUF_MEM *receive_protected(const EAC_CTX *context) {
  static const uint8_t header[HEADER] = {PROTECTED, 0x2A, 0, 0};
  Span data = receive(header);
  const uint8_t *start = data.bytes;
  Span cryptogram = take_object(&data, 0x87);
  take_object(&data, 0x97);
  BUF_MEM *covered = pad(context, buffer(header, HEADER));
  covered = pad(context, append(covered, start, (size_t)(data.bytes - start)));
  BUF_MEM *mac = take_value(&data, 0x8E);
  require(EAC_increment_ssc(context) && EAC_verify_authentication(context, covered, mac) == 1,
          "verify the command's MAC");

  require(take_number(&cryptogram, 1) == 1, "use this padding indicator");
  BUF_MEM *encrypted = buffer(cryptogram.bytes, cryptogram.length);
  BUF_MEM *padded = present(EAC_decrypt(context, encrypted), "decrypt");
  BUF_MEM *plain = present(EAC_remove_iso_pad(padded), "remove the padding");
  BUF_MEM_free(covered);
  BUF_MEM_free(mac);
  BUF_MEM_free(encrypted);
  BUF_MEM_free(padded);
  return plain;
}

/* Frees the plain data. */
static void respond_protected(const EAC_CTX *context, BUF_MEM *plain) {
  require(EAC_increment_ssc(context), "count");
  BUF_MEM *padded = pad(context, plain);
  BUF_MEM *encrypted = present(EAC_encrypt(context, padded), "encrypt");
  BUF_MEM *body = object(0x87, append(buffer("\x01", 1), encrypted->data, encrypted->length));
  append(body, "\x99\x02\x90\x00", 4);
  BUF_MEM *covered = pad(context, buffer(body->data, body->length));
  BUF_MEM *mac = object(0x8E, present(EAC_authenticate(context, covered), "authenticate"));
  respond(append(body, mac->data, mac->length), 0x9000);
  BUF_MEM_free(padded);
  BUF_MEM_free(encrypted);
  BUF_MEM_free(covered);
  BUF_MEM_free(mac);
}

int main(int argc, char **argv) {
  static const RAND_METHOD seeded = {.bytes = seeded_bytes, .pseudorand = seeded_bytes};
  require(argc == 3, "run without a CAN and a seed");
  random_state = strtoull(argv[2], NULL, 10);
  EAC_init();
  require(RAND_set_rand_method(&seeded), "seed OpenSSL");
  EAC_CTX *context = EAC_CTX_new();
  PACE_SEC *password = PACE_SEC_new(argv[1], strlen(argv[1]), PACE_CAN);
  require(context != NULL && password != NULL, "allocate");

  set_suite(context);
  if (!handshake(context, password)) {
    return EXIT_SUCCESS;
  }
  require(EAC_CTX_set_encryption_ctx(context, EAC_ID_PACE), "start secure messaging");
  for (;;) {
    BUF_MEM *data = receive_protected(context);
    BUF_reverse((unsigned char *)data->data, NULL, data->length);
    respond_protected(context, data);
  }
}
