/* An example: finds a card's suite, runs PACE or BAC, and streams one file through 255 bytes.
 *
 * The card is at the other end of the serial line. An APDU travels after a two-byte length. */
#include "read_card.h"

#include "board.h"

/* Without the 384-bit curves, the handshake's context is 768 bytes smaller. */
#ifndef READ_CARD_WITHOUT_LARGE_CURVES
#define EXTRAS (PACE_INTEGRATED_MAPPING | PACE_LARGE_CURVES)
#define HANDSHAKE(name) pace_large_handshake##name
#else
#define EXTRAS PACE_INTEGRATED_MAPPING
#define HANDSHAKE(name) pace_handshake##name
#endif

/* Some cards end the session where others refuse a read. Finding their limit takes a few. */
enum { MAX_SESSIONS = 8, BUFFER_BYTES = 255, SHORTEST_MRZ = 24 };

typedef struct {
  const read_request *request;
  pace_message message;
  pace_options options; /* Without a suite, the card gets BAC. */
  pace_files files;
  pace_channel channel;
} reader;

/* An answer that does not fit is dropped, and the library then calls it malformed. */
static void transmit(pace_message *message) {
  uint8_t frame[2] = {(uint8_t)(message->length >> 8), (uint8_t)message->length};
  board_write(frame, 2);
  board_write(message->bytes, message->length);
  board_read(frame, 2);
  size_t length = (size_t)frame[0] << 8 | frame[1];
  message->length = length <= message->capacity ? length : 0;
  board_read(message->bytes, message->length);
  for (; length > message->length; length--) {
    board_read(frame, 1);
  }
}

static pace_status transmit_and_collect(pace_message *message) {
  pace_collector collector = {0};
  pace_status status;
  do {
    transmit(message);
  } while ((status = pace_collect_response(&collector, message)) == PACE_SEND);
  return status;
}

/* Runs the job that has just been named, with this status. A device on a power budget would sleep
 * between two steps. */
static pace_status run_job(reader *r, pace_channel *channel, pace_status status) {
  while (status >= 0 && (status = pace_files_step(&r->files, channel, &r->message)) > 0) {
    if (status == PACE_SEND) {
      transmit(&r->message);
    } else if (status == PACE_DATA) {
      r->request->consume(r->request->state, r->message.bytes, r->message.length);
    }
  }
  return status;
}

/* The handshake's context is needed only in here. */
static pace_status run_pace(reader *r) {
  HANDSHAKE() handshake;
  pace_status status = HANDSHAKE(_start)(&handshake, sizeof handshake, &r->options);
  while (status >= 0 && (status = HANDSHAKE(_step)(&handshake, &r->message)) > 0) {
    if (status == PACE_SEND) {
      status = transmit_and_collect(&r->message);
    }
  }
  if (status == PACE_OK) {
    status = HANDSHAKE(_finish)(&handshake, &r->channel, sizeof r->channel, NULL);
  }
  pace_wipe(&handshake, sizeof handshake);
  return status;
}

static pace_status run_bac(reader *r) {
  pace_bac bac;
  pace_status status = pace_bac_start(&bac, sizeof bac, &r->options);
  while (status >= 0 && (status = pace_bac_step(&bac, &r->message)) > 0) {
    if (status == PACE_SEND) {
      status = transmit_and_collect(&r->message);
    }
  }
  if (status == PACE_OK) {
    status = pace_bac_finish(&bac, &r->channel, sizeof r->channel);
  }
  pace_wipe(&bac, sizeof bac);
  return status;
}

static pace_status open_channel(reader *r) {
  return r->options.suite.cipher != 0 ? run_pace(r) : run_bac(r);
}

static pace_status select_application(reader *r) {
  return pace_files_select(&r->files, PACE_EMRTD_APPLICATION, PACE_EMRTD_APPLICATION_LENGTH);
}

static pace_status find_suite(reader *r) {
  pace_status status = run_job(r, NULL, pace_files_find_suite(&r->files, EXTRAS));
  if (status == PACE_E_NO_PACE && r->options.password_reference == PACE_MRZ) {
    /* BAC runs inside the application. Some cards start there, and refuse this. */
    (void)run_job(r, NULL, select_application(r));
    return PACE_OK;
  }
  return status == PACE_OK ? pace_files_suite(&r->files, &r->options.suite) : status;
}

/* Runs a job in the channel, and in new ones if the card ends that. A CAN and an MRZ have no tries
 * to spend: never do this with a PIN. */
static pace_status run_protected_job(reader *r, pace_status status) {
  status = run_job(r, &r->channel, status);
  for (int sessions = 1; status == PACE_E_SESSION_LOST && sessions < MAX_SESSIONS; sessions++) {
    status = open_channel(r);
    if (status == PACE_OK) {
      status = run_job(r, &r->channel, pace_files_resume(&r->files));
    }
  }
  return status;
}

pace_status read_card(const read_request *request) {
  uint8_t buffer[BUFFER_BYTES];
  reader r;
  pace_wipe(&r, sizeof r);
  r.request = request;
  r.message.bytes = buffer;
  r.message.capacity = sizeof buffer;
  r.options.password_reference = request->password_length < SHORTEST_MRZ ? PACE_CAN : PACE_MRZ;
  r.options.password = (const uint8_t *)request->password;
  r.options.password_length = request->password_length;
  r.options.random = board_random;
  pace_status status = pace_files_start(&r.files, sizeof r.files);
  if (status == PACE_OK) {
    status = find_suite(&r);
  }
  if (status == PACE_OK) {
    status = open_channel(&r);
  }
  if (status == PACE_OK) {
    status = run_protected_job(&r, select_application(&r));
  }
  if (status == PACE_OK) {
    status = run_protected_job(&r, pace_files_read(&r.files, request->file_id));
  }
  pace_wipe(&r.channel, sizeof r.channel);
  pace_wipe(buffer, sizeof buffer);
  return status;
}
