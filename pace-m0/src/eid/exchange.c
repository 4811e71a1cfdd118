#include "eid/exchange.h"

enum { APDU_HEADER = 5, DYNAMIC_DATA = 0x7C, CHAT = 0x7F4C };

/* Values of `steps_sent`. */
enum { AT_SET_AT = 0, AT_NONCE = 1, AT_TOKEN = 4 };

enum {
  SW_DEACTIVATED = 0x6283,
  SW_CHAIN_PENDING = 0x6883,
  SW_METHOD_BLOCKED = 0x6983,
  SW_REFERENCE_UNUSABLE = 0x6984,
  SW_CONDITIONS_NOT_MET = 0x6985,
  SW_PROTECTION_MISSING = 0x6987,
  SW_PROTECTION_WRONG = 0x6988
};

static int is_chat_or_none(const uint8_t *chat, size_t length) {
  pace_span rest = {chat, length};
  pace_span value;
  return length == 0 || (chat != NULL && length <= PACE_MAX_CHAT &&
                         pace_tlv_take(&rest, &value) == CHAT && rest.length == 0);
}

pace_status pace_exchange_begin(pace_exchange *e, uint8_t chat[PACE_MAX_CHAT],
                                const pace_options *options) {
  if (options->password == NULL || options->random == NULL ||
      (options->flags & ~PACE_ALLOW_LAST_TRY) != 0 ||
      !is_chat_or_none(options->chat, options->chat_length)) {
    return PACE_E_ARGUMENT;
  }
  e->suite.curve = options->suite.curve;
  e->suite.cipher = options->suite.cipher;
  e->password_reference = options->password_reference;
  e->allows_last_try = options->flags;
  e->chat_length = (uint8_t)options->chat_length;
  pace_move(chat, options->chat, options->chat_length);
  return PACE_OK;
}

/* ---- Commands ---- */

uint8_t *pace_begin_command(pace_message *message, uint32_t header, size_t length, size_t le) {
  if (APDU_HEADER + length + le > message->capacity) {
    return NULL;
  }
  message->length = APDU_HEADER + length + le;
  pace_store_be32(message->bytes, header);
  message->bytes[4] = (uint8_t)length;
  return message->bytes + APDU_HEADER;
}

pace_status pace_send_set_at(const pace_exchange *e, pace_message *message, const uint8_t *chat) {
  uint8_t *out =
      pace_begin_command(message, 0x0022C1A4, 2U + PACE_OID_BYTES + 6 + e->chat_length, 0);
  if (out == NULL) {
    return PACE_E_BUFFER_TOO_SMALL;
  }
  out = pace_put_oid(out, 0x80, &e->suite);
  out = pace_tlv_put(out, 0x83, &e->password_reference, 1);
  pace_move(out, chat, e->chat_length);
  pace_tlv_put(out + e->chat_length, 0x84, &e->suite.curve, 1);
  return PACE_SEND;
}

pace_status pace_send_object(pace_exchange *e, pace_message *message, uint8_t tag,
                             const uint8_t *value, size_t length) {
  size_t objects = length > 0 ? 2 + length : 0;
  uint32_t header = ++e->steps_sent == AT_TOKEN ? 0x00860000 : 0x10860000; /* The others chain. */
  uint8_t *out = pace_begin_command(message, header, 2 + objects, 1);
  if (out == NULL) {
    return PACE_E_BUFFER_TOO_SMALL;
  }
  out = pace_tlv_put_header(out, DYNAMIC_DATA, objects);
  if (length > 0) {
    out = pace_tlv_put(out, tag, value, length);
  }
  *out = 0;
  return PACE_SEND;
}

/* ---- Answers ---- */

static int has_status_word(const pace_message *response) {
  return response != NULL && response->bytes != NULL && response->length >= 2 &&
         response->length <= response->capacity;
}

int pace_tries_left(const pace_message *response) {
  unsigned status = has_status_word(response) ? pace_status_word(response) : 0;
  return (status & 0xFFF0) == PACE_SW_TRIES_LEFT ? (int)(status & 0xF) : -1;
}

