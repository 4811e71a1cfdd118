#include "files/job.h"

#include "files/status_words.h"
#include "pace_files.h"

/* Cards refuse either form of SELECT MF, or accept one and do not move, so both are sent. A short
 * id leaves one byte for the offset, so further on TOUCH reads a byte just to select the file. */
enum { APPLICATION, MASTER_WITH_ID, MASTER_WITHOUT_ID, SELECT_FILE, TOUCH, READ, DONE };

enum { CARD_ACCESS = 0x011C, OFFSET_OBJECT = 0x54, DATA_OBJECT = 0x53 };
/* Inside the eMRTD application, 011C is EF.CVCA. */
enum { EF_CVCA_TAG = 0x42, EF_SOD_TAG = 0x77 };
/* No B0 read may reach this offset (ICAO Doc 9303 part 10, 3.6.6). */
enum { EVEN_END = 0x8000 };
/* The wrapper 53 counts against Le. Some cards write its length longer than it needs to be. */
enum { LEAST_ODD_READ = 3, MAX_WRAPPER = 4 };
/* Around the padded data of a protected answer: 87 81 L 01, 99, 8E, and room for GET RESPONSE. */
enum { PROTECTION = 4 + 4 + 10 + 4, MAX_ANSWER_DATA = 256, MAX_CARD_ACCESS = 65536 };

#define OPEN_END UINT32_MAX

/* ---- The ways to a file ---- */

static int is_in(const pace_job *job, const char *application, size_t length) {
  return job->application_length == length && pace_equal(job->application, application, length);
}

/* The short id that can only mean this file, or 0 (ICAO Doc 9303 part 10, 3.11 and 4.6). */
static unsigned short_id_of(const pace_job *job) {
  unsigned id = job->file_id;
  if (job->kind == PACE_FIND_SUITE || job->application_length == 0) {
    return id >= 0x011B && id <= 0x011D ? id & 0xFF : 0;
  }
  int is_document = is_in(job, PACE_EMRTD_APPLICATION, PACE_EMRTD_APPLICATION_LENGTH) ||
                    is_in(job, "\xE8\x07\x04\x00\x7F\x00\x07\x03\x02", 9);
  return is_document && id > 0x0100 && id <= 0x011E ? id & 0xFF : 0;
}

static void go_to_file(pace_job *job) {
  job->is_open = 0;
  job->stage = !job->by_short_id ? SELECT_FILE : job->offset > 0 ? TOUCH : READ;
}

static void go(pace_job *job) {
  job->first_refusal = 0;
  job->has_moved = 0;
  if (job->is_astray && job->kind != PACE_FIND_SUITE) {
    job->stage = job->application_length > 0 ? APPLICATION : MASTER_WITH_ID;
  } else {
    go_to_file(job);
  }
}

void pace_job_begin(pace_job *job, pace_job_kind kind, uint16_t file_id, uint32_t offset,
                    uint32_t length) {
  pace_wipe(&job->kind, sizeof *job - offsetof(pace_job, kind));
  pace_size_open_file(&job->size);
  job->kind = (uint8_t)kind;
  job->file_id = kind == PACE_FIND_SUITE ? CARD_ACCESS : file_id;
  job->offset = offset;
  job->end = length < OPEN_END - offset ? offset + length : OPEN_END;
  go(job);
  if (kind == PACE_READ_RAW && job->end == offset) {
    job->stage = DONE;
  }
}

void pace_job_resume(pace_job *job) {
  job->is_astray = 1;
  if (job->kind == PACE_FIND_SUITE) {
    uint8_t extras = job->scanner.choice.extras;
    pace_job_begin(job, PACE_FIND_SUITE, 0, 0, OPEN_END);
    job->scanner.choice.extras = extras;
  } else if (job->stage != DONE) {
    go(job);
  }
}

int pace_job_is_done(const pace_job *job) { return job->stage == DONE; }

