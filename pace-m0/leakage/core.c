#include "core.h"

enum { SP = 13, LR, PC, RAM_START = 0x20000000, RETURN_ADDRESS = 0x1FFFFFFE };
enum { LOAD, STORE };
enum { LSL, LSR, ASR, ROR };
/* Of one instruction: a PUSH or a POP of nine registers. */
enum { MOST_SAMPLES = 64 };

typedef struct {
  core *core;
  uint8_t *restrict next_sample;
  const char *fault;
  uint32_t r[16]; /* r[PC] is 4 past the instruction, as a program reads it. */
  uint32_t next;
  uint32_t bus, bus_by_direction[2];
  uint32_t n, z, c, v;
} cpu;

/* ---- What leaks ---- */

static inline void emit(cpu *p, uint32_t bits) {
  *p->next_sample++ = (uint8_t)__builtin_popcount(bits);
}

static inline void set(cpu *p, unsigned index, uint32_t value) {
  if (index == PC) {
    p->next = value & ~1U;
    return;
  }
  emit(p, value);
  emit(p, value ^ p->r[index]);
  p->r[index] = value;
}

static inline void transfer(cpu *p, unsigned direction, uint32_t address, uint32_t value) {
  uint32_t lanes = value << 8 * (address % 4);
  emit(p, lanes);
  emit(p, lanes ^ p->bus);
  emit(p, lanes ^ p->bus_by_direction[direction]);
  p->bus = p->bus_by_direction[direction] = lanes;
}

static inline uint8_t *memory(cpu *p, uint32_t address, unsigned size, unsigned direction) {
  const core *c = p->core;
  if (address % size == 0 && address - RAM_START < c->ram_bytes) {
    return c->ram + (address - RAM_START);
  }
  if (address % size == 0 && address < c->flash_bytes && direction == LOAD) {
    return c->flash + address;
  }
  p->fault = "an access that is unaligned or outside the memory";
  return c->ram;
}

static inline uint32_t little_endian(const uint8_t *b, unsigned size) {
  return size == 4 ? b[0] | b[1] << 8 | b[2] << 16 | (uint32_t)b[3] << 24
                   : (uint32_t)(size == 2 ? b[0] | b[1] << 8 : b[0]);
}

static inline uint32_t load(cpu *p, uint32_t address, unsigned size) {
  uint32_t value = little_endian(memory(p, address, size, LOAD), size);
  transfer(p, LOAD, address, value);
  return value;
}

static inline void store(cpu *p, uint32_t address, unsigned size, uint32_t value) {
  uint8_t *bytes = memory(p, address, size, STORE);
  value &= UINT32_MAX >> (32 - 8 * size);
  transfer(p, STORE, address, value);
  emit(p, value ^ little_endian(bytes, size));
  for (unsigned i = 0; i < size; i++) {
    bytes[i] = (uint8_t)(value >> 8 * i);
  }
}

/* ---- The instructions (ARMv6-M Architecture Reference Manual, A5.2) ---- */

static inline uint32_t signed_bits(uint32_t value, unsigned bits) {
  return (uint32_t)((int32_t)(value << (32 - bits)) >> (32 - bits));
}

static inline uint32_t flagged(cpu *p, uint32_t value) {
  p->n = value >> 31;
  p->z = value == 0;
  return value;
}

static inline uint32_t add(cpu *p, uint32_t a, uint32_t b, uint32_t carry) {
  uint64_t sum = (uint64_t)a + b + carry;
  p->c = (uint32_t)(sum >> 32);
  p->v = (~(a ^ b) & (a ^ (uint32_t)sum)) >> 31;
  return flagged(p, (uint32_t)sum);
}

static inline uint32_t shift(cpu *p, unsigned kind, uint32_t value, unsigned by) {
  if (by == 0) {
    return flagged(p, value);
  }
  by = kind == ROR ? (by - 1) % 32 + 1 : by < 33 ? by : 33;
  if (kind == LSL) {
    p->c = (uint32_t)((uint64_t)value << by >> 32) & 1;
    return flagged(p, (uint32_t)((uint64_t)value << by));
  }
  uint32_t above = kind == ROR ? value : kind == ASR ? 0U - (value >> 31) : 0;
  int64_t wide = (int64_t)((uint64_t)above << 32 | value) >> (by - 1);
  p->c = (uint32_t)wide & 1;
  return flagged(p, (uint32_t)(wide >> 1));
}

