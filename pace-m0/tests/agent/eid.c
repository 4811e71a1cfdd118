/* The public eID functions. */
#include "agent.h"
#include "common/bytes.h"

static pace_status choose_suite(agent *a) {
  return pace_choose_suite(agent_reply(a, sizeof(pace_suite)), a->arguments[0].bytes,
                           a->arguments[0].length);
}

static pace_status choose_wider_suite(agent *a) {
  return pace_choose_wider_suite(agent_reply(a, sizeof(pace_suite)), a->arguments[0].bytes,
                                 a->arguments[0].length, (unsigned)agent_number(a, 1));
}

/* Picks the context that the operations below work on. */
static pace_status use(agent *a) {
  a->kind = (context_kind)agent_number(a, 0);
  return PACE_OK;
}

static pace_status begin(agent *a, const pace_options *options, int prepared) {
  size_t less = agent_number(a, 4);
  if (a->kind == BAC) {
    return pace_bac_start(&a->bac, sizeof a->bac - less, options);
  }
  if (a->kind == LARGE) {
    return prepared ? pace_large_handshake_start_prepared(&a->large, options)
                    : pace_large_handshake_start(&a->large, sizeof a->large - less, options);
  }
  return prepared ? pace_handshake_start_prepared(&a->handshake, options)
                  : pace_handshake_start(&a->handshake, sizeof a->handshake - less, options);
}

/* {curve, cipher, reference, flags}, password, CHAT, random bytes, how much the size is short. */
static pace_status take_options(agent *a, int prepared) {
  field *in = a->arguments;
  pace_options options = {{in[0].bytes[0], in[0].bytes[1]},
                          in[0].bytes[2],
                          in[0].bytes[3],
                          in[1].bytes,
                          in[1].length,
                          in[2].bytes,
                          in[2].length,
                          agent_random,
                          &in[3]};
  return begin(a, &options, prepared);
}

static pace_status start(agent *a) { return take_options(a, 0); }

static pace_status start_prepared(agent *a) { return take_options(a, 1); }

/* The curve, random bytes, and how much the size is short. */
static pace_status prepare(agent *a) {
  unsigned curve = (unsigned)agent_number(a, 0);
  size_t less = agent_number(a, 2);
  field *random = &a->arguments[1];
  return a->kind == LARGE ? pace_large_handshake_prepare(&a->large, sizeof a->large - less, curve,
                                                         agent_random, random)
                          : pace_handshake_prepare(&a->handshake, sizeof a->handshake - less, curve,
                                                   agent_random, random);
}

/* The most steps to take. */
static pace_status prepare_steps(agent *a) {
  pace_status status = PACE_AGAIN;
  for (size_t steps = agent_number(a, 0); status == PACE_AGAIN && steps > 0; steps--) {
    status = a->kind == LARGE ? pace_large_handshake_prepare_step(&a->large)
                              : pace_handshake_prepare_step(&a->handshake);
  }
  return status;
}

static pace_status handshake_step(agent *a, pace_message *message) {
  if (a->kind == BAC) {
    return pace_bac_step(&a->bac, message);
  }
  return a->kind == LARGE ? pace_large_handshake_step(&a->large, message)
                          : pace_handshake_step(&a->handshake, message);
}

/* The message, the buffer's capacity, and the most steps to take. */
static pace_status run_steps(agent *a, int in_channel) {
  size_t capacity = agent_number(a, 1);
  size_t steps = agent_number(a, 2);
  pace_message message = {agent_reply(a, capacity), capacity, a->arguments[0].length};
  pace_move(message.bytes, a->arguments[0].bytes, message.length);
  pace_status status = PACE_AGAIN;
  while (status == PACE_AGAIN && steps-- > 0) {
    status = in_channel ? pace_channel_step(&a->channel, &message) : handshake_step(a, &message);
  }
  a->reply.length = message.length;
  return status;
}

static pace_status handshake(agent *a) { return run_steps(a, 0); }

static pace_status channel(agent *a) { return run_steps(a, 1); }

static pace_status finish(agent *a) {
  size_t size = sizeof a->channel - agent_number(a, 0);
  if (a->kind == BAC) {
    return pace_bac_finish(&a->bac, &a->channel, size);
  }
  return a->kind == LARGE
             ? pace_large_handshake_finish(&a->large, &a->channel, size,
                                           agent_reply(a, sizeof(pace_large_card_info)))
             : pace_handshake_finish(&a->handshake, &a->channel, size,
                                     agent_reply(a, sizeof(pace_card_info)));
}

