/* Secure messaging (ICAO Doc 9303 part 11, 9.8), in place in the caller's buffer. */
#include "eid/channel.h"

#include "common/engine.h"
#include "eid/tlv.h"

enum {
  ODD_CRYPTOGRAM = 0x85,
  CRYPTOGRAM = 0x87,
  CHECKSUM = 0x8E,
  EXPECTED_LENGTH = 0x97,
  STATUS = 0x99
};

enum { HEADER = 4, PROTECTED_CLASS = 0x0C, PADDING_INDICATOR = 0x01, PADDING = 0x80 };
/* ISO/IEC 7816-4, 5.4.1: a logical channel, or a class in which the bits 0C mean something else. */
enum { UNPROTECTABLE_CLASS = 0x63 };
enum { MAX_SHORT_DATA = 255, MAX_DATA = 65535, CHECKSUM_OBJECT = 2 + PACE_MAC_BYTES };

/* The blocks that one round encrypts or decrypts, and the bytes that it authenticates. With the
 * key schedule, the IV or the counter, AES-256 and 3DES do that within a step. */
enum { CBC_BLOCKS = 4, MAC_CHUNK = 64 };

/* Of the bytes in the message. */
typedef struct {
  uint32_t offset;
  uint32_t length;
} range;

typedef struct {
  pace_position position;
  uint32_t message_length;
  range cryptogram;
  range authenticated; /* The objects before the checksum. */
  uint8_t status[2];   /* The response's, under the MAC. */
  pace_keys keys;
  uint8_t counter[PACE_BLOCK];
  uint8_t chain[PACE_BLOCK];
  pace_mac mac;
} channel;

PACE_STATIC_ASSERT(channel_fits, sizeof(channel) <= sizeof(pace_channel));

/* The ranges were measured on one message, and must not be applied to a shorter one. */
static int was_changed(const channel *c, const pace_message *message) {
  return message->length != c->message_length;
}

/* The counter is one block long, and ends where its array does. */
static uint8_t *counter_of(channel *c) {
  return c->counter + PACE_BLOCK - pace_block_size(&c->keys);
}

/* BAC's counter starts from secret nonces, so the carry runs through every byte. */
static void increment_counter(channel *c) {
  uint8_t *counter = counter_of(c);
  unsigned carry = 1;
  for (size_t i = pace_block_size(&c->keys); i-- > 0; carry >>= 8) {
    carry += counter[i];
    counter[i] = (uint8_t)carry;
  }
}

static size_t at_most(size_t limit, size_t length) { return length < limit ? length : limit; }

static pace_status run_cbc(channel *c, pace_message *message, unsigned round, int encrypting) {
  if (was_changed(c, message)) {
    return PACE_E_ARGUMENT;
  }
  if (c->cryptogram.length == 0) {
    return PACE_AGAIN;
  }
  pace_cipher cipher;
  pace_cipher_expand(&cipher, &c->keys, c->keys.encryption);
  if (round == 0) {
    pace_wipe(c->chain, PACE_BLOCK);
    if (!pace_uses_des(&c->keys)) {
      pace_cbc_encrypt(&cipher, c->chain, c->counter, NULL, PACE_BLOCK);
    }
  }
  size_t chunk = CBC_BLOCKS * pace_block_size(&c->keys);
  size_t left = c->cryptogram.length - round * chunk;
  uint8_t *data = message->bytes + c->cryptogram.offset + round * chunk;
  if (encrypting) {
    pace_cbc_encrypt(&cipher, c->chain, data, data, at_most(chunk, left));
  } else {
    pace_cbc_decrypt(&cipher, c->chain, data, at_most(chunk, left));
  }
  return left > chunk ? PACE_REPEAT : PACE_AGAIN;
}

/* The MAC covers the counter, a command's padded header, and the padded objects. */
static pace_status run_mac(channel *c, const pace_message *message, unsigned round,
                           int is_command) {
  if (was_changed(c, message)) {
    return PACE_E_ARGUMENT;
  }
  pace_cipher cipher;
  pace_cipher_expand(&cipher, &c->keys, c->keys.mac);
  if (round == 0) {
    pace_wipe(&c->mac, sizeof c->mac);
    pace_mac_update(&c->mac, &cipher, counter_of(c), pace_block_size(&c->keys));
    if (is_command) {
      pace_mac_update(&c->mac, &cipher, message->bytes, HEADER);
      pace_mac_pad(&c->mac, &cipher);
    }
  }
  size_t done = (size_t)round * MAC_CHUNK;
  if (done < c->authenticated.length) {
    pace_mac_update(&c->mac, &cipher, message->bytes + c->authenticated.offset + done,
                    at_most(MAC_CHUNK, c->authenticated.length - done));
    return PACE_REPEAT;
  }
  if (c->authenticated.length > 0) {
    pace_mac_pad(&c->mac, &cipher);
  }
  pace_mac_finish(&c->mac, &cipher);
  return PACE_AGAIN;
}

