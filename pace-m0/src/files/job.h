/* The file layer's state machine: an answer in, the next command out. files.c carries both. */
#ifndef PACE_JOB_H
#define PACE_JOB_H

#include "eid/tlv.h"
#include "files/card_access.h"
#include "files/read_size.h"

enum { PACE_MAX_APPLICATION_ID = 16 };

typedef enum { PACE_NO_JOB, PACE_FIND_SUITE, PACE_SELECT, PACE_READ, PACE_READ_RAW } pace_job_kind;

typedef struct {
  /* Of the card */
  uint8_t application[PACE_MAX_APPLICATION_ID];
  uint8_t application_length; /* 0 for the master file. */
  uint8_t is_astray;          /* The card may be somewhere else than there. */
  pace_read_size size;

  /* Of the job */
  uint8_t kind;
  uint8_t stage;
  uint8_t has_moved;   /* Both forms of SELECT MF were sent. */
  uint8_t by_short_id; /* This way to the file is being tried, or has worked. */
  uint8_t is_open;     /* The file is the card's current one. */
  uint8_t tries_odd;   /* A B0 read just below 32 KB was refused. */
  uint8_t met_strange_file;
  uint16_t file_id;
  uint16_t first_refusal; /* Of a way to the file. */
  uint16_t even_refusal;
  uint32_t offset;
  uint32_t end;
  pace_header header;
  pace_scanner scanner;
} pace_job;

void pace_job_begin(pace_job *job, pace_job_kind kind, uint16_t file_id, uint32_t offset,
                    uint32_t length);
void pace_job_resume(pace_job *job);

/* Whether the last piece was handed out, and no command is left. */
int pace_job_is_done(const pace_job *job);

/* The most data that an answer may have, to fit the buffer with any protection. */
unsigned pace_job_most_read(const pace_message *message);

void pace_job_write_command(pace_job *job, pace_message *message);

/* Takes the answer to that command. Returns PACE_AGAIN, PACE_DATA or an error. */
pace_status pace_job_take_answer(pace_job *job, pace_message *message);

/* Takes a status word that ended the session in that answer's place. Anyone could have sent it, so
 * it changes how the job asks when it is resumed, and never what it concludes. */
void pace_job_take_hint(pace_job *job, const pace_message *message);

#endif
