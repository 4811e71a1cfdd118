#include "login.h"

enum { REFUSAL = 0x0F, AUTHENTICATION_FAILED = 1, OTHER_ERROR = 2 };

pace_status pace_login_map(void *context, pace_message *message, unsigned round) {
  (void)message;
  return pace_elligator(&((pace_login *)context)->work, round, 0);
}

pace_status pace_login_map_wide(void *context, pace_message *message, unsigned round) {
  (void)message;
  return pace_elligator(&((pace_login *)context)->work, round, 1);
}

pace_status pace_login_multiply(pace_login *login, unsigned round, const uint8_t *scalar,
                                uint8_t *out) {
  pace_status status = pace_ladder_multiply(&pace_field_25519, &login->work, round, scalar, out);
  if (status == PACE_REPEAT) {
    return status;
  }
  uint32_t bits = 0;
  for (unsigned i = 0; i < PACE_POINT_BYTES; i++) {
    bits |= out[i];
  }
  return pace_zero_mask(bits) ? PACE_E_BAD_KEY : status;
}

pace_status pace_login_make_point(void *context, pace_message *message, unsigned round) {
  pace_login *login = context;
  (void)message;
  return pace_login_multiply(login, round, login->secret, login->point);
}

pace_status pace_login_accept_point(pace_login *login, const uint8_t *client_point) {
  pace_ladder_load(&pace_field_25519, &login->work, client_point);
  return pace_equal(client_point, login->point, PACE_POINT_BYTES) ? PACE_E_BAD_KEY : PACE_AGAIN;
}

pace_status pace_login_agree(void *context, pace_message *message, unsigned round) {
  pace_login *login = context;
  (void)message;
  return pace_login_multiply(login, round, login->secret, login->secret);
}

int pace_login_is(const pace_message *message, unsigned type, size_t body_length) {
  return message->length == 1 + body_length && message->bytes[0] == type;
}

/* Whether the message ends with a field at `offset` whose length, in the byte before, is in range.
 */
static int ends_with_field(const pace_message *message, size_t offset, size_t min, size_t max) {
  return message->length >= offset + min && message->length <= offset + max &&
         message->bytes[offset - 1] == message->length - offset;
}

int pace_login_is_hello(const pace_message *message, unsigned type) {
  const uint8_t *bytes = message->bytes;
  if (type == PACE_AUCPACE_HELLO) {
    return ends_with_field(message, PACE_AUCPACE_NAME, 1, PACE_MAX_USERNAME) && bytes[0] == type;
  }
  return ends_with_field(message, PACE_CPACE_DATA, 0, PACE_MAX_DATA) && bytes[0] == type &&
         bytes[PACE_CPACE_SESSION_ID - 1] == PACE_SESSION_ID_BYTES &&
         bytes[PACE_CPACE_POINT - 1] == PACE_POINT_BYTES;
}

void pace_login_answer(pace_message *message, unsigned type, const uint8_t *field, size_t length) {
  message->bytes[0] = (uint8_t)type;
  message->length = 1;
  pace_login_append(message, field, length);
}

void pace_login_append(pace_message *message, const uint8_t *field, size_t length) {
  /* The stages keep within the capacity, unless the caller changed the length between steps. */
  if (length <= message->capacity - message->length) {
    pace_move(message->bytes + message->length, field, length);
    message->length += length;
  }
}

int pace_login_keep(uint8_t *to, uint8_t *kept_length, const uint8_t *from, size_t length,
                    size_t max) {
  if (length > max || (from == NULL && length > 0)) {
    return 0;
  }
  pace_move(to, from, length);
  *kept_length = (uint8_t)length;
  return 1;
}

pace_status pace_login_draw(pace_random random, void *state, uint8_t *out, size_t length) {
  if (random == NULL) {
    return PACE_E_ARGUMENT;
  }
  return random(state, out, length) == 0 ? PACE_OK : PACE_E_RANDOM;
}

pace_status pace_login_step(const pace_protocol *protocol, void *context, pace_message *message,
                            size_t capacity) {
  if (message != NULL && message->capacity < capacity) {
    return pace_engine_leave(protocol, context, PACE_E_BUFFER_TOO_SMALL);
  }
  return pace_engine_step(protocol, context, message);
}

pace_status pace_login_finish(const pace_protocol *protocol, void *context, uint8_t *key,
                              size_t length) {
  if (context == NULL || key == NULL) {
    return pace_engine_leave(protocol, context, PACE_E_ARGUMENT);
  }
  if (!pace_engine_is_at(protocol, context, protocol->stage_count)) {
    return pace_engine_leave(protocol, context, PACE_E_STATE);
  }
  pace_move(key, ((pace_login *)context)->work.hash.state.digest, length);
  pace_wipe(context, protocol->context_size);
  return PACE_OK;
}

pace_status pace_25519_client_data(const pace_message *hello, const uint8_t **data,
                                   size_t *length) {
  if (hello == NULL || hello->bytes == NULL || hello->length > hello->capacity || data == NULL ||
      length == NULL) {
    return PACE_E_ARGUMENT;
  }
  int is_cpace = pace_login_is_hello(hello, PACE_CPACE_HELLO);
  if (!is_cpace && !pace_login_is_hello(hello, PACE_AUCPACE_HELLO)) {
    return PACE_E_MALFORMED;
  }
  size_t offset = is_cpace ? (size_t)PACE_CPACE_DATA : (size_t)PACE_AUCPACE_NAME;
  *data = hello->bytes + offset;
  *length = hello->length - offset;
  return PACE_OK;
}

pace_status pace_25519_refuse(pace_message *message, pace_status error) {
  if (message == NULL || message->bytes == NULL) {
    return PACE_E_ARGUMENT;
  }
  if (message->capacity < 2) {
    return PACE_E_BUFFER_TOO_SMALL;
  }
  uint8_t reason = error == PACE_E_WRONG_PASSWORD ? AUTHENTICATION_FAILED : OTHER_ERROR;
  pace_login_answer(message, REFUSAL, &reason, 1);
  return PACE_OK;
}
