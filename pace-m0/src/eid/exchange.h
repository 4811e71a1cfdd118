/* PACE's commands, and what the card's status words mean, whatever the curve. test-vectors/rules/
 * holds these rules for the Java core and for this port. */
#ifndef PACE_EXCHANGE_H
#define PACE_EXCHANGE_H

#include "common/engine.h"
#include "eid/suite.h"

/* The objects of GENERAL AUTHENTICATE. */
enum {
  PACE_TAG_NONCE = 0x80,
  PACE_TAG_TERMINAL_MAPPING = 0x81,
  PACE_TAG_CARD_MAPPING = 0x82,
  PACE_TAG_TERMINAL_KEY = 0x83,
  PACE_TAG_CARD_KEY = 0x84,
  PACE_TAG_TERMINAL_TOKEN = 0x85,
  PACE_TAG_CARD_TOKEN = 0x86,
  PACE_TAG_CURRENT_CAR = 0x87
};

/* The engine's tags are these plus the curve's bits. */
enum { PACE_RUNNING = 0x50414000, PACE_PREPARING = 0x50524000 };

enum { PACE_MAX_CHAT = 64 };

/* The start of a handshake's context. */
typedef struct {
  pace_position position;
  pace_suite suite;
  uint8_t password_reference;
  uint8_t allows_last_try;
  uint8_t on_last_try;
  uint8_t resent;
  uint8_t chat_length;
  uint8_t steps_sent; /* Of the four of GENERAL AUTHENTICATE. */
} pace_exchange;

/* Checks the options but for the suite and the password's form, and takes them and the CHAT. */
pace_status pace_exchange_begin(pace_exchange *e, uint8_t chat[PACE_MAX_CHAT],
                                const pace_options *options);

/* Writes the header and Lc. Returns the place for the data, or null if they and `le` do not fit. */
uint8_t *pace_begin_command(pace_message *message, uint32_t header, size_t length, size_t le);

pace_status pace_send_set_at(const pace_exchange *e, pace_message *message, const uint8_t *chat);

/* Judges the answer to MSE:Set AT. PACE_REPEAT asks for that command once more. */
pace_status pace_judge_set_at(pace_exchange *e, const pace_message *message);

/* The next GENERAL AUTHENTICATE, with one object, or with none if the length is 0. */
pace_status pace_send_object(pace_exchange *e, pace_message *message, uint8_t tag,
                             const uint8_t *value, size_t length);

/* Judges the answer to GENERAL AUTHENTICATE, and finds its objects. */
pace_status pace_receive_objects(const pace_exchange *e, const pace_message *message,
                                 pace_span *objects);

/* The same, for the one object that the answer must have. */
pace_status pace_receive_object(const pace_exchange *e, const pace_message *message, uint32_t tag,
                                pace_span *value);

#endif
