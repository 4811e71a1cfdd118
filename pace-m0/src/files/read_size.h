/* How much one READ BINARY asks for. It does no I/O.
 *
 * A card refuses a read above its limit just as one that passes the end of the file. So a refusal
 * lowers the size for this file alone, until the file has delivered every byte of the refused
 * range. Only that proves a limit, which then holds for all files. */
#ifndef PACE_READ_SIZE_H
#define PACE_READ_SIZE_H

#include "pace.h"

/* What a short response holds under AES secure messaging. */
enum { PACE_MAX_READ = 223 };

typedef struct {
  uint32_t
      refused_end; /* Where the last refused read would have ended, or 0 if none is in doubt. */
  uint8_t card_limit;
  uint8_t le;      /* Of the attempt under way, or 0 between two pieces. */
  uint8_t lower;   /* The size to try after the last refusal. */
  uint8_t longest; /* Of this file's pieces. */
  uint8_t attempts;
  uint8_t has_probed;
} pace_read_size;

/* Forgets all but the card's limit. */
void pace_size_open_file(pace_read_size *size);

/* Sets `le`, unless a refusal has set it. It is at least `least`, and at most `most`. */
void pace_size_choose(pace_read_size *size, uint32_t offset, uint32_t wanted, unsigned least,
                      unsigned most);

/* Whether a read that brought no data is worth another attempt. If so, it sets `le`. */
int pace_size_retries(pace_read_size *size, uint32_t offset, unsigned status_word, unsigned least,
                      unsigned most);

void pace_size_note_piece(pace_read_size *size, uint32_t offset, size_t length);

#endif
