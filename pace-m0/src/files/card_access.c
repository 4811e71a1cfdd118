#include "files/card_access.h"

enum { SEQUENCE = 0x30, SET = 0x31, WRAPPER = 0x53 };
enum { OUTSIDE, IN_WRAPPER, BETWEEN_ENTRIES, IN_ENTRY, ENDED, DAMAGED };

int pace_opens_card_access(uint8_t first_byte) {
  return first_byte == SET || first_byte == SEQUENCE || first_byte == WRAPPER;
}

/* Where a whole header leads. */
static uint8_t enter(pace_scanner *s) {
  const pace_header *h = &s->header;
  if (s->place != OUTSIDE && h->length > s->left) {
    return DAMAGED;
  }
  if (s->place == BETWEEN_ENTRIES) {
    s->kept = 0;
    return IN_ENTRY;
  }
  s->left = h->length;
  if (h->tag == WRAPPER) {
    return s->place == OUTSIDE ? IN_WRAPPER : DAMAGED;
  }
  return pace_opens_card_access(h->tag) ? BETWEEN_ENTRIES : DAMAGED;
}

static void scan_header(pace_scanner *s, uint8_t byte) {
  if (s->header.size == 0 && pace_is_blank(byte)) {
    return; /* Padding between objects. */
  }
  pace_status status = pace_header_take(&s->header, byte);
  if (status != PACE_AGAIN) {
    s->place = status == PACE_OK ? enter(s) : DAMAGED;
    if (s->place != IN_ENTRY) {
      pace_wipe(&s->header, sizeof s->header);
    }
  }
}

void pace_scan(pace_scanner *s, uint8_t byte) {
  if (s->place >= ENDED) {
    return;
  }
  s->left -= s->place != OUTSIDE;
  if (s->place == IN_ENTRY) {
    s->header.length--;
    if (s->kept < sizeof s->entry) {
      s->entry[s->kept++] = byte;
    }
  } else {
    scan_header(s, byte);
  }
  if (s->place == IN_ENTRY && s->header.length == 0) {
    if (s->header.tag == SEQUENCE) {
      pace_span fields = {s->entry, s->kept};
      pace_choice_consider(&s->choice, &fields);
    }
    pace_wipe(&s->header, sizeof s->header);
    s->place = BETWEEN_ENTRIES;
  }
  if (s->place != OUTSIDE && s->place < ENDED && s->left == 0) {
    s->place = s->place == BETWEEN_ENTRIES && s->header.size == 0 ? ENDED : DAMAGED;
  }
}

pace_status pace_scan_result(const pace_scanner *s, pace_suite *suite) {
  return pace_choice_result(&s->choice, s->place != ENDED, suite);
}