static uint8_t *checksum_in(const channel *c, const pace_message *message) {
  return message->bytes + c->authenticated.offset + c->authenticated.length + 2;
}

/* ---- Commands ---- */

typedef struct {
  range data;
  int extended;
  size_t le_length; /* As the object 97 has it: one byte up to 256, two above, or none. */
  uint8_t le[2];
} plain_command;

/* ISO/IEC 7816-4, 5.2. Returns 0 if the lengths do not add up. */
static int parse_command(plain_command *plain, const pace_message *message) {
  if (message->length < HEADER) {
    return 0;
  }
  const uint8_t *body = message->bytes + HEADER;
  size_t left = message->length - HEADER;
  plain->extended = left >= 3 && body[0] == 0;
  size_t field = plain->extended ? 2 : 1;
  left -= field - 1;
  plain->data.offset = HEADER;
  plain->data.length = 0;
  if (left > field) {
    plain->data.offset = plain->extended ? HEADER + 3 : HEADER + 1;
    plain->data.length = plain->extended ? (uint32_t)body[1] << 8 | body[2] : body[0];
    if (plain->data.length == 0 || plain->data.length > left - field) {
      return 0;
    }
    left -= field + plain->data.length;
  }
  plain->le_length = left;
  pace_move(plain->le, message->bytes + message->length - 2, 2);
  if (left == 2) {
    unsigned expected = (unsigned)plain->le[0] << 8 | plain->le[1];
    plain->le_length = expected >= 1 && expected <= 256 ? 1 : 2;
  }
  return left == 0 || left == field;
}

/* Puts everything in its final place, with the data still plain and the checksum still empty. */
static pace_status lay_out_command(void *context, pace_message *message, unsigned round) {
  channel *c = context;
  uint8_t *bytes = message->bytes;
  plain_command plain;
  (void)round;
  if (!parse_command(&plain, message) || (bytes[0] & UNPROTECTABLE_CLASS) != 0) {
    return PACE_E_BAD_COMMAND;
  }
  size_t length = plain.data.length;
  size_t padded = length > 0 ? (length | (pace_block_size(&c->keys) - 1)) + 1 : 0;
  size_t indicator = bytes[1] & 1 ? 0 : 1;
  size_t before = length > 0 ? pace_tlv_header_size(indicator + padded) + indicator : 0;
  size_t objects = before + padded + (plain.le_length > 0 ? 2 + plain.le_length : 0);
  size_t lc = objects + CHECKSUM_OBJECT;
  int extended = plain.extended || lc > MAX_SHORT_DATA;
  size_t start = extended ? HEADER + 3 : HEADER + 1;
  size_t total = start + lc + (extended ? 2 : 1);
  if (lc > MAX_DATA) {
    return PACE_E_BAD_COMMAND;
  }
  if (total > message->capacity) {
    return PACE_E_BUFFER_TOO_SMALL;
  }

  uint8_t *out = bytes + start + before;
  pace_move(out, bytes + plain.data.offset, length);
  pace_wipe(out + length, total - (start + before + length));
  if (length > 0) {
    out[length] = PADDING;
    out[-1] = PADDING_INDICATOR; /* An odd instruction's header goes over it. */
    pace_tlv_put_header(bytes + start, indicator ? CRYPTOGRAM : ODD_CRYPTOGRAM, indicator + padded);
  }
  out += padded;
  if (plain.le_length > 0) {
    out = pace_tlv_put(out, EXPECTED_LENGTH, plain.le + 2 - plain.le_length, plain.le_length);
  }
  pace_tlv_put_header(out, CHECKSUM, PACE_MAC_BYTES);
  bytes[0] |= PROTECTED_CLASS;
  if (extended) {
    bytes[HEADER] = 0;
    bytes[HEADER + 1] = (uint8_t)(lc >> 8);
  }
  bytes[start - 1] = (uint8_t)lc;

  message->length = c->message_length = (uint32_t)total;
  c->cryptogram.offset = (uint32_t)(start + before);
  c->cryptogram.length = (uint32_t)padded;
  c->authenticated.offset = (uint32_t)start;
  c->authenticated.length = (uint32_t)objects;
  increment_counter(c);
  return PACE_AGAIN;
}

static pace_status encrypt_command(void *context, pace_message *message, unsigned round) {
  return run_cbc(context, message, round, 1);
}

static pace_status send_command(void *context, pace_message *message, unsigned round) {
  channel *c = context;
  pace_status status = run_mac(c, message, round, 1);
  if (status != PACE_AGAIN) {
    return status;
  }
  pace_move(checksum_in(c, message), c->mac.block, PACE_MAC_BYTES);
  return PACE_SEND;
}

/* ---- Responses ---- */

