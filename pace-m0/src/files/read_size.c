#include "files/read_size.h"

#include "common/bytes.h"
#include "files/status_words.h"

/* A card cannot keep us guessing with 6Cxx: halving alone is through in 12 steps. */
enum { MAX_ATTEMPTS = 16 };
/* Holds the tag and length of a file of up to 64 KB. */
enum { HEADER_BYTES = 4 };

static uint32_t smaller_of(uint32_t a, uint32_t b) { return a < b ? a : b; }

/* Limits seen on real cards. Below these, a refused size is halved. */
static unsigned next_below(unsigned le) {
  return le > 192 ? 192 : le > 160 ? 160 : le > 128 ? 128 : le / 2;
}

void pace_size_open_file(pace_read_size *s) {
  uint8_t limit = s->card_limit;
  pace_wipe(s, sizeof *s);
  s->card_limit = limit != 0 ? limit : PACE_MAX_READ;
}

void pace_size_choose(pace_read_size *s, uint32_t offset, uint32_t wanted, unsigned least,
                      unsigned most) {
  uint32_t le = s->le;
  if (le == 0) {
    s->attempts = 0;
    le = smaller_of(s->card_limit, wanted);
    /* A file that ends inside the refused range explains the refusal by itself. */
    if (s->refused_end != 0 && wanted >= s->refused_end - offset) {
      le = smaller_of(le, s->lower);
    }
  }
  s->le = (uint8_t)smaller_of(le < least ? least : le, most);
}

/* A length that the card names is a hint: it may allow far more. */
static unsigned after_refusal(pace_read_size *s, uint32_t offset, unsigned named) {
  unsigned lower = s->le <= s->longest ? s->le / 2U : next_below(s->le);
  s->refused_end = offset + s->le;
  s->lower = (uint8_t)(lower > named ? lower : named);
  if (named > 0) {
    return named;
  }
  if (s->has_probed) {
    return s->lower;
  }
  /* One small read shows whether the file has ended or, at its start, how long it is. */
  s->has_probed = 1;
  return offset == 0 ? smaller_of(HEADER_BYTES, s->lower) : 1;
}

int pace_size_retries(pace_read_size *s, uint32_t offset, unsigned word, unsigned least,
                      unsigned most) {
  unsigned named = sw_wants_other_length(word) ? sw_named_length(word) : 0;
  int may_mean_too_long =
      named > 0 || word == SW_WRONG_LENGTH || word == SW_WRONG_OFFSET || word == SW_END_OF_FILE;
  if (!may_mean_too_long || s->attempts + 1 == MAX_ATTEMPTS) {
    return 0;
  }
  if (named > s->le && s->attempts == 0 && named <= most) {
    s->le = (uint8_t)named;
  } else if (s->le <= least) {
    return 0;
  } else {
    s->le = (uint8_t)after_refusal(s, offset, named < s->le ? named : 0);
  }
  s->attempts++;
  return 1;
}

void pace_size_note_piece(pace_read_size *s, uint32_t offset, size_t length) {
  s->le = 0;
  if (length > s->longest) {
    s->longest = (uint8_t)smaller_of((uint32_t)length, UINT8_MAX);
  }
  if (s->refused_end != 0 && offset + length >= s->refused_end) {
    s->card_limit = (uint8_t)smaller_of(s->card_limit, s->lower);
    s->refused_end = 0;
  }
}
