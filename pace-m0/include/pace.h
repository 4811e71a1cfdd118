/* The terminal's side of PACE (BSI TR-03110, ICAO Doc 9303 part 11) for small processors.
 *
 * The library does no I/O, has no heap and no global state, and keeps no pointer to the caller's
 * memory between calls. Work is done in short steps, and every protocol is driven by one loop:
 *
 *     while ((status = pace_handshake_step(&handshake, &message)) > 0) {
 *       if (status == PACE_SEND) {
 *         transmit(&message);    // sends the command, and puts the response in its place
 *       }
 *     }
 *
 * An error wipes the context that it occurred in. */
#ifndef PACE_H
#define PACE_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* One of the constants below, whose numbers never change. Errors are negative. */
typedef int pace_status;

enum {
  PACE_OK = 0,
  PACE_AGAIN = 1, /* Call again, at any later time, with the message untouched. */
  PACE_SEND = 2,  /* Send the message, replace it with the answer, and call again. */

  /* The caller's mistakes */
  PACE_E_ARGUMENT = -1,         /* A null pointer, or a value out of range. */
  PACE_E_CONTEXT_SIZE = -2,     /* The header and the library disagree on a context's size. */
  PACE_E_STATE = -3,            /* The context is not started, not finished, or wiped. */
  PACE_E_BUFFER_TOO_SMALL = -4, /* The next message exceeds the buffer's capacity. */
  PACE_E_RANDOM = -5,           /* The random source failed, or gave no usable key in 128 draws. */
  PACE_E_PASSWORD_FORMAT = -6,  /* The password cannot be right. Nothing was sent. */
  PACE_E_BAD_COMMAND = -7,      /* No APDU, or one whose length or class cannot be protected. */

  /* What the card offers */
  PACE_E_NO_PACE = -10,         /* EF.CardAccess does not mention PACE. */
  PACE_E_NO_USABLE_SUITE = -11, /* This build has none of the suites. */

  /* The card's refusals. The message still holds its answer. */
  PACE_E_WRONG_PASSWORD = -20,
  PACE_E_PASSWORD_SUSPENDED = -21, /* One try is left, and it was not spent. */
  PACE_E_PASSWORD_BLOCKED = -22,
  PACE_E_PASSWORD_DEACTIVATED = -23,
  PACE_E_REFUSED = -24,      /* Any other status word. */
  PACE_E_SESSION_LOST = -25, /* A bare status word in a secure channel. */

  /* What no honest peer sends */
  PACE_E_MALFORMED = -30,
  PACE_E_BAD_KEY = -31,       /* Not on the curve, equal to ours, or leading to infinity. */
  PACE_E_NOT_AUTHENTIC = -32, /* Its token does not prove that it knows the password. */
  PACE_E_BAD_MAC = -33
};

/* The constant's name, such as "PACE_E_BAD_MAC", or "unknown status". Never null. */
const char *pace_status_name(pace_status status);

/* The caller's buffer, for commands and responses in turn. A response ends with SW1 SW2. */
typedef struct {
  uint8_t *bytes;
  size_t capacity;
  size_t length;
} pace_message;

/* Fills `out` from a cryptographic generator and returns 0, or fails with any other value. */
typedef int (*pace_random)(void *state, uint8_t *out, size_t length);

/* Overwrites memory with zeros, whatever the optimizer thinks. This abandons any context. */
void pace_wipe(void *memory, size_t size);

/* ---- Suites: PACE version 2 with ECDH ---- */

/* Standardized parameter ids. The last two need a pace_large_handshake. */
enum { PACE_P256 = 12, PACE_BRAINPOOL_P256R1 = 13, PACE_P384 = 15, PACE_BRAINPOOL_P384R1 = 16 };
/* The last arc of the OID */
enum { PACE_3DES = 1, PACE_AES128 = 2, PACE_AES192 = 3, PACE_AES256 = 4 };
/* What pace_choose_wider_suite may pick besides. */
enum { PACE_INTEGRATED_MAPPING = 0x10, PACE_LARGE_CURVES = 0x20 };

typedef struct {
  uint8_t curve;
  uint8_t cipher; /* With PACE_INTEGRATED_MAPPING added, unless the mapping is the generic one. */
} pace_suite;

/* Picks, of the suites in EF.CardAccess that this build has, the first with the strongest cipher.
 * It takes only Generic Mapping on a 256-bit curve. */
pace_status pace_choose_suite(pace_suite *suite, const uint8_t *card_access, size_t length);

/* The same among more suites. `extras` is PACE_INTEGRATED_MAPPING, PACE_LARGE_CURVES or both. It
 * prefers AES, then Generic Mapping, then the longer key, and then the larger curve. */
pace_status pace_choose_wider_suite(pace_suite *suite, const uint8_t *card_access, size_t length,
                                    unsigned extras);

/* ---- The handshake ---- */

enum { PACE_MRZ = 1, PACE_CAN = 2, PACE_PIN = 3, PACE_PUK = 4 };

/* Lets the handshake go on when the card says that only one try is left. A CAN or MRZ needs none.
 */
enum { PACE_ALLOW_LAST_TRY = 1 };

typedef struct {
  pace_suite suite;
  uint8_t password_reference; /* PACE_MRZ to PACE_PUK, or a card's own reference. */
  uint8_t flags;
  /* ASCII. CAN, PIN and PUK: 4 to 16 digits. MRZ: the document number, birth date and expiry date
   * as in the zone, each with its check digit. Others: 1 to 48 printable characters. */
  const uint8_t *password;
  size_t password_length;
  const uint8_t *chat; /* A whole 7F4C object of at most 64 bytes, or none. */
  size_t chat_length;
  pace_random random; /* Called only within the start, for one key or nonce at a time. */
  void *random_state;
} pace_options;

