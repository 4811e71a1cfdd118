/* Runs functions of a Cortex-M0, M0+ or M4 program on Unicorn, and counts their cycles.
 * tools/emulator.py drives it: this is a shared library only because a hook in Python would be far
 * too slow.
 *
 * The timings are those of each core's Technical Reference Manual, with the single-cycle multiplier
 * and no wait states. A call's return is counted, and the BL into it is not. The M4's model has no
 * FPU, no division and no stall on an address that was just loaded. */
#include <stdint.h>
#include <string.h>
#include <unicorn/unicorn.h>

#include "extension.h"

enum { FLASH_BYTES = 256 * 1024, RAM_START = 0x20000000, RAM_BYTES = 64 * 1024 };
enum { RETURN_ADDRESS = FLASH_BYTES - 2, MAX_CYCLES = 1000000000, BRANCH_PENALTY = 2 };

/* emulator.py has the same layout. */
typedef struct {
  uint8_t flash[FLASH_BYTES];
  uint8_t ram[RAM_BYTES];
  uint32_t cycles_at[FLASH_BYTES / 2];
  uint32_t visits_at[FLASH_BYTES / 2];
  uint8_t is_step_entry[FLASH_BYTES / 2]; /* Calls of these functions are timed one by one. */
  uint32_t arguments[4];
  uint32_t stack_top;
  uint32_t is_m4;
  uint32_t is_m0_plus;
  extension *extension; /* Or null. */
  struct {
    uint64_t instruction_trace;
    uint64_t data_trace;
    uint32_t cycles;
    uint32_t steps;
    uint32_t longest_step;
    uint32_t lowest_write; /* Below the stack's top. */
    uint32_t step_stack;   /* The most that one step uses. */
    uint32_t step_residue; /* The depth of the deepest byte but 0 that a step leaves behind. */
    uint32_t result;
  } outcome;
} machine;

typedef struct {
  machine *machine;
  const char *fault;
  uint32_t last_address;
  uint32_t next_address; /* Any other means a jump that is yet to be charged. 0 if none can be. */
  int after_single_load; /* These two serve the M4's model. */
  int access_is_free;
  uint32_t step_return;
  uint32_t step_start;
  uint32_t step_stack_top;
  uint32_t step_lowest_write;
} run;

static uint32_t count_bits(unsigned bits) { return (uint32_t)__builtin_popcount(bits); }

/* Of a 16-bit instruction, and of a conditional branch that is not taken. 0 if ARMv6-M lacks it. */
static uint32_t cycles_of(unsigned code) {
  switch (code >> 12) {
  case 0x4:
    if (code >= 0x4800) {
      return 2; /* LDR from a literal pool */
    }
    if (code >= 0x4700) {
      return 3; /* BX, BLX */
    }
    return (code & 0xFD87) == 0x4487 ? 3 : 1; /* ADD and MOV may write pc. */
  case 0x5:
  case 0x6:
  case 0x7:
  case 0x8:
  case 0x9:
    return 2; /* Loads and stores */
  case 0xB:
    if ((code & 0x0600) == 0x0400) { /* PUSH, POP */
      return 1 + count_bits(code & 0x1FF) + ((code & 0x0900) == 0x0900 ? 3 : 0);
    }
    if ((code & 0x0500) == 0x0100 || ((code & 0x0F00) == 0x0F00 && (code & 0xF) != 0)) {
      return 0; /* CBZ, CBNZ, IT */
    }
    return 1;
  case 0xC:
    return 1 + count_bits(code & 0xFF); /* LDM, STM */
  case 0xE:
    return 1 + BRANCH_PENALTY;
  default:
    return 1;
  }
}

/* B, BX, BLX, and a POP, ADD or MOV to pc. */
static int always_jumps(unsigned code) {
  return code >> 11 == 0x1C || code >> 8 == 0x47 || code >> 8 == 0xBD || (code & 0xFD87) == 0x4487;
}

