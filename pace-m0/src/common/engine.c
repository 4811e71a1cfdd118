#include "common/engine.h"

pace_status pace_engine_start(const pace_protocol *protocol, void *context, size_t size) {
  if (context == NULL) {
    return PACE_E_ARGUMENT;
  }
  if (size != protocol->context_size) {
    return PACE_E_CONTEXT_SIZE;
  }
  pace_wipe(context, size);
  ((pace_position *)context)->tag = protocol->tag;
  return PACE_OK;
}

static pace_status run_round(const pace_protocol *protocol, pace_position *position,
                             pace_message *message) {
  if (message == NULL || message->bytes == NULL || message->length > message->capacity) {
    return PACE_E_ARGUMENT;
  }
  if (position->stage >= protocol->stage_count) {
    return PACE_E_STATE;
  }
  pace_status status = protocol->stages[position->stage](position, message, position->round);
  if (status == PACE_REPEAT) {
    position->round++;
    return PACE_AGAIN;
  }
  position->stage++;
  position->round = 0;
  return status;
}

pace_status pace_engine_step(const pace_protocol *protocol, void *context, pace_message *message) {
  pace_position *position = context;
  if (position == NULL) {
    return PACE_E_ARGUMENT;
  }
  /* Memory that was never started has an unconfirmed size, so it is not wiped. */
  if (position->tag != protocol->tag) {
    return PACE_E_STATE;
  }
  return pace_engine_leave(protocol, context, run_round(protocol, position, message));
}

int pace_engine_is_at(const pace_protocol *protocol, const void *context, unsigned stage) {
  const pace_position *position = context;
  return position->tag == protocol->tag && position->stage == stage && position->round == 0;
}

pace_status pace_engine_wipe(const pace_protocol *protocol, void *context, pace_status status,
                             int zero) {
  (void)zero;
  if (status < 0 && context != NULL && ((pace_position *)context)->tag == protocol->tag) {
    pace_wipe(context, protocol->context_size);
  }
  pace_wipe_stack(protocol->stack_size);
  return status;
}
