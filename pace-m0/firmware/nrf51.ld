/* The nRF51822 of the micro:bit. The MPS2 and the cycle counter use the same addresses. */
MEMORY {
  flash (rx) : ORIGIN = 0x00000000, LENGTH = 256K
  ram (rw) : ORIGIN = 0x20000000, LENGTH = 16K
}

SECTIONS {
  .text : { KEEP(*(.vectors)) *(.text .text.*) *(.rodata .rodata.*) } > flash
  .data : { *(.data .data.* .bss .bss.* COMMON) } > ram
  /DISCARD/ : { *(.ARM.exidx*) }
}

board_stack_top = ORIGIN(ram) + LENGTH(ram);
ASSERT(SIZEOF(.data) == 0, "Nothing here may have global mutable state: no code initializes it")
