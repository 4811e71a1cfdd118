/* The public eID functions. */
#include "agent.h"
#include "common/bytes.h"

static pace_status choose_suite(agent *a) {
  return pace_choose_suite(agent_reply(a, sizeof(pace_suite)), a->arguments[0].bytes,
                           a->arguments[0].length);
}

/* {curve, cipher, reference, flags}, password, CHAT, random bytes, how much the size is short. */
static pace_status start(agent *a) {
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
  return pace_handshake_start(&a->handshake, sizeof a->handshake - agent_number(a, 4), &options);
}

/* The message, the buffer's capacity, and the most steps to take. */
static pace_status run_steps(agent *a, int in_channel) {
  size_t capacity = agent_number(a, 1);
  size_t steps = agent_number(a, 2);
  pace_message message = {agent_reply(a, capacity), capacity, a->arguments[0].length};
  pace_move(message.bytes, a->arguments[0].bytes, message.length);
  pace_status status = PACE_AGAIN;
  while (status == PACE_AGAIN && steps-- > 0) {
    status = in_channel ? pace_channel_step(&a->channel, &message)
                        : pace_handshake_step(&a->handshake, &message);
  }
  a->reply.length = message.length;
  return status;
}

static pace_status handshake(agent *a) { return run_steps(a, 0); }

static pace_status channel(agent *a) { return run_steps(a, 1); }

static pace_status finish(agent *a) {
  return pace_handshake_finish(&a->handshake, &a->channel, sizeof a->channel - agent_number(a, 0),
                               agent_reply(a, sizeof(pace_card_info)));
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
  return is_zero(a->handshake.opaque, PACE_COUNT(a->handshake.opaque));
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

const operation eid_operations[] = {
    {"choose_suite", choose_suite},
    {"start", start},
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
