// rtl/accelerator.v, compiled by Verilator, as hardware for pace-m0's cycle counter.
//
// The module gets one clock for each cycle of the CPU, and works on the emulator's own RAM. Each of
// the CPU's RAM accesses goes to its arbiter and takes a cycle from it. An access to its registers
// lasts until it is ready, and the counter is charged for that.
#include "Vaccelerator.h"
#include "extension.h"

// A hash of each address that the module accessed in the last call, and of when it did.
extern "C" uint64_t accelerator_trace;
uint64_t accelerator_trace;

namespace {

constexpr uint32_t REGISTERS = 0x40080000, PAGE = 0x1000;
constexpr uint32_t RAM_START = 0x20000000, RAM_REACHED = 0x4000, LONGEST_WAIT = 10000;
enum { R, A, B, COMMAND, BLOCK, IDLE };

// The driver's rules, checked without regard to timing: a command counts as running until the CPU
// has waited for it, or has issued the next.
class Rules {
public:
  const char *on_register(uint32_t index, uint32_t value) {
    if (index < COMMAND) {
      written[index] = value;
    } else if (index == IDLE) {
      bytes = 0;
    } else if (index == COMMAND) {
      bytes = ((value & 4) != 0 ? 20 : 32) * ((value & 8) != 0 ? 2 : 1);
      for (int i = R; i <= B; i++) {
        running[i] = written[i];
        if (running[i] % 4 != 0 || running[i] - RAM_START > RAM_REACHED - bytes) {
          return "an operand is outside the accelerator's RAM";
        }
      }
    }
    return nullptr;
  }

  const char *on_ram(uint32_t address, bool writes) const {
    for (int i = R; i <= (writes ? B : R); i++) {
      if (address - running[i] < bytes) {
        return "the CPU touched an operand of a running command";
      }
    }
    return nullptr;
  }

  const char *on_stack_pointer(uint32_t sp) const {
    bool is_released = running[R] < sp || running[A] < sp || running[B] < sp;
    return bytes != 0 && is_released ? "the CPU released an operand of a running command" : nullptr;
  }

private:
  uint32_t written[3] = {}, running[3] = {}, bytes = 0;
};

class Cosimulation : public extension {
public:
  Cosimulation() : extension{attach_to, before_instruction, nullptr} {}

private:
  Vaccelerator module;
  Rules rules;
  uc_engine *cpu = nullptr;
  uint32_t *ram = nullptr;
  uint32_t clocks = 0, stalls = 0;
  bool may_have_popped = false;

  void check(const char *broken_rule) { fault = fault != nullptr ? fault : broken_rule; }

  // Returns cpu_ready, as it was before the clock's edge.
  bool tick() {
    module.clock = 0;
    module.eval();
    const bool is_ready = module.cpu_ready != 0;
    uint32_t read = 0xDEADBEEF;
    if (module.cpu_selects_ram != 0) { // Unicorn moves the CPU's data itself.
      check(module.ram_address == module.cpu_address ? nullptr : "the CPU lost the bus");
    } else if (module.ram_select != 0) {
      read = ram[module.ram_address];
      if (module.ram_byte_writes != 0) {
        ram[module.ram_address] = module.ram_write_data;
      }
      const uint64_t event =
          uint64_t{clocks} << 32 | module.ram_address << 4 | module.ram_byte_writes;
      accelerator_trace =
          ((accelerator_trace >> 29 ^ accelerator_trace) + event) * 0x9E3779B97F4A7C15;
    }
    module.clock = 1;
    module.eval();
    module.ram_read_data = read;
    clocks++;
    return is_ready;
  }

  void access_register(uint32_t index, uint32_t value, bool writes) {
    module.cpu_selects_registers = 1;
    module.cpu_address = index;
    module.cpu_write_data = value;
    module.cpu_byte_writes = writes ? 15 : 0;
    while (!tick() && fault == nullptr) {
      check(++stalls < LONGEST_WAIT ? nullptr : "the accelerator does not finish");
    }
    module.cpu_selects_registers = 0;
    check(rules.on_register(index, value));
  }

  static uint64_t read_register(uc_engine *, uint64_t offset, unsigned, void *self) {
    static_cast<Cosimulation *>(self)->access_register(offset / 4, 0, false);
    return 0;
  }

  static void write_register(uc_engine *, uint64_t offset, unsigned, uint64_t value, void *self) {
    static_cast<Cosimulation *>(self)->access_register(offset / 4, value, true);
  }

  static void access_ram(uc_engine *, uc_mem_type type, uint64_t address, int, int64_t,
                         void *data) {
    auto &self = *static_cast<Cosimulation *>(data);
    self.check(self.rules.on_ram(address, type == UC_MEM_WRITE));
    self.module.cpu_selects_ram = 1;
    self.module.cpu_address = (address - RAM_START) / 4;
    self.tick();
    self.module.cpu_selects_ram = 0;
  }

  // An instruction's accesses follow its first cycle. The next one catches up on any that remain.
  static uint32_t before_instruction(extension *base, const uint8_t *code, uint32_t now,
                                     uint32_t cycles) {
    auto &self = *static_cast<Cosimulation *>(base);
    const uint32_t stalled = self.stalls;
    self.stalls = 0;
    self.check(self.clocks <= now + stalled ? nullptr : "the accelerator ran ahead of the CPU");
    while (self.clocks <= now + stalled) {
      self.tick();
    }
    if (self.may_have_popped) {
      uint32_t sp = 0;
      uc_reg_read(self.cpu, UC_ARM_REG_SP, &sp);
      self.check(self.rules.on_stack_pointer(sp));
    }
    self.may_have_popped = code[1] == 0xB0 || (code[1] & 0xFE) == 0xBC || code[1] == 0x44;
    return cycles == 0 ? 0 : cycles + stalled;
  }

  static uc_err attach_to(extension *base, uc_engine *cpu, uint8_t *ram) {
    auto &self = *static_cast<Cosimulation *>(base);
    self.cpu = cpu;
    self.ram = reinterpret_cast<uint32_t *>(ram);
    self.rules = Rules();
    self.module.reset = 1;
    self.module.clock = 0;
    self.module.eval();
    self.module.clock = 1;
    self.module.eval();
    self.module.reset = 0;
    self.clocks = self.stalls = accelerator_trace = 0;
    uc_hook hook = 0;
    const uc_err error =
        uc_mmio_map(cpu, REGISTERS, PAGE, read_register, &self, write_register, &self);
    return error != UC_ERR_OK ? error
                              : uc_hook_add(cpu, &hook, UC_HOOK_MEM_READ | UC_HOOK_MEM_WRITE,
                                            reinterpret_cast<void *>(access_ram), &self, RAM_START,
                                            RAM_START + RAM_REACHED - 1);
  }
};

} // namespace

extern "C" extension *hardware() {
  static auto *const only = new Cosimulation;
  return only;
}