static uint32_t m0_cycles(run *r, const uint8_t *bytes, uint32_t size) {
  unsigned code = bytes[0] | (unsigned)bytes[1] << 8;
  int is_branch_with_link = size == 4 && code >> 11 == 0x1E && (bytes[3] & 0xD0) == 0xD0;
  if (code >> 12 != 0xD) {
    r->next_address = 0; /* Only a conditional branch has its penalty left to pay. */
  }
  uint32_t cycles = size == 2 ? cycles_of(code) : 4U * (uint32_t)is_branch_with_link;
  /* The M0+ has one pipeline stage less to refill. */
  return cycles - (r->machine->is_m0_plus && (is_branch_with_link || always_jumps(code)));
}

/* An instruction takes one cycle, and on_access adds one for each word that it moves. The pipeline
 * hides that for a single store, and for a single load that follows another. */
static uint32_t m4_cycles(run *r, const uint8_t *bytes, uint32_t size) {
  enum { LDRSB_BY_REGISTER = 0x56 };
  unsigned high = bytes[1];
  int is_single = 0;
  int is_load = 0;
  if (size == 4) {
    is_single = high == 0xF8 || high == 0xF9;
    is_load = bytes[0] >> 4 & 1;
  } else {
    is_single = high >= 0x48 && high <= 0x9F;
    is_load = high >> 4 == 0x5 ? high >= LDRSB_BY_REGISTER : (high & 8) != 0;
  }
  r->access_is_free = is_single && (!is_load || r->after_single_load);
  r->after_single_load = is_single && is_load;
  int is_for_fpu = size == 4 && (high & 0xEC) == 0xEC;
  return is_for_fpu ? 0 : 1;
}

static void absorb(uint64_t *trace, uint64_t event) {
  *trace = ((*trace << 23 | *trace >> 41) + event) * 0xD6E8FEB86659FD93U;
}

static void stop(uc_engine *cpu, run *r, const char *fault) {
  r->fault = r->fault != NULL ? r->fault : fault;
  uc_emu_stop(cpu);
}

static void charge(machine *m, uint32_t address, uint32_t cycles) {
  m->outcome.cycles += cycles;
  m->cycles_at[address / 2] += cycles;
}

static void keep_maximum(uint32_t *maximum, uint32_t value) {
  *maximum = value > *maximum ? value : *maximum;
}

static void end_step(run *r) {
  machine *m = r->machine;
  uint32_t deepest = r->step_lowest_write;
  while (deepest < r->step_stack_top && m->ram[deepest - RAM_START] == 0) {
    deepest++;
  }
  keep_maximum(&m->outcome.longest_step, m->outcome.cycles - r->step_start);
  keep_maximum(&m->outcome.step_stack, r->step_stack_top - r->step_lowest_write);
  keep_maximum(&m->outcome.step_residue, r->step_stack_top - deepest);
  m->outcome.steps++;
  r->step_return = UINT32_MAX;
}

static void time_steps(uc_engine *cpu, run *r, uint32_t address) {
  machine *m = r->machine;
  if (address == r->step_return) {
    end_step(r);
  } else if (m->is_step_entry[address / 2] && r->step_return == UINT32_MAX) {
    uc_reg_read(cpu, UC_ARM_REG_LR, &r->step_return);
    r->step_return &= ~1U;
    r->step_start = m->outcome.cycles;
    uc_reg_read(cpu, UC_ARM_REG_SP, &r->step_stack_top);
    r->step_lowest_write = r->step_stack_top;
  }
}

