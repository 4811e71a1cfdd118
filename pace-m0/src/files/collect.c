/* GET RESPONSE (ISO/IEC 7816-4, 5.3.4), within the caller's one buffer. */
#include "eid/tlv.h"
#include "files/status_words.h"
#include "pace_files.h"

/* The window bounds a step's work and, as nearly every round must bring data, the rounds. */
enum { MAX_WINDOW = 1024, MAX_EMPTY_ROUNDS = 16, COMMAND_BYTES = 5 };

typedef struct {
  uint16_t parked; /* The bytes that wait at the window's end. */
  uint8_t empty_rounds;
  uint8_t has_asked;
} collector;

PACE_STATIC_ASSERT(collector_fits, sizeof(collector) <= sizeof(pace_collector));

static void reverse(uint8_t *first, uint8_t *end) {
  while (end - first > 1) {
    uint8_t byte = *first;
    *first++ = *--end;
    *end = byte;
  }
}

/* The first `count` bytes become the last. */
static void rotate(uint8_t *bytes, size_t window, size_t count) {
  reverse(bytes, bytes + count);
  reverse(bytes + count, bytes + window);
  reverse(bytes, bytes + window);
}

static pace_status collect(collector *c, pace_message *message) {
  if (message->length < 2) {
    return PACE_E_MALFORMED;
  }
  size_t window = message->capacity < MAX_WINDOW ? message->capacity : MAX_WINDOW;
  size_t part = message->length - 2;
  unsigned word = pace_status_word(message);
  /* With data, 6Cxx is the first command's status, repeated outside its protection. */
  int goes_on = sw_has_more(word) || (c->has_asked && part == 0 && sw_wants_other_length(word));
  if (!goes_on && !c->has_asked) {
    return PACE_OK;
  }
  size_t total = c->parked + part;
  if (total + (goes_on ? COMMAND_BYTES : 2) > window) {
    return PACE_E_BUFFER_TOO_SMALL;
  }
  rotate(message->bytes, window, window - c->parked);
  if (!goes_on) {
    message->length = total + 2;
    return PACE_OK;
  }
  c->empty_rounds = part == 0 ? (uint8_t)(c->empty_rounds + 1) : 0;
  if (c->empty_rounds > MAX_EMPTY_ROUNDS) {
    return PACE_E_MALFORMED;
  }
  rotate(message->bytes, window, total);
  c->parked = (uint16_t)total;
  c->has_asked = 1;
  size_t room = window - total - 2;
  size_t named = sw_named_length(word);
  if (named > room && sw_wants_other_length(word)) {
    return PACE_E_BUFFER_TOO_SMALL;
  }
  pace_store_be32(message->bytes, 0x00C00000);
  message->bytes[4] = (uint8_t)(named < room ? named : room);
  message->length = COMMAND_BYTES;
  return PACE_SEND;
}

pace_status pace_collect_response(pace_collector *context, pace_message *message) {
  if (context == NULL || message == NULL || message->bytes == NULL ||
      message->length > message->capacity) {
    return PACE_E_ARGUMENT;
  }
  pace_status status = collect((collector *)context, message);
  if (status != PACE_SEND) {
    context->opaque = 0;
  }
  return status;
}
