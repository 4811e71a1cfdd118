/* The file layer. */
#include "agent.h"
#include "common/bytes.h"

static uint32_t long_number(const agent *a, int index) {
  return pace_load_be32(a->arguments[index].bytes);
}

static pace_status start(agent *a) {
  return pace_files_start(&a->files, sizeof a->files - agent_number(a, 0));
}

static pace_status find_suite(agent *a) {
  return pace_files_find_suite(&a->files, (unsigned)agent_number(a, 0));
}

static pace_status suite(agent *a) {
  return pace_files_suite(&a->files, agent_reply(a, sizeof(pace_suite)));
}

static pace_status select_application(agent *a) {
  return pace_files_select(&a->files, a->arguments[0].bytes, a->arguments[0].length);
}

static pace_status read_object(agent *a) {
  return pace_files_read(&a->files, (uint16_t)agent_number(a, 0));
}

static pace_status read_raw(agent *a) {
  return pace_files_read_raw(&a->files, (uint16_t)agent_number(a, 0), long_number(a, 1),
                             long_number(a, 2));
}

static pace_status resume(agent *a) { return pace_files_resume(&a->files); }

/* The whole buffer, the message's length, and whether to use the channel. The reply is the buffer
 * and the new length. */
static pace_status step(agent *a) {
  pace_message message = {a->arguments[0].bytes, a->arguments[0].length, agent_number(a, 1)};
  pace_status status = PACE_AGAIN;
  while (status == PACE_AGAIN) {
    status = pace_files_step(&a->files, agent_number(a, 2) ? &a->channel : NULL, &message);
  }
  uint8_t *reply = agent_reply(a, message.capacity + 4);
  pace_move(reply, message.bytes, message.capacity);
  pace_store_be32(reply + message.capacity, (uint32_t)message.length);
  return status;
}

const operation file_operations[] = {
    {"files_start", start},
    {"files_find_suite", find_suite},
    {"files_suite", suite},
    {"files_select", select_application},
    {"files_read", read_object},
    {"files_read_raw", read_raw},
    {"files_resume", resume},
    {"files_step", step},
    {NULL, NULL},
};