static int has_counter(const pace_exchange *e) {
  return e->password_reference != PACE_MRZ && e->password_reference != PACE_CAN;
}

/* The error that a response with another status than 9000 stands for. */
static pace_status refusal(const pace_exchange *e, const pace_message *response) {
  unsigned status = pace_status_word(response);
  int tries = pace_tries_left(response);
  if (e->steps_sent == AT_TOKEN &&
      (tries >= 0 || status == PACE_SW_AUTHENTICATION_FAILED || status == PACE_SW_WRONG_DATA)) {
    return PACE_E_WRONG_PASSWORD;
  }
  if (tries == 0 || status == SW_METHOD_BLOCKED) {
    return PACE_E_PASSWORD_BLOCKED;
  }
  /* 6985 is also the answer to any command out of turn, as after a reset. */
  if (tries == 1 || (status == SW_CONDITIONS_NOT_MET && e->steps_sent == AT_NONCE &&
                     e->on_last_try && e->password_reference != PACE_PUK)) {
    return PACE_E_PASSWORD_SUSPENDED;
  }
  if (status == SW_DEACTIVATED || (status == SW_REFERENCE_UNUSABLE && has_counter(e))) {
    return PACE_E_PASSWORD_DEACTIVATED;
  }
  return PACE_E_REFUSED;
}

pace_status pace_judge_set_at(pace_exchange *e, const pace_message *message) {
  if (message->length < 2) {
    return PACE_E_MALFORMED;
  }
  unsigned status = pace_status_word(message);
  /* A card that is still in an abandoned chain or session refuses one command to get out of it. */
  if (!e->resent && (status == SW_CHAIN_PENDING || status == SW_PROTECTION_MISSING ||
                     status == SW_PROTECTION_WRONG)) {
    e->resent = 1;
    return PACE_REPEAT;
  }
  /* It asked for no data. This may be the answer to another command, so its status says nothing. */
  if (message->length > 2) {
    return PACE_E_MALFORMED;
  }
  /* A card may warn of its PIN's last try even when the CAN, which resumes it, is selected. */
  int tries = pace_tries_left(message);
  e->on_last_try = tries == 1 && has_counter(e);
  int usable = (status == PACE_SW_OK || tries > 0) && (!e->on_last_try || e->allows_last_try);
  return usable ? PACE_OK : refusal(e, message);
}

pace_status pace_receive_objects(const pace_exchange *e, const pace_message *message,
                                 pace_span *objects) {
  if (message->length < 2) {
    return PACE_E_MALFORMED;
  }
  if (pace_status_word(message) != PACE_SW_OK) {
    return refusal(e, message);
  }
  pace_span data = {message->bytes, message->length - 2};
  int whole = pace_tlv_take(&data, objects) == DYNAMIC_DATA && data.length == 0;
  return whole ? PACE_OK : PACE_E_MALFORMED;
}

pace_status pace_receive_object(const pace_exchange *e, const pace_message *message, uint32_t tag,
                                pace_span *value) {
  pace_span objects;
  pace_status status = pace_receive_objects(e, message, &objects);
  return status != PACE_OK || pace_tlv_find(&objects, tag, value) == 1 ? status : PACE_E_MALFORMED;
}

/* ISO/IEC 7816-4, 5.6: after these status words the card's memory is unchanged. */
static int declines_unchanged(const pace_message *answer) {
  unsigned first = has_status_word(answer) && answer->length == 2 ? answer->bytes[0] : 0;
  return first == 0x64 || (first >= 0x67 && first <= 0x6E);
}

int pace_handshake_try_may_be_spent(const pace_handshake *handshake, const pace_message *answer) {
  const pace_exchange *e = (const pace_exchange *)handshake;
  if (e == NULL ||
      (e->position.tag != PACE_RUNNING + 256 && e->position.tag != PACE_RUNNING + 384)) {
    return 1;
  }
  return has_counter(e) && e->steps_sent != AT_SET_AT &&
         !(e->steps_sent == AT_NONCE && declines_unchanged(answer));
}
