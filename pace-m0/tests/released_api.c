/* What release 0.1.0 declared. This file compiles only while all of it is unchanged. */
#include "common/bytes.h"

#define HOLDS(name, condition) PACE_STATIC_ASSERT(name, condition)
#define AT(type, member, offset) HOLDS(type##_##member, offsetof(type, member) == (offset))
#define POINTER sizeof(void *)

/* NOLINTBEGIN(misc-redundant-expression) */
HOLDS(progress, PACE_OK == 0 && PACE_AGAIN == 1 && PACE_SEND == 2);
HOLDS(mistakes, PACE_E_ARGUMENT == -1 && PACE_E_CONTEXT_SIZE == -2 && PACE_E_STATE == -3 &&
                    PACE_E_BUFFER_TOO_SMALL == -4 && PACE_E_RANDOM == -5 &&
                    PACE_E_PASSWORD_FORMAT == -6 && PACE_E_BAD_COMMAND == -7);
HOLDS(offers, PACE_E_NO_PACE == -10 && PACE_E_NO_USABLE_SUITE == -11);
HOLDS(refusals, PACE_E_WRONG_PASSWORD == -20 && PACE_E_PASSWORD_SUSPENDED == -21 &&
                    PACE_E_PASSWORD_BLOCKED == -22 && PACE_E_PASSWORD_DEACTIVATED == -23 &&
                    PACE_E_REFUSED == -24 && PACE_E_SESSION_LOST == -25);
HOLDS(nonsense, PACE_E_MALFORMED == -30 && PACE_E_BAD_KEY == -31 && PACE_E_NOT_AUTHENTIC == -32 &&
                    PACE_E_BAD_MAC == -33);
HOLDS(curves, PACE_P256 == 12 && PACE_BRAINPOOL_P256R1 == 13);
HOLDS(ciphers, PACE_AES128 == 2 && PACE_AES192 == 3 && PACE_AES256 == 4);
HOLDS(references, PACE_MRZ == 1 && PACE_CAN == 2 && PACE_PIN == 3 && PACE_PUK == 4);
HOLDS(flags, PACE_ALLOW_LAST_TRY == 1);
/* NOLINTEND(misc-redundant-expression) */

HOLDS(contexts, sizeof(pace_handshake) == 1536 && sizeof(pace_channel) == 160);
HOLDS(values,
      sizeof(pace_suite) == 2 && sizeof(pace_card_info) == 66 && sizeof(pace_session_keys) == 81);
HOLDS(arguments, sizeof(pace_message) == 3 * POINTER && sizeof(pace_options) == 7 * POINTER);

AT(pace_suite, cipher, 1);
AT(pace_message, capacity, POINTER);
AT(pace_message, length, 2 * POINTER);
AT(pace_options, password_reference, 2);
AT(pace_options, flags, 3);
AT(pace_options, password, POINTER);
AT(pace_options, password_length, 2 * POINTER);
AT(pace_options, chat, 3 * POINTER);
AT(pace_options, chat_length, 4 * POINTER);
AT(pace_options, random, 5 * POINTER);
AT(pace_options, random_state, 6 * POINTER);
AT(pace_card_info, car, 32);
AT(pace_card_info, car_length, 64);
AT(pace_session_keys, mac, 32);
AT(pace_session_keys, counter, 64);
AT(pace_session_keys, length, 80);

/* A function that is gone, or has another type, is an error here. */
const struct {
  void (*wipe)(void *, size_t);
  int (*choose_suite)(pace_suite *, const uint8_t *, size_t);
  int (*start)(pace_handshake *, size_t, const pace_options *);
  int (*step)(pace_handshake *, pace_message *);
  int (*finish)(pace_handshake *, pace_channel *, size_t, pace_card_info *);
  int (*tries_left)(const pace_message *);
  int (*channel_step)(pace_channel *, pace_message *);
  int (*export_keys)(pace_channel *, pace_session_keys *);
} released_functions = {pace_wipe,
                        pace_choose_suite,
                        pace_handshake_start,
                        pace_handshake_step,
                        pace_handshake_finish,
                        pace_tries_left,
                        pace_channel_step,
                        pace_channel_export_keys_and_close};

pace_random released_random(int (*random)(void *, uint8_t *, size_t));
pace_random released_random(int (*random)(void *, uint8_t *, size_t)) { return random; }
