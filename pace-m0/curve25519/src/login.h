/* What the three logins share: a Diffie-Hellman exchange on a secret generator, and framing. */
#ifndef PACE_25519_LOGIN_H
#define PACE_25519_LOGIN_H

#include "pace_25519.h"
#include "work.h"

enum {
  PACE_POINT_BYTES = PACE_ELEMENT_BYTES,
  PACE_TAG_BYTES = 16,
  PACE_SESSION_ID_BYTES = 16,
  PACE_MAX_PASSWORD = 64,
  PACE_MAX_CHANNEL_ID = 64,
  PACE_MAX_DATA = 32,
  PACE_MAX_USERNAME = 64
};

/* Offsets in the clients' first messages. The data and the name follow their lengths. */
enum { PACE_CPACE_SESSION_ID = 2, PACE_CPACE_POINT = 19, PACE_CPACE_DATA = 52 };
enum { PACE_AUCPACE_SESSION_ID = 1, PACE_AUCPACE_BLINDED = 17, PACE_AUCPACE_NAME = 50 };

/* The first member of each context. After the last stage, the work's digest starts with the key. */
typedef struct {
  pace_position position;
  pace_work work;
  uint8_t secret[PACE_POINT_BYTES]; /* The device's scalar, and then the shared secret. */
  uint8_t point[PACE_POINT_BYTES];  /* The device's public point. */
} pace_login;

/* Stages for any login. The first two turn the digest into the generator. */
pace_status pace_login_map(void *context, pace_message *message, unsigned round);
pace_status pace_login_map_wide(void *context, pace_message *message, unsigned round);
pace_status pace_login_make_point(void *context, pace_message *message, unsigned round);
pace_status pace_login_agree(void *context, pace_message *message, unsigned round);

/* Prepares pace_login_agree. */
pace_status pace_login_accept_point(pace_login *login, const uint8_t *client_point);

/* X25519 of the point in the work area. A zero result is PACE_E_BAD_KEY. */
pace_status pace_login_multiply(pace_login *login, unsigned round, const uint8_t *scalar,
                                uint8_t *out);

/* Whether the message has this type, and this many bytes after it. */
int pace_login_is(const pace_message *message, unsigned type, size_t body_length);

/* Whether a CPace or AuCPace first message is well-formed. */
int pace_login_is_hello(const pace_message *message, unsigned type);

/* Begins an answer with its type and its first field, and adds a field to it. */
void pace_login_answer(pace_message *message, unsigned type, const uint8_t *field, size_t length);
void pace_login_append(pace_message *message, const uint8_t *field, size_t length);

/* Checks an optional input of the caller's, and copies it. Returns whether it is valid. */
int pace_login_keep(uint8_t *to, uint8_t *kept_length, const uint8_t *from, size_t length,
                    size_t max);

pace_status pace_login_draw(pace_random random, void *state, uint8_t *out, size_t length);

/* A step, once it is sure that every message fits the buffer. */
pace_status pace_login_step(const pace_protocol *protocol, void *context, pace_message *message,
                            size_t capacity);

pace_status pace_login_finish(const pace_protocol *protocol, void *context, uint8_t *key,
                              size_t length);

#endif
