/* The back end in which rtl/accelerator.v computes, while the processor prepares the next command.
 */
#ifndef PAIRING_ACCELERATOR_H
#define PAIRING_ACCELERATOR_H

/* Where the chip has its registers, and the RAM that it reaches: 4 << ADDRESS_BITS bytes. */
#ifndef PAIRING_ACCELERATOR_REGISTERS
#define PAIRING_ACCELERATOR_REGISTERS 0x40080000U
#endif
#ifndef PAIRING_ACCELERATOR_RAM
#define PAIRING_ACCELERATOR_RAM 0x20000000U
#endif
#ifndef PAIRING_ACCELERATOR_RAM_BYTES
#define PAIRING_ACCELERATOR_RAM_BYTES 0x4000U
#endif

typedef struct {
  uint32_t r, a, b, command, block, idle;
} accelerator_registers;

// NOLINTNEXTLINE(performance-no-int-to-ptr): it is a device
#define ACCELERATOR ((volatile accelerator_registers *)PAIRING_ACCELERATOR_REGISTERS)

typedef fp2 wide2;

/* The accelerator's block. */
typedef struct {
  uint32_t modulus[8];
  uint32_t real_scratch[8];
  uint32_t inverse[8];
  uint32_t imaginary_scratch[8];
} field_session;

#define FIELD_IS_LAZY 0
enum { FIELD_INVERSION_COST = 36, FIELD_STACK = 240 };

int field_open(field_session *session, size_t stack);
void field_close(field_session *session);

static inline int field_reaches(const void *memory, size_t size) {
  return size <= PAIRING_ACCELERATOR_RAM_BYTES &&
         (uintptr_t)memory - PAIRING_ACCELERATOR_RAM <= PAIRING_ACCELERATOR_RAM_BYTES - size;
}

/* The read stalls the processor. The barriers keep the compiler from moving an access across it. */
static inline void field_wait(void) {
  __asm__ volatile("" ::: "memory");
  (void)ACCELERATOR->idle;
  __asm__ volatile("" ::: "memory");
}

#endif
