#include "agent.h"

#include "board.h"
#include "common/bytes.h"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(address, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(address, size) ((void)0)
#endif

enum { GAP = 32, UNKNOWN_OPERATION = -128 };

static const operation *const operation_lists[] = {
    eid_operations, file_operations, arithmetic_operations, arithmetic_384_operations};

void *agent_allocate(agent *a, size_t size) {
  uint8_t *memory = (uint8_t *)a->arena + a->used + GAP;
  a->used += GAP + (size + 7) / 8 * 8;
  if (a->used + GAP > sizeof a->arena) {
    __builtin_trap();
  }
  ASAN_UNPOISON_MEMORY_REGION(memory, size);
  pace_wipe(memory, size);
  return memory;
}

void *agent_reply(agent *a, size_t size) {
  a->reply.length = size;
  a->reply.bytes = agent_allocate(a, size);
  return a->reply.bytes;
}

size_t agent_number(const agent *a, int index) {
  size_t number = 0;
  for (size_t i = 0; i < a->arguments[index].length; i++) {
    number = number << 8 | a->arguments[index].bytes[i];
  }
  return number;
}

int agent_random(void *state, uint8_t *out, size_t length) {
  field *source = state;
  if (length > source->length) {
    return 1;
  }
  pace_move(out, source->bytes, length);
  source->bytes += length;
  source->length -= length;
  return 0;
}

static void read_field(agent *a, field *f) {
  uint8_t length[2];
  board_read(length, 2);
  f->length = (size_t)length[0] << 8 | length[1];
  f->bytes = agent_allocate(a, f->length);
  board_read(f->bytes, f->length);
}

static int is_named(const char *name, const field *wanted) {
  size_t i = 0;
  while (i < wanted->length && name[i] == (char)wanted->bytes[i]) {
    i++;
  }
  return i == wanted->length && name[i] == '\0';
}

static pace_status dispatch(agent *a, const field *name) {
  for (size_t i = 0; i < PACE_COUNT(operation_lists); i++) {
    for (const operation *o = operation_lists[i]; o->name != NULL; o++) {
      if (is_named(o->name, name)) {
        return o->run(a);
      }
    }
  }
  return UNKNOWN_OPERATION;
}

/* A count of 0 ends it. */
int board_main(void) {
  agent a;
  pace_wipe(&a, sizeof a);
  for (;;) {
    uint8_t count;
    field name;
    board_read(&count, 1);
    if (count == 0 || count > 1 + MAX_ARGUMENTS) {
      return count;
    }
    a.used = a.reply.length = 0;
    ASAN_POISON_MEMORY_REGION(a.arena, sizeof a.arena);
    read_field(&a, &name);
    for (int i = 0; i < count - 1; i++) {
      read_field(&a, &a.arguments[i]);
    }
    uint8_t header[3];
    header[0] = (uint8_t)dispatch(&a, &name);
    header[1] = (uint8_t)(a.reply.length >> 8);
    header[2] = (uint8_t)a.reply.length;
    board_write(header, sizeof header);
    board_write(a.reply.bytes, a.reply.length);
  }
}
