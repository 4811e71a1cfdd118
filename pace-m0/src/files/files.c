/* The public functions: they carry a job's commands through the channel, and collect the answers.
 * From the top: GET RESPONSE, the channel if there is one, and GET RESPONSE again. */
#include "files/job.h"
#include "files/status_words.h"
#include "pace_files.h"

enum { TAG = 0x46494C45, MAX_FETCHES = 16 };
enum { STOPPED, FINISHED, COMPOSING, PROTECTING, WAITING, OPENING, JUDGING };
enum { UNDECIDED, PLAIN, PROTECTED };

typedef struct {
  uint32_t tag;
  pace_collector collector;
  uint8_t phase;
  uint8_t protection;
  uint8_t may_resend;
  uint8_t fetches;
  pace_job job;
} files;

PACE_STATIC_ASSERT(files_fit, sizeof(files) <= sizeof(pace_files));

static pace_status check(const pace_files *context) {
  if (context == NULL) {
    return PACE_E_ARGUMENT;
  }
  return ((const files *)context)->tag == TAG ? PACE_OK : PACE_E_STATE;
}

static void start_over(files *f) {
  f->collector.opaque = 0;
  f->phase = COMPOSING;
  f->may_resend = 1;
}

static pace_status begin(pace_files *context, pace_job_kind kind, uint16_t file_id, uint32_t offset,
                         uint32_t length) {
  files *f = (files *)context;
  pace_status status = check(context);
  if (status == PACE_OK) {
    pace_job_begin(&f->job, kind, file_id, offset, length);
    start_over(f);
    f->protection = UNDECIDED;
  }
  return status;
}

pace_status pace_files_start(pace_files *context, size_t size) {
  if (context == NULL) {
    return PACE_E_ARGUMENT;
  }
  if (size != sizeof *context) {
    return PACE_E_CONTEXT_SIZE;
  }
  pace_wipe(context, size);
  ((files *)context)->tag = TAG;
  return PACE_OK;
}

pace_status pace_files_find_suite(pace_files *context, unsigned extras) {
  if ((extras & ~(unsigned)(PACE_INTEGRATED_MAPPING | PACE_LARGE_CURVES)) != 0) {
    return PACE_E_ARGUMENT;
  }
  pace_status status = begin(context, PACE_FIND_SUITE, 0, 0, UINT32_MAX);
  if (status == PACE_OK) {
    ((files *)context)->job.scanner.choice.extras = (uint8_t)extras;
  }
  return status;
}

pace_status pace_files_select(pace_files *context, const void *application, size_t length) {
  int is_id = length <= PACE_MAX_APPLICATION_ID && (application != NULL || length == 0);
  pace_status status = is_id ? check(context) : PACE_E_ARGUMENT;
  if (status != PACE_OK) {
    return status;
  }
  pace_job *job = &((files *)context)->job;
  pace_move(job->application, application, length);
  job->application_length = (uint8_t)length;
  job->is_astray = 1;
  return begin(context, PACE_SELECT, 0, 0, 0);
}

pace_status pace_files_read(pace_files *context, uint16_t file_id) {
  return begin(context, PACE_READ, file_id, 0, UINT32_MAX);
}

pace_status pace_files_read_raw(pace_files *context, uint16_t file_id, uint32_t offset,
                                uint32_t length) {
  return begin(context, PACE_READ_RAW, file_id, offset, length);
}

pace_status pace_files_resume(pace_files *context) {
  files *f = (files *)context;
  pace_status status = check(context);
  if (status != PACE_OK || f->phase == FINISHED || f->job.kind == PACE_NO_JOB) {
    return status != PACE_OK ? status : PACE_E_STATE;
  }
  pace_job_resume(&f->job);
  start_over(f);
  return PACE_OK;
}

