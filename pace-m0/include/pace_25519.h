/* The device's side of three password logins on Curve25519: a variant of PACE, CPace and AuCPace.
 * They do not work with eID cards. pace.h's conventions hold, and its loop drives each of them:
 *
 *     receive(&message);                        // the client's first message
 *     status = pace_25519_start(&login, sizeof login, &options);
 *     while (status >= 0 && (status = pace_25519_step(&login, &message)) > 0) {
 *       if (status == PACE_SEND) {
 *         send(&message);
 *         receive(&message);
 *       }
 *     }
 *     if (status == PACE_OK) {
 *       pace_25519_finish(&login, key);
 *     } else {
 *       pace_25519_refuse(&message, status);
 *     }
 *     send(&message);                           // the last answer, or the refusal
 *
 * No call takes more than 60,000 Cortex-M0 cycles. A step fails with PACE_E_WRONG_PASSWORD,
 * PACE_E_BAD_KEY or PACE_E_MALFORMED for what the client sent, and then wipes the context. */
#ifndef PACE_25519_H
#define PACE_25519_H

#include "pace.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The first byte of a client's first message. */
enum { PACE_25519_HELLO = 0x11, PACE_CPACE_HELLO = 0x21, PACE_AUCPACE_HELLO = 0x31 };

/* The least capacity of the message buffer. */
enum { PACE_25519_CAPACITY = 33, PACE_CPACE_CAPACITY = 84, PACE_AUCPACE_CAPACITY = 114 };

/* Finds, within a client's first message, its CPace data or its AuCPace user name. They are
 * authentic only once a login that began with this message has succeeded. */
pace_status pace_25519_client_data(const pace_message *hello, const uint8_t **data, size_t *length);

/* Replaces the message with the two bytes that tell the client of an error. */
pace_status pace_25519_refuse(pace_message *message, pace_status error);

/* ---- PACE ---- */

/* Contexts are opaque and hold no pointers. Never copy one. */
typedef struct {
  uint32_t opaque[66];
} pace_25519;

/* What the device stores instead of a password of 1 to 64 bytes. It is as secret as the password.
 */
pace_status pace_25519_password_key(uint8_t password_key[32], const uint8_t *password,
                                    size_t length);

typedef struct {
  const uint8_t *password_key;
  pace_random random; /* Here and below, it is called only within the start. */
  void *random_state;
} pace_25519_options;

/* `size` is that of the context. */
pace_status pace_25519_start(pace_25519 *login, size_t size, const pace_25519_options *options);

/* PACE_OK means that the client knows the password, and that the message holds the last answer. */
pace_status pace_25519_step(pace_25519 *login, pace_message *message);

/* Hands out the session key after PACE_OK, and wipes the context. */
pace_status pace_25519_finish(pace_25519 *login, uint8_t key[32]);

/* ---- CPace ---- */

typedef struct {
  uint32_t opaque[135];
} pace_cpace;

typedef struct {
  const uint8_t *password; /* 1 to 64 bytes. */
  size_t password_length;
  const uint8_t *channel_id; /* At most 64 bytes that both sides know and neither sends. */
  size_t channel_id_length;
  const uint8_t *device_data; /* At most 32 bytes for the client, authenticated but in the clear. */
  size_t device_data_length;
  pace_random random;
  void *random_state;
} pace_cpace_options;

pace_status pace_cpace_start(pace_cpace *login, size_t size, const pace_cpace_options *options);
pace_status pace_cpace_step(pace_cpace *login, pace_message *message);
pace_status pace_cpace_finish(pace_cpace *login, uint8_t key[64]);

/* ---- AuCPace ---- */

enum { PACE_AUCPACE_RECORD_SIZE = 101 };

typedef struct {
  uint32_t opaque[112];
} pace_aucpace;

/* Records come from the client library's Verifier. A damaged one is PACE_E_ARGUMENT. */
typedef struct {
  const uint8_t *record; /* Of the user that the first message names, or null if there is none. */
  const uint8_t *decoy;  /* Makes an unknown user look like a wrong password. Always the same. */
  const uint8_t *channel_id;
  size_t channel_id_length;
  pace_random random;
  void *random_state;
} pace_aucpace_options;

pace_status pace_aucpace_start(pace_aucpace *login, size_t size,
                               const pace_aucpace_options *options);
pace_status pace_aucpace_step(pace_aucpace *login, pace_message *message);
pace_status pace_aucpace_finish(pace_aucpace *login, uint8_t key[64]);

#ifdef __cplusplus
}
#endif

#endif