static void on_instruction(uc_engine *cpu, uint64_t wide_address, uint32_t size, void *state) {
  run *r = state;
  machine *m = r->machine;
  uint32_t address = (uint32_t)wide_address;
  if (r->next_address != 0 && address != r->next_address) {
    charge(m, r->last_address, BRANCH_PENALTY - m->is_m0_plus);
  }
  r->last_address = address;
  r->next_address = address + size;
  time_steps(cpu, r, address);

  const uint8_t *bytes = m->flash + address;
  uint32_t cycles = m->is_m4 ? m4_cycles(r, bytes, size) : m0_cycles(r, bytes, size);
  if (m->extension != NULL) {
    cycles = m->extension->step(m->extension, bytes, m->outcome.cycles, cycles);
    if (m->extension->fault != NULL) {
      stop(cpu, r, m->extension->fault);
    }
  }
  if (cycles == 0) {
    stop(cpu, r, "an instruction that this core lacks, or that has no timing here");
  } else if (m->outcome.cycles > MAX_CYCLES) {
    stop(cpu, r, "it does not end");
  }
  charge(m, address, cycles);
  m->visits_at[address / 2]++;
  absorb(&m->outcome.instruction_trace, address);
}

static void on_access(uc_engine *cpu, uc_mem_type type, uint64_t address, int size, int64_t value,
                      void *state) {
  run *r = state;
  machine *m = r->machine;
  (void)value;
  if (m->is_m4) {
    charge(m, r->last_address, r->access_is_free ? 0 : ((uint32_t)size + 3) / 4);
  } else if (address % (unsigned)size != 0) {
    stop(cpu, r, "an unaligned access");
  }
  if (type == UC_MEM_WRITE && address >= RAM_START && address < r->step_lowest_write) {
    r->step_lowest_write = (uint32_t)address;
  }
  if (type == UC_MEM_WRITE && address < m->outcome.lowest_write) {
    m->outcome.lowest_write = (uint32_t)address;
  }
  absorb(&m->outcome.data_trace, address << 8 | (unsigned)size << 1 | (type == UC_MEM_WRITE));
}

static uc_err prepare(uc_engine *cpu, run *r) {
  machine *m = r->machine;
  uint32_t link = RETURN_ADDRESS | 1;
  uc_hook hook;
  for (int i = 0; i < 4; i++) {
    uc_reg_write(cpu, UC_ARM_REG_R0 + i, &m->arguments[i]);
  }
  uc_reg_write(cpu, UC_ARM_REG_SP, &m->stack_top);
  uc_reg_write(cpu, UC_ARM_REG_LR, &link);
  uc_err error = uc_mem_map_ptr(cpu, 0, FLASH_BYTES, UC_PROT_READ | UC_PROT_EXEC, m->flash);
  if (!error) {
    error = uc_mem_map_ptr(cpu, RAM_START, RAM_BYTES, UC_PROT_READ | UC_PROT_WRITE, m->ram);
  }
  if (!error) {
    error = uc_hook_add(cpu, &hook, UC_HOOK_CODE, (void *)on_instruction, r, 0, FLASH_BYTES - 1);
  }
  if (!error) {
    error = uc_hook_add(cpu, &hook, UC_HOOK_MEM_READ | UC_HOOK_MEM_WRITE, (void *)on_access, r, 0,
                        UINT32_MAX);
  }
  if (!error && m->extension != NULL) {
    m->extension->fault = NULL;
    error = m->extension->attach(m->extension, cpu, m->ram);
  }
  return error;
}

size_t machine_size(void);
size_t machine_size(void) { return sizeof(machine); }

/* Returns null, or what went wrong. */
const char *machine_call(machine *m, uint32_t entry);
const char *machine_call(machine *m, uint32_t entry) {
  run r = {.machine = m, .step_return = UINT32_MAX};
  uc_engine *cpu = NULL;
  m->outcome = (__typeof__(m->outcome)){.lowest_write = m->stack_top};
  uc_err error = uc_open(UC_ARCH_ARM, UC_MODE_THUMB | UC_MODE_MCLASS, &cpu);
  if (error) {
    return uc_strerror(error);
  }
  error = prepare(cpu, &r);
  if (!error) {
    error = uc_emu_start(cpu, entry | 1, RETURN_ADDRESS, 0, 0);
  }
  time_steps(cpu, &r, RETURN_ADDRESS);
  uc_reg_read(cpu, UC_ARM_REG_R0, &m->outcome.result);
  uc_close(cpu);
  return error ? uc_strerror(error) : r.fault;
}
