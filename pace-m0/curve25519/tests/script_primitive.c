#include "script.h"

static const pace_field_kernels *field_for(script_field operand) {
  return operand.length == PACE_ELEMENT_BYTES ? &pace_field_25519 : &pace_field_19119;
}

static void put_element(script *s, const pace_field_kernels *field, const pace_element a) {
  uint8_t bytes[PACE_ELEMENT_BYTES];
  pace_element_encode(field, bytes, a);
  script_put(s, bytes, (size_t)4 * field->words);
}

/* Gives a + b, a - b, a b, a + b (A - 2) / 4, a^2, a reduced, and a / b. */
static void arithmetic(script *s, pace_work *work, script_field a, script_field b) {
  const pace_field_kernels *field = field_for(a);
  pace_operation *const operations[] = {field->add, field->subtract, field->multiply,
                                        field->add_scaled};
  pace_ladder *l = &work->ladder;
  pace_element_decode(field, l->x2, a.bytes);
  pace_element_decode(field, l->z2, b.bytes);
  for (size_t i = 0; i < PACE_COUNT(operations); i++) {
    operations[i](l->spare, l->x2, l->z2);
    put_element(s, field, l->spare);
  }
  field->square(l->spare, l->x2);
  put_element(s, field, l->spare);
  pace_element_copy(l->spare, l->x2);
  pace_element_reduce(field, l->spare);
  put_element(s, field, l->spare);
  for (unsigned round = 0; pace_ladder_divide(field, work, round) == PACE_REPEAT; round++) {
  }
  put_element(s, field, l->z2);
}

void script_primitive(script *s, unsigned name) {
  pace_work work;
  uint8_t out[PACE_DIGEST_BYTES];
  script_field a = script_take(s);
  script_field b = script_take(s);
  unsigned round = 0;
  if (name == 'a') {
    arithmetic(s, &work, a, b);
  } else if (name == 'x') {
    pace_ladder_load(field_for(a), &work, b.bytes);
    while (pace_ladder_multiply(field_for(a), &work, round++, a.bytes, out) == PACE_REPEAT) {
    }
    script_put(s, out, a.length);
  } else if (name == 'e') {
    pace_move(work.hash.state.digest, a.bytes, a.length);
    while (pace_elligator(&work, round++, a.length == PACE_DIGEST_BYTES) == PACE_REPEAT) {
    }
    pace_element_reduce(&pace_field_25519, work.ladder.x1);
    put_element(s, &pace_field_25519, work.ladder.x1);
  } else if (name == 'h') {
    const pace_part parts[] = {PACE_RAW(a.bytes, a.length), PACE_PREFIXED(b.bytes, b.length)};
    while (pace_sha512(&work, round++, parts, PACE_COUNT(parts)) == PACE_REPEAT) {
    }
    script_put(s, work.hash.state.digest, PACE_DIGEST_BYTES);
  } else if (name == 's') {
    pace_wipe(out, sizeof out);
    pace_salsa20(&work, out, sizeof out, a.bytes, b.bytes);
    script_put(s, out, sizeof out);
  } else if (name == 'p' && pace_25519_password_key(out, a.bytes, a.length) == PACE_OK) {
    script_put(s, out, 32);
  }
}
