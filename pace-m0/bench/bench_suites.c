/* One recorded handshake of any suite, through the public API. tools/suite_bench.py writes the
 * script, and keeps the contexts from the call before the tap to the one after it. */
#include "common/bytes.h"

typedef struct {
  pace_suite suite;
  uint8_t password_reference;
  uint8_t is_prepared;
  uint8_t password_length;
  uint8_t random_used;
  uint8_t password[48];
  uint8_t random[96];
  uint8_t responses[]; /* Each after one length byte. The last has none. */
} script;

typedef struct {
  pace_channel channel; /* The result. */
  union {
    pace_handshake small;
    pace_large_handshake large;
    pace_bac bac;
  } context;
} session;

typedef int bench_function(session *s, script *in);
bench_function bench_prepare_small, bench_prepare_large, bench_small, bench_large, bench_bac;

static int replay_random(void *state, uint8_t *out, size_t length) {
  script *in = state;
  if (in->random_used + length > sizeof in->random) {
    return 1;
  }
  pace_move(out, in->random + in->random_used, length);
  in->random_used = (uint8_t)(in->random_used + length);
  return 0;
}

typedef struct {
  pace_options options;
  pace_message message;
  const uint8_t *next_response;
  uint8_t buffer[160];
} terminal;

static void set_up(terminal *t, script *in) {
  pace_wipe(t, sizeof *t);
  pace_move(&t->options.suite, &in->suite, sizeof in->suite);
  t->options.password_reference = in->password_reference;
  t->options.password = in->password;
  t->options.password_length = in->password_length;
  t->options.random = replay_random;
  t->options.random_state = in;
  t->message.bytes = t->buffer;
  t->message.capacity = sizeof t->buffer;
  t->next_response = in->responses;
}

/* Answers a command, and says whether another step is due. */
static int goes_on(terminal *t, pace_status status) {
  if (status == PACE_SEND) {
    t->message.length = *t->next_response;
    pace_move(t->buffer, t->next_response + 1, t->message.length);
    t->next_response += t->message.length + (t->message.length > 0);
  }
  return status > 0;
}

/* The same two functions for either size of context. */
#define BENCH_HANDSHAKE(size, api)                                                                 \
  int bench_prepare_##size(session *s, script *in) {                                               \
    pace_status status =                                                                           \
        api##_prepare(&s->context.size, sizeof(api), in->suite.curve, replay_random, in);          \
    in->is_prepared = status == PACE_OK;                                                           \
    while (in->is_prepared && (status = api##_prepare_step(&s->context.size)) > 0) {               \
    }                                                                                              \
    return status;                                                                                 \
  }                                                                                                \
                                                                                                   \
  int bench_##size(session *s, script *in) {                                                       \
    terminal t;                                                                                    \
    set_up(&t, in);                                                                                \
    pace_status status = in->is_prepared ? api##_start_prepared(&s->context.size, &t.options)      \
                                         : api##_start(&s->context.size, sizeof(api), &t.options); \
    if (status == PACE_OK) {                                                                       \
      while (goes_on(&t, status = api##_step(&s->context.size, &t.message))) {                     \
      }                                                                                            \
    }                                                                                              \
    return status ? status : api##_finish(&s->context.size, &s->channel, sizeof s->channel, NULL); \
  }

BENCH_HANDSHAKE(small, pace_handshake)
BENCH_HANDSHAKE(large, pace_large_handshake)

int bench_bac(session *s, script *in) {
  terminal t;
  set_up(&t, in);
  pace_status status = pace_bac_start(&s->context.bac, sizeof(pace_bac), &t.options);
  if (status == PACE_OK) {
    while (goes_on(&t, status = pace_bac_step(&s->context.bac, &t.message))) {
    }
  }
  return status ? status : pace_bac_finish(&s->context.bac, &s->channel, sizeof s->channel);
}
