/* A card's files, through one small buffer. pace.h's conventions hold. A call names a job, and one
 * loop runs any job:
 *
 *     status = pace_files_read(&files, 0x0102);
 *     while (status >= 0 && (status = pace_files_step(&files, &channel, &message)) > 0) {
 *       if (status == PACE_SEND) {
 *         transmit(&message);
 *       } else if (status == PACE_DATA) {
 *         consume(message.bytes, message.length);
 *       }
 *     }
 *
 * The context holds no secret. An error ends the job, and the context stays good for the next. */
#ifndef PACE_FILES_H
#define PACE_FILES_H

#include "pace.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
  PACE_DATA = 4, /* The message holds the file's next bytes. Take them, and call again. */

  /* After these two and PACE_E_REFUSED, the message holds the card's status word. */
  PACE_E_NOT_FOUND = -40, /* The card has no such file or application. */
  PACE_E_LOCKED = -41,    /* This session may not read it. */

  PACE_E_FILE_BLANK = -42,    /* The file is empty, or was never written. */
  PACE_E_FILE_CUT_SHORT = -43 /* The file ends before the length that it claims. */
};

/* The least capacity of the message buffer. From 246 bytes on, reads have their full size. */
enum { PACE_FILES_CAPACITY = 64 };

#define PACE_EMRTD_APPLICATION "\xA0\x00\x00\x02\x47\x10\x01"
enum { PACE_EMRTD_APPLICATION_LENGTH = 7 };

/* What is selected on one card, and how much that card gives at a time. It holds no pointers. */
typedef struct {
  uint32_t opaque[34];
} pace_files;

/* Call it for each card. `size` is sizeof(pace_files). */
pace_status pace_files_start(pace_files *files, size_t size);

/* ---- Jobs. Each replaces the one before, and sends nothing by itself. ---- */

/* Finds EF.CardAccess, wherever the card is and however long the file, and chooses a suite as
 * pace_choose_wider_suite does with these `extras`, or with 0 as pace_choose_suite does. A card
 * without that file gives PACE_E_NO_PACE. */
pace_status pace_files_find_suite(pace_files *files, unsigned extras);

/* Selects the application with this id of at most 16 bytes, or with a length of 0 the master file.
 * Every later read is of its files. */
pace_status pace_files_select(pace_files *files, const void *application, size_t length);

/* Reads the data object that opens the file, without any padding behind it. */
pace_status pace_files_read(pace_files *files, uint16_t file_id);

/* Reads whatever the file holds from `offset` on, up to `length` bytes or its end. */
pace_status pace_files_read_raw(pace_files *files, uint16_t file_id, uint32_t offset,
                                uint32_t length);

/* ---- Running a job ---- */

/* Does at most 150,000 Cortex-M0 cycles of work. With a null channel the commands go unprotected.
 * That choice must not change within a job. */
pace_status pace_files_step(pace_files *files, pace_channel *channel, pace_message *message);

/* Takes an unfinished job up again: after PACE_E_SESSION_LOST or a lost link, on a new channel to
 * the same card, or after commands of your own. It selects again what pace_files_select named, or
 * else the master file. No byte comes twice, and a read that lost the session is made smaller. */
pace_status pace_files_resume(pace_files *files);

/* The suite, once pace_files_find_suite has ended with PACE_OK and until the next job. */
pace_status pace_files_suite(const pace_files *files, pace_suite *suite);

/* ---- Answers that come in parts ----
 *
 * pace_files_step collects them itself. For a handshake or commands of your own, transmit so:
 *
 *     pace_collector collector = {0};
 *     do {
 *       transmit(&message);
 *     } while ((status = pace_collect_response(&collector, &message)) == PACE_SEND);
 *
 * Earlier parts wait at the end of the buffer, so `transmit` must write only the answer to it. */

typedef struct {
  uint32_t opaque;
} pace_collector;

/* Asks for the rest of an answer that ends with 61xx (PACE_SEND), until it is whole (PACE_OK). It
 * uses at most 1,024 bytes of the buffer. */
pace_status pace_collect_response(pace_collector *collector, pace_message *message);

#ifdef __cplusplus
}
#endif

#endif
