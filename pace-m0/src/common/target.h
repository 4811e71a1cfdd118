/* Which kernels the compiler's target gets. Every source asks here and is empty where it does not
 * apply, so a project compiles all of them for any processor. Assembly includes this file too. */
#ifndef PACE_TARGET_H
#define PACE_TARGET_H

/* Every little-endian Cortex-M runs the Cortex-M0's instructions. */
#if defined(__GNUC__) && defined(__ARMEL__) && defined(__ARM_ARCH_PROFILE) &&                      \
    !defined(__ARM_ARCH_ISA_ARM)
#define PACE_THUMB_KERNELS 1
#else
#define PACE_THUMB_KERNELS 0
#endif

#ifndef __ASSEMBLER__
typedef int pace_c_forbids_an_empty_file;
#elif defined(__linux__) && defined(__ELF__)
/* Without this note, even an empty file makes the program's stack executable. */
/* clang-format off */
.pushsection .note.GNU-stack, "", %progbits
.popsection
/* clang-format on */
#endif

#endif