static pace_status refusal(pace_message *message, unsigned word) {
  message->bytes[0] = (uint8_t)(word >> 8);
  message->bytes[1] = (uint8_t)word;
  message->length = 2;
  if (word == SW_NOT_FOUND) {
    return PACE_E_NOT_FOUND;
  }
  return word == SW_ACCESS_DENIED ? PACE_E_LOCKED : PACE_E_REFUSED;
}

/* The answers to SELECT MF prove nothing. The only test is whether EF.CardAccess can then be read,
 * by its id or by its short id. It takes five commands to show that a card has none. */
static pace_status search_on(pace_job *job, unsigned word) {
  pace_size_open_file(&job->size);
  /* After "not found" the short id waits: it is tried in the master file in any case. */
  job->by_short_id = !job->by_short_id && (job->has_moved || word != SW_NOT_FOUND);
  if (job->by_short_id) {
    go_to_file(job);
  } else if (!job->has_moved) {
    job->stage = MASTER_WITH_ID;
    job->is_astray = 1;
  } else {
    return job->met_strange_file ? PACE_E_MALFORMED : PACE_E_NO_PACE;
  }
  return PACE_AGAIN;
}

/* One way to the file has failed. */
static pace_status try_other_way(pace_job *job, pace_message *message, unsigned word) {
  if (job->kind == PACE_FIND_SUITE) {
    return search_on(job, word);
  }
  if (job->first_refusal == 0 && short_id_of(job) != 0) {
    job->first_refusal = (uint16_t)(word | (word == 0));
    job->by_short_id = !job->by_short_id;
    job->size.le = 0;
    go_to_file(job);
    return PACE_AGAIN;
  }
  int says_more = job->first_refusal == 0 || word == SW_ACCESS_DENIED;
  return refusal(message, says_more ? word : job->first_refusal);
}

/* ---- Commands ---- */

static int is_odd(const pace_job *job) { return job->offset >= EVEN_END || job->tries_odd; }

static unsigned least_read(const pace_job *job) {
  return job->offset >= EVEN_END ? LEAST_ODD_READ : 1;
}

unsigned pace_job_most_read(const pace_message *message) {
  size_t most = ((message->capacity - PROTECTION) & ~(size_t)15) - 1;
  return most < PACE_MAX_READ ? (unsigned)most : PACE_MAX_READ;
}

/* SELECT has no Le, which some cards refuse. */
static void write_select(pace_message *message, unsigned how, const uint8_t *name, size_t length) {
  pace_store_be32(message->bytes, 0x00A4000C | how << 8);
  message->bytes[4] = (uint8_t)length;
  pace_move(message->bytes + 5, name, length);
  message->length = length > 0 ? 5 + length : 4;
}

static void write_even_read(const pace_job *job, pace_message *message, uint32_t offset,
                            uint32_t le) {
  uint32_t file = job->is_open ? 0 : 0x8000 | short_id_of(job) << 8;
  pace_store_be32(message->bytes, 0x00B00000 | file | offset);
  message->bytes[4] = (uint8_t)(le < EVEN_END - offset ? le : EVEN_END - offset);
  message->length = 5;
}

static void write_odd_read(const pace_job *job, pace_message *message) {
  uint8_t offset[4];
  size_t length = 2U + (job->offset >> 16 != 0) + (job->offset >> 24 != 0);
  pace_store_be32(offset, job->offset);
  pace_store_be32(message->bytes, 0x00B10000);
  message->bytes[4] = (uint8_t)(2 + length);
  *pace_tlv_put(message->bytes + 5, OFFSET_OBJECT, offset + 4 - length, length) =
      job->size.le < LEAST_ODD_READ ? LEAST_ODD_READ : job->size.le;
  message->length = 8 + length;
}

