/* The MAC extension, for pace-m0's cycle counter. rtl/mac_unit.v is the same in hardware.
 *
 * The emulated core runs TST as ever, which sets the flags, and this adds the product beforehand.
 */
#include "extension.h"

enum { ENABLE = 1 << 2, SPECIAL_REGISTER_CYCLES = 3 };

typedef struct {
  extension base;
  uc_engine *cpu;
  int is_enabled;
  int read_into; /* The register that the last instruction filled from CONTROL, or -1. */
} mac_unit;

static uint32_t get(const mac_unit *m, int index) {
  uint32_t value = 0;
  uc_reg_read(m->cpu, UC_ARM_REG_R0 + index, &value);
  return value;
}

static void set(const mac_unit *m, int index, uint32_t value) {
  uc_reg_write(m->cpu, UC_ARM_REG_R0 + index, &value);
}

static void accumulate(const mac_unit *m, uint32_t a, uint32_t b) {
  uint64_t product = (uint64_t)a * b;
  uint64_t sum = ((uint64_t)get(m, 9) << 32 | get(m, 8)) + product;
  set(m, 8, (uint32_t)sum);
  set(m, 9, (uint32_t)(sum >> 32));
  if (sum < product) {
    set(m, 10, get(m, 10) + 1);
  }
}

static uint32_t step(extension *self, const uint8_t *instruction, uint32_t now, uint32_t cycles) {
  mac_unit *m = (mac_unit *)self;
  int first = instruction[0] | instruction[1] << 8;
  int second = instruction[2] | instruction[3] << 8;
  (void)now;
  if (m->read_into >= 0) {
    set(m, m->read_into, (get(m, m->read_into) & ~(uint32_t)ENABLE) | (m->is_enabled ? ENABLE : 0));
    m->read_into = -1;
  }
  if ((first & 0xFFC0) == 0x4200 && m->is_enabled) { /* TST */
    accumulate(m, get(m, first & 7), get(m, first >> 3 & 7));
  } else if ((first & 0xFFF8) == 0xF380 && second == 0x8814) { /* MSR CONTROL, r0 to r7 */
    m->is_enabled = (get(m, first & 7) & ENABLE) != 0;
    return SPECIAL_REGISTER_CYCLES;
  } else if (first == 0xF3EF && (second & 0xF8FF) == 0x8014) { /* MRS r0 to r7, CONTROL */
    m->read_into = second >> 8 & 7;
    return SPECIAL_REGISTER_CYCLES;
  } else if (m->is_enabled && (first >> 8 == 0xBD || first >> 8 == 0x47)) { /* POP pc, BX */
    self->fault = "a return to compiled code with the MAC enabled";
  }
  return cycles;
}

// NOLINTNEXTLINE(readability-non-const-parameter): extension.h fixes the type
static uc_err attach(extension *self, uc_engine *cpu, uint8_t *ram) {
  mac_unit *m = (mac_unit *)self;
  (void)ram;
  m->cpu = cpu;
  m->is_enabled = 0;
  m->read_into = -1;
  return UC_ERR_OK;
}

extension *hardware(void);
extension *hardware(void) {
  static mac_unit unit = {.base = {attach, step, NULL}};
  return &unit.base;
}