static inline uint32_t compute(cpu *p, unsigned operation, uint32_t a, uint32_t b) {
  /* clang-format off */
  switch (operation) {
  case 0: case 8: return flagged(p, a & b);
  case 1: return flagged(p, a ^ b);
  case 2: case 3: case 4: return shift(p, operation - 2, a, b & 0xFF);
  case 5: return add(p, a, b, p->c);
  case 6: return add(p, a, ~b, p->c);
  case 7: return shift(p, ROR, a, b & 0xFF);
  case 9: return add(p, 0, ~b, 1);
  case 10: return add(p, a, ~b, 1);
  case 11: return add(p, a, b, 0);
  case 12: return flagged(p, a | b);
  case 13: return flagged(p, a * b);
  case 14: return flagged(p, a & ~b);
  default: return flagged(p, ~b);
  }
  /* clang-format on */
}

static inline void process_data(cpu *p, unsigned code) {
  unsigned operation = code >> 6 & 15;
  if ((code & 0x400) == 0) {
    uint32_t result = compute(p, operation, p->r[code & 7], p->r[code >> 3 & 7]);
    if (operation != 8 && operation != 10 && operation != 11) { /* TST, CMP, CMN */
      set(p, code & 7, result);
    }
    return;
  }
  unsigned d = (code & 7) | (code >> 4 & 8);
  uint32_t m = p->r[code >> 3 & 15];
  if (operation / 4 == 1) {
    add(p, p->r[d], ~m, 1);
  } else if (operation / 4 < 3) {
    set(p, d, operation / 4 == 0 ? p->r[d] + m : m);
  } else {
    if (code & 0x80) {
      set(p, LR, p->next | 1);
    }
    set(p, PC, m);
  }
}

static inline void move(cpu *p, int loads, unsigned t, uint32_t address, unsigned size) {
  if (loads) {
    set(p, t, load(p, address, size));
  } else {
    store(p, address, size, p->r[t]);
  }
}

static inline void move_by_register(cpu *p, unsigned code) {
  static const uint8_t sizes[8] = {4, 2, 1, 1, 4, 2, 1, 2};
  unsigned form = code >> 9 & 7;
  uint32_t address = p->r[code >> 3 & 7] + p->r[code >> 6 & 7];
  if (form % 4 == 3) {
    set(p, code & 7, signed_bits(load(p, address, sizes[form]), 8U * sizes[form]));
  } else {
    move(p, form >= 4, code & 7, address, sizes[form]);
  }
}

/* Returns the address after the last. */
static inline uint32_t move_many(cpu *p, int loads, unsigned list, uint32_t address) {
  for (; list != 0; list &= list - 1, address += 4) {
    move(p, loads, (unsigned)__builtin_ctz(list), address, 4);
  }
  return address;
}

static inline void do_miscellany(cpu *p, unsigned code) {
  uint32_t m = p->r[code >> 3 & 7];
  unsigned bits = code & 0x40 ? 8 : 16;
  unsigned list = (code & 0xFF) | (code & 0x100) << (code & 0x800 ? 7 : 6);
  if ((code & 0xF00) == 0) {
    set(p, SP, p->r[SP] + (code & 0x80 ? 0U - 4 * (code & 0x7F) : 4 * (code & 0x7F)));
  } else if ((code & 0xF00) == 0x200) {
    set(p, code & 7, code & 0x80 ? m & ((1U << bits) - 1) : signed_bits(m, bits));
  } else if ((code & 0xE00) == 0x400) {
    set(p, SP, p->r[SP] - 4U * (unsigned)__builtin_popcount(list));
    move_many(p, 0, list, p->r[SP]);
  } else if ((code & 0xE00) == 0xC00) {
    set(p, SP, move_many(p, 1, list, p->r[SP]));
  } else if ((code & 0xFC0) == 0xA00) {
    set(p, code & 7, __builtin_bswap32(m));
  } else if ((code & 0xF40) == 0xA40) {
    uint32_t swapped = (m & 0x00FF00FF) << 8 | (m >> 8 & 0x00FF00FF);
    set(p, code & 7, code & 0x80 ? signed_bits(swapped, 16) : swapped);
  } else if (code != 0xBF00) {
    p->fault = "an instruction that the model lacks";
  }
}