static void write_read(pace_job *job, pace_message *message) {
  uint32_t wanted = job->end - job->offset;
  if (job->offset >= EVEN_END && wanted < OPEN_END - MAX_WRAPPER) {
    wanted += MAX_WRAPPER;
  }
  pace_size_choose(&job->size, job->offset, wanted, least_read(job), pace_job_most_read(message));
  if (is_odd(job)) {
    write_odd_read(job, message);
  } else {
    write_even_read(job, message, job->offset, job->size.le);
  }
}

void pace_job_write_command(pace_job *job, pace_message *message) {
  uint8_t id[2] = {(uint8_t)(job->file_id >> 8), (uint8_t)job->file_id};
  if (job->stage == APPLICATION) {
    write_select(message, 4, job->application, job->application_length);
  } else if (job->stage == SELECT_FILE) {
    write_select(message, 2, id, sizeof id);
  } else if (job->stage == TOUCH) {
    write_even_read(job, message, 0, 1);
  } else if (job->stage == READ) {
    write_read(job, message);
  } else {
    write_select(message, 0, (const uint8_t *)"\x3F", job->stage == MASTER_WITH_ID ? 2 : 0);
  }
}

/* ---- Answers ---- */

static int is_success(unsigned word) { return word == PACE_SW_OK || sw_has_more(word); }

static pace_status take_selection(pace_job *job, pace_message *message, unsigned word) {
  if (job->stage == MASTER_WITH_ID) {
    job->has_moved = (uint8_t)is_success(word);
    job->stage = MASTER_WITHOUT_ID;
    return PACE_AGAIN;
  }
  if (job->kind != PACE_FIND_SUITE) {
    if (!is_success(word) && !job->has_moved) {
      return refusal(message, word);
    }
    job->is_astray = 0;
  }
  job->has_moved = 1;
  go_to_file(job);
  if (job->kind == PACE_SELECT) {
    job->stage = DONE;
  }
  return PACE_AGAIN;
}

/* 6C00 asks for 256 bytes, but to the Le of 1 that ends a descent it means "none". */
static int means_end(unsigned word) {
  return word == PACE_SW_OK || word == SW_END_OF_FILE || word == SW_WRONG_OFFSET || word == 0x6C00;
}

static int retries(pace_job *job, const pace_message *message, unsigned word) {
  return pace_size_retries(&job->size, job->offset, word, least_read(job),
                           pace_job_most_read(message));
}

/* A card that adds offset and length in 16 signed bits cannot reach the last byte with B0. */
static int may_need_odd(const pace_job *job) {
  return !is_odd(job) && job->size.le >= EVEN_END - job->offset;
}

static pace_status take_nothing(pace_job *job, pace_message *message, unsigned word) {
  if (may_need_odd(job)) {
    job->tries_odd = 1;
    job->even_refusal = (uint16_t)word;
    return PACE_AGAIN;
  }
  word = job->tries_odd ? job->even_refusal : word;
  job->tries_odd = 0;
  if (retries(job, message, word)) {
    return PACE_AGAIN;
  }
  if (!job->is_open || (job->kind == PACE_FIND_SUITE && job->offset == 0)) {
    return try_other_way(job, message, job->is_open ? 0 : word);
  }
  if (!means_end(word)) {
    return refusal(message, word);
  }
  if (job->kind == PACE_READ_RAW) {
    job->stage = DONE;
    return PACE_AGAIN;
  }
  if (job->kind == PACE_FIND_SUITE) {
    return PACE_E_MALFORMED;
  }
  return job->offset == 0 ? PACE_E_FILE_BLANK : PACE_E_FILE_CUT_SHORT;
}

/* Leaves the value of 53. With 61xx it may be unfinished, and the next read fetches the rest. */
static int unwrap(pace_span *piece, unsigned word) {
  pace_header header;
  pace_status status = PACE_AGAIN;
  pace_wipe(&header, sizeof header);
  for (; status == PACE_AGAIN && piece->length > 0; piece->length--) {
    status = pace_header_take(&header, *piece->bytes++);
  }
  return status == PACE_OK && header.tag == DATA_OBJECT &&
         (header.length == piece->length || (header.length > piece->length && sw_has_more(word)));
}

