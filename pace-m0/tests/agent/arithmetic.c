/* The kernels and the curve arithmetic. Numbers are little-endian, as in memory. */
#include "agent.h"
#include "eid/multiply.h"

#ifndef SUFFIX
#define SUFFIX ""
#endif

static uint32_t *words(const agent *a, int index) {
  return a->arguments[index].length > 0 ? (void *)a->arguments[index].bytes : NULL;
}

static const pace_curve *curve(const agent *a) { return pace_curve_of(a->arguments[0].bytes[0]); }

/* The result takes the place of an argument, which the kernels must allow. */
static uint32_t *in_place(agent *a, int index) {
  a->reply.bytes = a->arguments[index].bytes;
  a->reply.length = a->arguments[index].length;
  return words(a, index);
}

static pace_status product(agent *a) {
  pace_product(agent_reply(a, sizeof(pace_wide)), words(a, 0), words(a, 1));
  return PACE_OK;
}

static pace_status square(agent *a) {
  pace_square(agent_reply(a, sizeof(pace_wide)), words(a, 0));
  return PACE_OK;
}

static pace_status add(agent *a) {
  pace_add_mod(in_place(a, 1), words(a, 1), words(a, 2), curve(a)->p);
  return PACE_OK;
}

static pace_status subtract(agent *a) {
  pace_subtract_mod(in_place(a, 2), words(a, 1), words(a, 2), curve(a)->p);
  return PACE_OK;
}

static pace_status halve(agent *a) {
  pace_halve_mod(in_place(a, 1), words(a, 1), curve(a)->p);
  return PACE_OK;
}

static pace_status reduce(agent *a) {
  pace_field_reduce(agent_reply(a, sizeof(pace_number)), words(a, 1), curve(a));
  return PACE_OK;
}

static pace_status multiply_into_first(agent *a) {
  pace_field_multiply(in_place(a, 1), words(a, 1), words(a, 2), curve(a));
  return PACE_OK;
}

static pace_status multiply_into_second(agent *a) {
  pace_field_multiply(in_place(a, 2), words(a, 1), words(a, 2), curve(a));
  return PACE_OK;
}

static pace_status field_square(agent *a) {
  pace_field_square(in_place(a, 1), words(a, 1), curve(a));
  return PACE_OK;
}

static pace_status multiply_subtract(agent *a) {
  pace_field_multiply_subtract(in_place(a, 1), words(a, 1), words(a, 2), words(a, 3), curve(a));
  return PACE_OK;
}

static pace_status invert(agent *a) {
  pace_field_invert(in_place(a, 1), words(a, 1), curve(a));
  return PACE_OK;
}

/* The curve, g, k and P, for g * G + k * P. An empty scalar is left out. Infinity is no reply. */
static pace_status sum_of_multiples(agent *a) {
  pace_multiplier *m = agent_allocate(a, sizeof *m);
  if (!pace_point_decode(m->multiples, a->arguments[3].bytes, curve(a))) {
    return PACE_E_BAD_KEY;
  }
  for (unsigned i = 0; pace_multiples_round(m, curve(a), i) == PACE_REPEAT; i++) {
  }
  for (unsigned i = 0; pace_multiply_round(m, words(a, 1), words(a, 2), curve(a), i) == PACE_REPEAT;
       i++) {
  }
  if (!pace_point_encode(agent_reply(a, PACE_POINT_BYTES), &m->sum, curve(a))) {
    a->reply.length = 0;
  }
  return PACE_OK;
}

const operation arithmetic_operations[] = {
    {"product" SUFFIX, product},
    {"square" SUFFIX, square},
    {"add" SUFFIX, add},
    {"subtract" SUFFIX, subtract},
    {"halve" SUFFIX, halve},
    {"reduce" SUFFIX, reduce},
    {"multiply_into_first" SUFFIX, multiply_into_first},
    {"multiply_into_second" SUFFIX, multiply_into_second},
    {"field_square" SUFFIX, field_square},
    {"multiply_subtract" SUFFIX, multiply_subtract},
    {"invert" SUFFIX, invert},
    {"sum_of_multiples" SUFFIX, sum_of_multiples},
    {NULL, NULL},
};