static inline void branch_if(cpu *p, unsigned code) {
  const uint32_t holds[8] = {
      p->z, p->c, p->n, p->v, p->c & !p->z, p->n == p->v, (p->n == p->v) & !p->z, 1};
  if ((code & 0xE00) == 0xE00) {
    p->fault = "a trap";
  } else if (holds[code >> 9 & 7] != (code >> 8 & 1)) {
    p->next = p->r[PC] + 2 * signed_bits(code, 8);
  }
}

static inline void branch_with_link(cpu *p, unsigned code) {
  uint32_t low = little_endian(memory(p, p->next, 2, LOAD), 2);
  /* Within 4 MB, both J bits are set. */
  if (code >> 11 != 0x1E || low >> 11 != 0x1F) {
    p->fault = "an instruction that the model lacks";
  }
  set(p, LR, p->r[PC] | 1);
  p->next = p->r[PC] + 2 * signed_bits(code << 11 | (low & 0x7FF), 22);
}

static inline void execute(cpu *p, unsigned code) {
  unsigned group = code >> 11;
  unsigned five = code >> 6 & 31;
  unsigned high = code >> 8 & 7;
  uint32_t byte = code & 0xFF;
  uint32_t base = p->r[code >> 3 & 7];
  uint32_t operand = code & 0x400 ? five & 7 : p->r[five & 7];
  int loads = (int)(group & 1);
  /* clang-format off */
  switch (group) {
  case 0: set(p, code & 7, shift(p, LSL, base, five)); break;
  case 1: case 2: set(p, code & 7, shift(p, group, base, five != 0 ? five : 32)); break;
  case 3: set(p, code & 7, add(p, base, code & 0x200 ? ~operand : operand, code >> 9 & 1)); break;
  case 4: set(p, high, flagged(p, byte)); break;
  case 5: add(p, p->r[high], ~byte, 1); break;
  case 6: set(p, high, add(p, p->r[high], byte, 0)); break;
  case 7: set(p, high, add(p, p->r[high], ~byte, 1)); break;
  case 8: process_data(p, code); break;
  case 9: move(p, 1, high, (p->r[PC] & ~3U) + 4 * byte, 4); break;
  case 10: case 11: move_by_register(p, code); break;
  case 12: case 13: move(p, loads, code & 7, base + 4 * five, 4); break;
  case 14: case 15: move(p, loads, code & 7, base + five, 1); break;
  case 16: case 17: move(p, loads, code & 7, base + 2 * five, 2); break;
  case 18: case 19: move(p, loads, high, p->r[SP] + 4 * byte, 4); break;
  case 20: set(p, high, (p->r[PC] & ~3U) + 4 * byte); break;
  case 21: set(p, high, p->r[SP] + 4 * byte); break;
  case 22: case 23: do_miscellany(p, code); break;
  case 24: case 25:
    base = move_many(p, loads, byte, p->r[high]);
    if (!loads || (byte >> high & 1) == 0) {
      set(p, high, base);
    }
    break;
  case 26: case 27: branch_if(p, code); break;
  case 28: p->next = p->r[PC] + 2 * signed_bits(code, 11); break;
  default: branch_with_link(p, code);
  }
  /* clang-format on */
}

__attribute__((flatten)) const char *core_call(core *c) {
  cpu p = {.core = c, .next_sample = c->samples, .next = c->r[PC] & ~1U};
  const uint8_t *last = c->samples + c->capacity - MOST_SAMPLES;
  last = c->stop_at < c->capacity - MOST_SAMPLES ? c->samples + c->stop_at : last;
  for (unsigned i = 0; i < LR; i++) {
    p.r[i] = c->r[i];
  }
  p.r[LR] = RETURN_ADDRESS | 1;
  for (uint32_t done = 0; p.next != RETURN_ADDRESS && p.fault == NULL; done++) {
    if (p.next_sample > last || done > c->capacity) {
      p.fault = "the trace is too long";
      break;
    }
    p.r[PC] = p.next + 4;
    p.next += 2;
    execute(&p, little_endian(memory(&p, p.next - 2, 2, LOAD), 2));
  }
  c->r[0] = p.r[0];
  c->r[PC] = p.r[PC] - 4;
  c->count = (uint32_t)(p.next_sample - c->samples);
  return p.fault;
}
