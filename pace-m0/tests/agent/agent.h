/* The test agent runs library calls for the Python tests, on the host and as firmware.
 *
 * A request is a count and that many fields, of which the first names the operation. A field is a
 * two-byte length and its bytes. The reply is a signed status byte and one field. */
#ifndef AGENT_H
#define AGENT_H

#include "pace_files.h"

typedef struct {
  uint8_t *bytes;
  size_t length;
} field;

enum { MAX_ARGUMENTS = 6, ARENA_BYTES = 6144 };

typedef enum { SMALL, LARGE, BAC } context_kind;

typedef struct {
  pace_handshake handshake;
  pace_large_handshake large;
  pace_bac bac;
  context_kind kind;
  pace_channel channel;
  pace_files files;
  field arguments[MAX_ARGUMENTS];
  field reply;
  size_t used;
  uint64_t arena[ARENA_BYTES / 8];
} agent;

/* Lists of these end with a null name. */
typedef struct {
  const char *name;
  pace_status (*run)(agent *a);
} operation;

extern const operation eid_operations[];
extern const operation file_operations[];
extern const operation arithmetic_operations[];
extern const operation arithmetic_384_operations[];

/* Aligned memory that lasts for one request. AddressSanitizer guards both of its ends. */
void *agent_allocate(agent *a, size_t size);
/* The same, and it is the reply. */
void *agent_reply(agent *a, size_t size);
/* An argument as a big-endian number. */
size_t agent_number(const agent *a, int index);
/* A pace_random that uses up a field. */
int agent_random(void *state, uint8_t *out, size_t length);

#endif