static pace_status parse_response(void *context, pace_message *message, unsigned round) {
  channel *c = context;
  (void)round;
  if (message->length == 2) {
    return PACE_E_SESSION_LOST;
  }
  if (message->length < 2 || message->length > MAX_DATA + 3) {
    return PACE_E_MALFORMED;
  }
  pace_span rest = {message->bytes, message->length - 2};
  pace_span value;
  uint32_t tag = pace_tlv_take(&rest, &value);
  c->cryptogram.offset = c->cryptogram.length = 0;
  if (tag == CRYPTOGRAM || tag == ODD_CRYPTOGRAM) {
    /* Tag 85 should have no padding indicator, but some cards add one. */
    size_t block = pace_block_size(&c->keys);
    size_t surplus = value.length & (block - 1);
    size_t indicator = tag == CRYPTOGRAM || surplus != 0;
    if (value.length < block || surplus != indicator ||
        (indicator && value.bytes[0] != PADDING_INDICATOR)) {
      return PACE_E_MALFORMED;
    }
    c->cryptogram.offset = (uint32_t)(value.bytes + indicator - message->bytes);
    c->cryptogram.length = (uint32_t)(value.length - indicator);
    tag = pace_tlv_take_next(&rest, &value);
  }
  if (tag != STATUS || value.length != 2 || !pace_tlv_has_next(&rest) ||
      rest.length != CHECKSUM_OBJECT || rest.bytes[0] != CHECKSUM ||
      rest.bytes[1] != PACE_MAC_BYTES) {
    return PACE_E_MALFORMED;
  }
  pace_move(c->status, value.bytes, sizeof c->status);
  c->message_length = (uint32_t)message->length;
  c->authenticated.offset = 0;
  c->authenticated.length = (uint32_t)(rest.bytes - message->bytes);
  increment_counter(c);
  return PACE_AGAIN;
}

static pace_status verify_response(void *context, pace_message *message, unsigned round) {
  channel *c = context;
  pace_status status = run_mac(c, message, round, 0);
  if (status == PACE_AGAIN && !pace_equal(checksum_in(c, message), c->mac.block, PACE_MAC_BYTES)) {
    return PACE_E_BAD_MAC;
  }
  return status;
}

static pace_status decrypt_response(void *context, pace_message *message, unsigned round) {
  return run_cbc(context, message, round, 0);
}

/* The response is authentic by now, so its padding is no oracle. Its status is the one under the
 * MAC: the outer one is anyone's to change. */
static pace_status deliver_response(void *context, pace_message *message, unsigned round) {
  const channel *c = context;
  (void)round;
  if (was_changed(c, message)) {
    return PACE_E_ARGUMENT;
  }
  const uint8_t *plain = message->bytes + c->cryptogram.offset;
  size_t length = c->cryptogram.length;
  if (length > 0) {
    size_t shortest = length - pace_block_size(&c->keys);
    do {
      length--;
    } while (length > shortest && plain[length] == 0);
    if (plain[length] != PADDING) {
      return PACE_E_MALFORMED;
    }
  }
  pace_move(message->bytes, plain, length);
  pace_move(message->bytes + length, c->status, sizeof c->status);
  message->length = length + 2;
  return PACE_OK;
}

static const pace_stage stages[] = {
    lay_out_command, encrypt_command,  send_command,     parse_response,
    verify_response, decrypt_response, deliver_response,
};

static const pace_protocol protocol = {
    .tag = 0x534D5347,
    .stages = stages,
    .stage_count = PACE_COUNT(stages),
    .context_size = sizeof(pace_channel),
    .stack_size = 640,
};

pace_status pace_channel_open(pace_channel *context, size_t size, const pace_keys *keys) {
  pace_status status = pace_engine_start(&protocol, context, size);
  if (status == PACE_OK) {
    pace_move(&((channel *)context)->keys, keys, sizeof *keys);
  }
  return status;
}

void pace_channel_set_counter(pace_channel *context, const uint8_t counter[PACE_DES_BLOCK]) {
  pace_move(counter_of((channel *)context), counter, PACE_DES_BLOCK);
}

size_t pace_channel_block_size(const pace_channel *context) {
  return pace_block_size(&((const channel *)context)->keys);
}

pace_status pace_channel_step(pace_channel *context, pace_message *message) {
  pace_status status = pace_engine_step(&protocol, context, message);
  if (status == PACE_OK) {
    ((channel *)context)->position.stage = 0;
  }
  return status;
}

pace_status pace_channel_export_keys_and_close(pace_channel *context, pace_session_keys *keys) {
  const channel *c = (const channel *)context;
  if (c == NULL || keys == NULL) {
    return pace_engine_leave(&protocol, context, PACE_E_ARGUMENT);
  }
  if (!pace_engine_is_at(&protocol, c, 0)) {
    return pace_engine_leave(&protocol, context, PACE_E_STATE);
  }
  pace_move(keys->encryption, c->keys.encryption, sizeof keys->encryption);
  pace_move(keys->mac, c->keys.mac, sizeof keys->mac);
  pace_move(keys->counter, c->counter, sizeof keys->counter);
  keys->length = c->keys.length;
  pace_wipe(context, sizeof *context);
  return PACE_OK;
}
