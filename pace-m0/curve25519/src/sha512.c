/* SHA-512 (FIPS 180-4) of a short message in pieces. It is gathered anew for each block, so that
 * nothing but the state lasts between rounds. */
#include "work.h"

/* The generator derives these from the roots of the first primes. */
extern const uint64_t pace_sha512_initial[8];
extern const uint64_t pace_sha512_constants[80];

enum { LENGTH_FIELD_BYTES = 16 };

static uint64_t get(const pace_word_pair *word) { return (uint64_t)word->high << 32 | word->low; }

static void put(pace_word_pair *word, uint64_t value) {
  word->low = (uint32_t)value;
  word->high = (uint32_t)(value >> 32);
}

/* A macro, since a shift by a variable count would be a library call with branches. */
#define ROTATE(x, bits) ((x) >> (bits) | (x) << (64 - (bits)))

static void extend_schedule(pace_word_pair *w, unsigned t) {
  uint64_t x = get(&w[(t + 1) % 16]);
  uint64_t sum = ROTATE(x, 1) ^ ROTATE(x, 8) ^ x >> 7;
  x = get(&w[(t + 14) % 16]);
  sum += ROTATE(x, 19) ^ ROTATE(x, 61) ^ x >> 6;
  put(&w[t % 16], sum + get(&w[t % 16]) + get(&w[(t + 9) % 16]));
}

/* The variables stay where they are, and their names rotate. */
#define VARIABLE(letter) (&v[((letter) - 'a' - t) % 8])

static void mix(pace_word_pair *v, const pace_word_pair *w, unsigned t) {
  uint64_t e = get(VARIABLE('e'));
  uint64_t sum = ROTATE(e, 14) ^ ROTATE(e, 18) ^ ROTATE(e, 41);
  sum += get(VARIABLE('g')) ^ (e & (get(VARIABLE('f')) ^ get(VARIABLE('g'))));
  sum += get(VARIABLE('h')) + pace_sha512_constants[t] + get(&w[t % 16]);
  put(VARIABLE('d'), get(VARIABLE('d')) + sum);
  uint64_t a = get(VARIABLE('a'));
  sum += ROTATE(a, 28) ^ ROTATE(a, 34) ^ ROTATE(a, 39);
  uint64_t b = get(VARIABLE('b'));
  put(VARIABLE('h'), sum + (b ^ ((a ^ b) & (b ^ get(VARIABLE('c'))))));
}

static void compress(pace_work *work) {
  pace_word_pair *state = work->hash.state.words;
  pace_word_pair *w = work->hash.block.words;
  pace_word_pair v[8];
  for (size_t i = 0; i < 16; i++) {
    const uint8_t *bytes = work->hash.block.bytes + 8 * i;
    put(&w[i], (uint64_t)pace_load_be32(bytes) << 32 | pace_load_be32(bytes + 4));
  }
  for (unsigned i = 0; i < 8; i++) {
    put(&v[i], get(&state[i]));
  }
  for (unsigned t = 0; t < 80; t++) {
    if (t >= 16) {
      extend_schedule(w, t);
    }
    mix(v, w, t);
  }
  for (unsigned i = 0; i < 8; i++) {
    put(&state[i], get(&state[i]) + get(&v[i]));
  }
}

/* Fills the block that starts at `start` in the padded message. Returns whether it is the last. */
static int gather(uint8_t *block, size_t start, const pace_part *parts, size_t count) {
  size_t at = 0 - start; /* Wraps around, so that one comparison finds the block's bytes. */
  pace_wipe(block, PACE_BLOCK_BYTES);
  for (const pace_part *part = parts; part < parts + count; part++) {
    const uint8_t *bytes = part->bytes;
    if (part->prefixed && at < PACE_BLOCK_BYTES) {
      block[at] = part->length;
    }
    at += part->prefixed;
    for (size_t i = 0; i < part->length; i++, at++) {
      if (at < PACE_BLOCK_BYTES) {
        block[at] = (uint8_t)((bytes != NULL ? bytes[i] : 0) ^ part->mask);
      }
    }
  }
  if (at < PACE_BLOCK_BYTES) {
    block[at] = 0x80;
  }
  size_t length = start + at;
  if (length + 1 + LENGTH_FIELD_BYTES > start + PACE_BLOCK_BYTES) {
    return 0;
  }
  pace_store_be32(block + PACE_BLOCK_BYTES - 4, (uint32_t)(8 * length));
  return 1;
}

pace_status pace_sha512(pace_work *work, unsigned round, const pace_part *parts, size_t count) {
  pace_word_pair *state = work->hash.state.words;
  for (unsigned i = 0; round == 0 && i < 8; i++) {
    put(&state[i], pace_sha512_initial[i]);
  }
  int is_last = gather(work->hash.block.bytes, (size_t)round * PACE_BLOCK_BYTES, parts, count);
  compress(work);
  if (!is_last) {
    return PACE_REPEAT;
  }
  for (size_t i = 0; i < 8; i++) {
    uint32_t low = state[i].low;
    pace_store_be32(work->hash.state.digest + 8 * i, state[i].high);
    pace_store_be32(work->hash.state.digest + 8 * i + 4, low);
  }
  return PACE_AGAIN;
}