/* Sets the job's end, once the pieces so far hold the object's header. */
static pace_status learn_length(pace_job *job, const pace_span *piece) {
  if (job->offset == 0 && pace_is_blank(piece->bytes[0])) {
    return PACE_E_FILE_BLANK;
  }
  for (size_t i = 0; i < piece->length && job->end == OPEN_END; i++) {
    pace_status status = pace_header_take(&job->header, piece->bytes[i]);
    if (status == PACE_OK) {
      job->end = job->header.size + job->header.length;
    } else if (status != PACE_AGAIN) {
      return status;
    }
  }
  int is_endless = job->kind == PACE_FIND_SUITE && job->header.length > MAX_CARD_ACCESS;
  return is_endless ? PACE_E_MALFORMED : PACE_OK;
}

static pace_status take_piece(pace_job *job, pace_message *message, pace_span *piece,
                              unsigned word) {
  uint8_t first = piece->bytes[0];
  if (job->kind == PACE_FIND_SUITE && job->offset == 0 && !pace_opens_card_access(first)) {
    job->met_strange_file |= !pace_is_blank(first) && first != EF_CVCA_TAG && first != EF_SOD_TAG;
    return search_on(job, word);
  }
  job->is_open = 1;
  job->tries_odd = 0;
  pace_size_note_piece(&job->size, job->offset, piece->length);
  pace_status status = job->kind == PACE_READ_RAW ? PACE_OK : learn_length(job, piece);
  if (status != PACE_OK) {
    return status;
  }
  size_t left = job->end - job->offset;
  message->length = piece->length < left ? piece->length : left;
  pace_move(message->bytes, piece->bytes, message->length);
  job->offset += (uint32_t)message->length;
  if (job->offset == job->end || (job->kind == PACE_READ_RAW && word == SW_END_OF_FILE)) {
    job->stage = DONE;
  }
  if (job->kind != PACE_FIND_SUITE) {
    return PACE_DATA;
  }
  for (size_t i = 0; i < message->length; i++) {
    pace_scan(&job->scanner, message->bytes[i]);
  }
  pace_suite suite;
  status = job->stage == DONE ? pace_scan_result(&job->scanner, &suite) : PACE_OK;
  return status == PACE_OK ? PACE_AGAIN : status;
}

pace_status pace_job_take_answer(pace_job *job, pace_message *message) {
  unsigned word = pace_status_word(message);
  if (job->stage < SELECT_FILE) {
    return take_selection(job, message, word);
  }
  /* Data count only with a status that vouches for them: 6281, for one, says "corrupted". */
  int is_sound = is_success(word) || word == SW_END_OF_FILE;
  pace_span piece = {message->bytes, is_sound ? message->length - 2 : 0};
  if (job->stage != READ) {
    if (job->stage == TOUCH ? piece.length == 0 : !is_success(word)) {
      return try_other_way(job, message, word);
    }
    job->is_open = 1;
    job->stage = READ;
    return PACE_AGAIN;
  }
  if (piece.length > MAX_ANSWER_DATA ||
      (piece.length > 0 && is_odd(job) && !unwrap(&piece, word))) {
    return PACE_E_MALFORMED;
  }
  return piece.length > 0 ? take_piece(job, message, &piece, word)
                          : take_nothing(job, message, word);
}

void pace_job_take_hint(pace_job *job, const pace_message *message) {
  unsigned word = pace_status_word(message);
  if (job->stage == SELECT_FILE) {
    job->by_short_id = short_id_of(job) != 0;
  } else if (job->stage == READ && may_need_odd(job)) {
    job->tries_odd = 1;
    job->even_refusal = SW_WRONG_LENGTH;
  } else if (job->stage == READ && retries(job, message, word)) {
    job->tries_odd = 0;
  } else if (job->stage >= TOUCH && !job->is_open) {
    job->by_short_id = 0;
  }
}
