/* An authority gives two devices their keys, and a sender makes a secret for one of them. */
#include "board.h"
#include "kem.h"

static const uint8_t meter[KEM_IDENTITY_BYTES] = "meter 0001";
static const uint8_t neighbour[KEM_IDENTITY_BYTES] = "meter 0002";
static const pairing_random source = {board_random, NULL};

static void print_secret(const char *holder, const uint8_t *secret) {
  enum { SHOWN = 16 };
  char hex[SHOWN + 1];
  for (int i = 0; i < SHOWN; i++) {
    hex[i] = "0123456789abcdef"[secret[i / 2] >> (i % 2 ? 0 : 4) & 15];
  }
  hex[SHOWN] = '\0';
  board_print(holder);
  board_print(hex);
  board_print("...\n");
}

/* 1 if the device recovers the sender's secret, 0 if it gets another, and negative for an error. */
static int receive(const char *holder, const uint8_t *identity, const kem_master_key *master,
                   const kem_encapsulation *sent) {
  kem_key key;
  uint8_t secret[KEM_SECRET_BYTES];
  pairing_status status = kem_extract(&key, master, identity, &source);
  if (status == PAIRING_OK) {
    status = kem_decapsulate(secret, &key, sent->ciphertext, &source);
  }
  if (status != PAIRING_OK) {
    return status;
  }
  print_secret(holder, secret);
  int is_same = 1;
  for (int i = 0; i < KEM_SECRET_BYTES; i++) {
    is_same &= secret[i] == sent->secret[i];
  }
  return is_same;
}

int board_main(void) {
  kem_parameters parameters;
  kem_master_key master;
  kem_encapsulation sent;
  if (kem_set_up(&parameters, &master, &source) != PAIRING_OK ||
      kem_encapsulate(&sent, &parameters, meter, &source) != PAIRING_OK) {
    board_print("The random source failed.\n");
    return 1;
  }
  print_secret("sender:     ", sent.secret);
  if (receive("meter 0001: ", meter, &master, &sent) != 1 ||
      receive("meter 0002: ", neighbour, &master, &sent) != 0) {
    board_print("The demonstration failed.\n");
    return 1;
  }
  board_print("Only meter 0001 has the sender's secret.\n");
  return 0;
}
