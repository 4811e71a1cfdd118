/* libFuzzer's target for the file layer. The first byte picks a job, the second the buffer's
 * capacity, and the rest is what the card says. */
#include <stdlib.h>
#include <string.h>

#include "files/job.h"
#include "pace_files.h"

/* Of commands that bring no data: every way to a file, at every size, fetched in empty parts. */
enum { MAX_IDLE_COMMANDS = 4 * 17 * 18 + 1024 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(int condition) {
  if (!condition) {
    abort();
  }
}

/* Each answer follows its length. The last one is repeated for ever, if it has no data. */
static void answer(pace_span *input, pace_message *message) {
  size_t length = input->length > 0 ? input->bytes[0] : 0;
  message->length = length < input->length && length <= message->capacity ? length : 0;
  pace_move(message->bytes, input->bytes + (input->length > 0), message->length);
  if (message->length > 0 && (length != 2 || input->length > 3)) {
    input->bytes += 1 + length;
    input->length -= 1 + length;
  }
}

static void fuzz_job(unsigned job, pace_span input, pace_message *message) {
  static const uint32_t offsets[] = {0, 300, 0x7F80, 0x7FFF, 0x8000, 0xFFFFFF80};
  pace_files files;
  pace_files_start(&files, sizeof files);
  if (job & 8) {
    pace_files_select(&files, PACE_EMRTD_APPLICATION, PACE_EMRTD_APPLICATION_LENGTH);
  }
  job &= 7;
  pace_status status = job == 7   ? pace_files_find_suite(&files, 0)
                       : job == 6 ? pace_files_read(&files, 0x011D)
                                  : pace_files_read_raw(&files, 0x011D, offsets[job], 600);
  size_t delivered = 0;
  size_t commands_left = input.length + MAX_IDLE_COMMANDS;
  while (status >= 0 && (status = pace_files_step(&files, NULL, message)) > 0) {
    require(message->length <= message->capacity);
    if (status == PACE_SEND) {
      require(commands_left-- > 0);
      answer(&input, message);
    } else if (status == PACE_DATA) {
      delivered += message->length;
      require(message->length > 0 && job != 7 && (job == 6 || delivered <= 600));
    }
  }
}

/* The state machine alone, so that no MAC stands in the way. 6Fxx, and then a status word, stands
 * for that word without protection. */
static void fuzz_lost_sessions(pace_span input, pace_message *message) {
  pace_job job = {0};
  pace_status status = PACE_AGAIN;
  pace_job_begin(&job, PACE_READ_RAW, 0x011D, 0x7F00, 600);
  while (status > 0 && input.length > 3 && !pace_job_is_done(&job)) {
    pace_job_write_command(&job, message);
    answer(&input, message);
    if (message->length == 4 && message->bytes[0] == 0x6F) {
      uint32_t offset = job.offset;
      pace_job_take_hint(&job, message);
      pace_job_resume(&job);
      require(job.offset == offset && !pace_job_is_done(&job));
    } else {
      status = message->length >= 2 ? pace_job_take_answer(&job, message) : PACE_E_MALFORMED;
    }
  }
}

/* The scanner and the chooser must agree on every whole file whose entries the scanner keeps. */
static void compare_choices(pace_span input) {
  pace_span rest = input;
  pace_span value;
  if (input.length == 0 || !pace_opens_card_access(input.bytes[0]) ||
      pace_tlv_take(&rest, &value) == 0) {
    return;
  }
  pace_scanner scanner = {0};
  pace_suite chosen;
  pace_suite scanned;
  int has_long_entry = 0;
  for (size_t i = 0; i < input.length - rest.length; i++) {
    pace_scan(&scanner, input.bytes[i]);
    has_long_entry |= scanner.kept == PACE_ENTRY_START;
  }
  pace_status status = pace_choose_suite(&chosen, input.bytes, input.length);
  int agree = status == pace_scan_result(&scanner, &scanned) &&
              memcmp(&chosen, &scanned, sizeof chosen) == 0;
  require(agree || has_long_entry);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (size < 2) {
    return 0;
  }
  size_t capacity = PACE_FILES_CAPACITY + (size_t)data[1];
  pace_message message = {calloc(capacity, 1), capacity, 0};
  pace_span input = {data + 2, size - 2};
  if (data[0] < 128) {
    fuzz_job(data[0], input, &message);
  } else if (data[0] < 192) {
    fuzz_lost_sessions(input, &message);
  } else {
    compare_choices(input);
  }
  free(message.bytes);
  return 0;
}