/* Contexts are opaque, and have the same size whichever suites are compiled in. They hold no
 * pointers. Never copy one: using its secrets twice gives the password to a fake card. */
typedef struct {
  uint32_t opaque[384];
} pace_handshake;

typedef struct {
  uint32_t opaque[40];
} pace_channel;

/* What Terminal Authentication needs to know. A CAR that the card did not send has length 0. */
typedef struct {
  uint8_t id_picc[32];
  uint8_t car[2][16]; /* The current certification authority, and the previous one. */
  uint8_t car_length[2];
} pace_card_info;

/* Draws the ephemeral keys and derives the password's key. `size` is sizeof(pace_handshake). */
pace_status pace_handshake_start(pace_handshake *handshake, size_t size,
                                 const pace_options *options);

/* Does at most 150,000 Cortex-M0 cycles of work. PACE_OK means that the card has proved that it
 * knows the password. A capacity of 96 bytes fits every command and every real card's answer. */
pace_status pace_handshake_step(pace_handshake *handshake, pace_message *message);

/* Moves the keys of a handshake that returned PACE_OK into a channel, and wipes the handshake.
 * `size` is sizeof(pace_channel). `info` may be null. */
pace_status pace_handshake_finish(pace_handshake *handshake, pace_channel *channel, size_t size,
                                  pace_card_info *info);

/* The tries that a response's status word 63Cx reports, or -1 if it reports none. */
int pace_tries_left(const pace_message *response);

/* Whether the card may have counted a try, should the handshake now fail. Ask after each exchange
 * and before the next step, with the answer, or with null if none came. Some cards count from the
 * second command on. A context that an error has wiped cannot tell, and says yes. */
int pace_handshake_try_may_be_spent(const pace_handshake *handshake, const pace_message *answer);

/* ---- Working ahead: the keys, and the first public key, before the card comes ---- */

/* Draws the ephemeral keys for the curve that the card is expected to have. */
pace_status pace_handshake_prepare(pace_handshake *handshake, size_t size, unsigned curve,
                                   pace_random random, void *random_state);

/* Returns PACE_AGAIN after a step as short as the handshake's, and PACE_OK when all is done. */
pace_status pace_handshake_prepare_step(pace_handshake *handshake);

/* Takes the place of pace_handshake_start, once, at any time after pace_handshake_prepare. Work
 * that is left is done in the handshake. For another curve, or for Integrated Mapping, it draws
 * new keys. */
pace_status pace_handshake_start_prepared(pace_handshake *handshake, const pace_options *options);

/* ---- The handshake on any curve ----
 *
 * These run every suite, as their namesakes above do. On a 384-bit curve a step takes at most
 * 300,000 cycles, and the buffer needs a capacity of 128 bytes. */

typedef struct {
  uint32_t opaque[576];
} pace_large_handshake;

typedef struct {
  uint8_t id_picc[48];
  uint8_t car[2][16];
  uint8_t car_length[2];
  uint8_t id_picc_length;
} pace_large_card_info;

pace_status pace_large_handshake_start(pace_large_handshake *handshake, size_t size,
                                       const pace_options *options);
pace_status pace_large_handshake_step(pace_large_handshake *handshake, pace_message *message);
pace_status pace_large_handshake_finish(pace_large_handshake *handshake, pace_channel *channel,
                                        size_t size, pace_large_card_info *info);
int pace_large_handshake_try_may_be_spent(const pace_large_handshake *handshake,
                                          const pace_message *answer);
pace_status pace_large_handshake_prepare(pace_large_handshake *handshake, size_t size,
                                         unsigned curve, pace_random random, void *random_state);
pace_status pace_large_handshake_prepare_step(pace_large_handshake *handshake);
pace_status pace_large_handshake_start_prepared(pace_large_handshake *handshake,
                                                const pace_options *options);

/* ---- Basic Access Control, for passports without PACE ----
 *
 * Whoever records it can search for the MRZ offline, so use it only where the card offers no PACE.
 * Select the eMRTD application first, and go on even if the card refuses that. */

typedef struct {
  uint32_t opaque[48];
} pace_bac;

/* The password must be an MRZ, without a CHAT or flags; the suite is ignored. `size` is
 * sizeof(pace_bac). A build without BAC says PACE_E_NO_USABLE_SUITE. */
pace_status pace_bac_start(pace_bac *bac, size_t size, const pace_options *options);
pace_status pace_bac_step(pace_bac *bac, pace_message *message);
pace_status pace_bac_finish(pace_bac *bac, pace_channel *channel, size_t size);

/* ---- Secure messaging ---- */

/* Turns the plain command in `message` into a protected one (PACE_SEND), and then the card's answer
 * into the authentic plain response (PACE_OK), in steps of at most 150,000 cycles. Short and
 * extended APDUs both work; protection adds at most 40 bytes. The class must have none of the bits
 * 63, so 00, 10, 80 and 90 work, and logical channels do not. */
pace_status pace_channel_step(pace_channel *channel, pace_message *message);

typedef struct {
  uint8_t encryption[32];
  uint8_t mac[32];
  uint8_t counter[16]; /* The value that was used last. That of 3DES is the last 8 bytes. */
  uint8_t length;      /* Of each key. */
} pace_session_keys;

/* Hands out the secret keys of a channel between two commands, and wipes the channel. */
pace_status pace_channel_export_keys_and_close(pace_channel *channel, pace_session_keys *keys);

#ifdef __cplusplus
}
#endif

#endif