/* An empty answer is none. */
static pace_status try_may_be_spent(agent *a) {
  pace_message given = {a->arguments[0].bytes, a->arguments[0].length, a->arguments[0].length};
  const pace_message *answer = given.length > 0 ? &given : NULL;
  return a->kind == LARGE ? pace_large_handshake_try_may_be_spent(&a->large, answer)
                          : pace_handshake_try_may_be_spent(&a->handshake, answer);
}

static pace_status export_keys(agent *a) {
  return pace_channel_export_keys_and_close(&a->channel, agent_reply(a, sizeof(pace_session_keys)));
}

static pace_status tries_left(agent *a) {
  pace_message response = {a->arguments[0].bytes, a->arguments[0].length, a->arguments[0].length};
  return pace_tries_left(&response);
}

static int is_zero(const uint32_t *words, size_t count) {
  while (count > 0 && words[count - 1] == 0) {
    count--;
  }
  return count == 0;
}

static pace_status handshake_is_wiped(agent *a) {
  if (a->kind == BAC) {
    return is_zero(a->bac.opaque, PACE_COUNT(a->bac.opaque));
  }
  return a->kind == LARGE ? is_zero(a->large.opaque, PACE_COUNT(a->large.opaque))
                          : is_zero(a->handshake.opaque, PACE_COUNT(a->handshake.opaque));
}

static pace_status channel_is_wiped(agent *a) {
  return is_zero(a->channel.opaque, PACE_COUNT(a->channel.opaque));
}

/* Replies with one status for each null pointer. */
static pace_status pass_null(agent *a) {
  int8_t *status = agent_reply(a, 8);
  pace_suite suite;
  pace_message no_buffer = {NULL, 0, 0};
  *status++ = (int8_t)pace_handshake_step(&a->handshake, &no_buffer);
  *status++ = (int8_t)pace_choose_suite(&suite, NULL, 0);
  *status++ = (int8_t)pace_handshake_start(NULL, sizeof a->handshake, NULL);
  *status++ = (int8_t)pace_handshake_start(&a->handshake, sizeof a->handshake, NULL);
  *status++ = (int8_t)pace_handshake_step(NULL, NULL);
  *status++ = (int8_t)pace_handshake_finish(NULL, NULL, 0, NULL);
  *status++ = (int8_t)pace_channel_step(NULL, NULL);
  *status = (int8_t)pace_channel_export_keys_and_close(&a->channel, NULL);
  return PACE_OK;
}

static pace_status pass_null_to_later_calls(agent *a) {
  int8_t *status = agent_reply(a, 14);
  *status++ = (int8_t)pace_choose_wider_suite(NULL, a->reply.bytes, 1, 0);
  *status++ = (int8_t)pace_handshake_prepare(NULL, sizeof a->handshake, PACE_P256, NULL, NULL);
  *status++ =
      (int8_t)pace_handshake_prepare(&a->handshake, sizeof a->handshake, PACE_P256, NULL, NULL);
  *status++ = (int8_t)pace_handshake_prepare_step(NULL);
  *status++ = (int8_t)pace_handshake_start_prepared(NULL, NULL);
  *status++ = (int8_t)pace_large_handshake_start(NULL, sizeof a->large, NULL);
  *status++ = (int8_t)pace_large_handshake_start(&a->large, sizeof a->large, NULL);
  *status++ = (int8_t)pace_large_handshake_step(NULL, NULL);
  *status++ = (int8_t)pace_large_handshake_finish(NULL, NULL, 0, NULL);
  *status++ = (int8_t)pace_large_handshake_prepare(NULL, sizeof a->large, PACE_P384, NULL, NULL);
  *status++ = (int8_t)pace_large_handshake_start_prepared(NULL, NULL);
  *status++ = (int8_t)pace_bac_start(&a->bac, sizeof a->bac, NULL);
  *status++ = (int8_t)pace_bac_step(NULL, NULL);
  *status = (int8_t)pace_bac_finish(NULL, NULL, 0);
  return PACE_OK;
}

const operation eid_operations[] = {
    {"choose_suite", choose_suite},
    {"choose_wider_suite", choose_wider_suite},
    {"use", use},
    {"start", start},
    {"start_prepared", start_prepared},
    {"prepare", prepare},
    {"prepare_steps", prepare_steps},
    {"try_may_be_spent", try_may_be_spent},
    {"pass_null_to_later_calls", pass_null_to_later_calls},
    {"handshake", handshake},
    {"finish", finish},
    {"channel", channel},
    {"export_keys", export_keys},
    {"tries_left", tries_left},
    {"handshake_is_wiped", handshake_is_wiped},
    {"channel_is_wiped", channel_is_wiped},
    {"pass_null", pass_null},
    {NULL, NULL},
};