pace_status pace_files_suite(const pace_files *context, pace_suite *suite) {
  const files *f = (const files *)context;
  pace_status status = suite != NULL ? check(context) : PACE_E_ARGUMENT;
  if (status != PACE_OK || f->phase != FINISHED || f->job.kind != PACE_FIND_SUITE) {
    return status != PACE_OK ? status : PACE_E_STATE;
  }
  return pace_scan_result(&f->job.scanner, suite);
}

static pace_status send(files *f) {
  f->phase = f->protection == PROTECTED ? PROTECTING : WAITING;
  return f->protection == PROTECTED ? PACE_AGAIN : PACE_SEND;
}

static pace_status judge(files *f, pace_message *message) {
  if (message->length < 2) {
    return PACE_E_ARGUMENT;
  }
  unsigned word = pace_status_word(message);
  /* 61xx under the protection. If data came with it, the next read goes on from there. */
  if (sw_has_more(word) && message->length == 2) {
    unsigned named = sw_named_length(word);
    unsigned most = pace_job_most_read(message);
    pace_store_be32(message->bytes, 0x00C00000);
    message->bytes[4] = (uint8_t)(named < most ? named : most);
    message->length = 5;
    return f->fetches++ < MAX_FETCHES ? send(f) : PACE_E_MALFORMED;
  }
  /* A card that is still in an abandoned chain or session refuses one command to get out of it. */
  int resends = f->may_resend && (word == SW_CHAIN_UNFINISHED || word == SW_PROTECTION_MISSING ||
                                  word == SW_PROTECTION_WRONG);
  f->may_resend = 0;
  f->phase = COMPOSING;
  return resends ? PACE_AGAIN : pace_job_take_answer(&f->job, message);
}

static pace_status advance(files *f, pace_channel *channel, pace_message *message) {
  if (f->phase == COMPOSING && pace_job_is_done(&f->job)) {
    f->phase = FINISHED;
    return PACE_OK;
  }
  if (f->phase == COMPOSING) {
    f->fetches = 0;
    pace_job_write_command(&f->job, message);
    return send(f);
  }
  if (f->phase == JUDGING) {
    return judge(f, message);
  }
  pace_status status = f->phase == WAITING ? pace_collect_response(&f->collector, message)
                                           : pace_channel_step(channel, message);
  if (f->phase == PROTECTING) {
    f->phase = status == PACE_SEND ? WAITING : PROTECTING;
    return status == PACE_OK ? PACE_E_STATE : status;
  }
  if (status == PACE_OK) {
    f->phase = f->phase == WAITING && f->protection == PROTECTED ? OPENING : JUDGING;
    return PACE_AGAIN;
  }
  if (status == PACE_E_SESSION_LOST) {
    pace_job_take_hint(&f->job, message);
  }
  return status;
}

pace_status pace_files_step(pace_files *context, pace_channel *channel, pace_message *message) {
  files *f = (files *)context;
  pace_status status = check(context);
  if (status != PACE_OK || f->phase <= FINISHED) {
    return status != PACE_OK ? status : PACE_E_STATE;
  }
  uint8_t protection = channel != NULL ? PROTECTED : PLAIN;
  if (f->protection == UNDECIDED) {
    f->protection = protection;
  }
  if (message == NULL || message->bytes == NULL || message->length > message->capacity ||
      protection != f->protection) {
    status = PACE_E_ARGUMENT;
  } else if (message->capacity < PACE_FILES_CAPACITY) {
    status = PACE_E_BUFFER_TOO_SMALL;
  } else {
    status = advance(f, channel, message);
  }
  if (status < 0) {
    /* Without its answer, a protected command leaves the two counters apart. */
    if (f->phase >= PROTECTING && f->phase <= OPENING) {
      pace_wipe(channel, sizeof *channel);
    }
    /* A broken exchange can be made again. What the card has said stands. */
    if (f->phase == COMPOSING) {
      f->job.kind = PACE_NO_JOB;
    }
    f->phase = STOPPED;
  }
  return status;
}
