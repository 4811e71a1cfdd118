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

/* ARMv7E-M gets kernels on UMAAL, unless this is defined as 0. Other cores keep to the Cortex-M0's
 * 32-bit products: the Cortex-M3's 64-bit ones end early for small operands. */
#ifndef PACE_UMAAL_KERNELS
#if PACE_THUMB_KERNELS && defined(__ARM_ARCH_7EM__)
#define PACE_UMAAL_KERNELS 1
#else
#define PACE_UMAAL_KERNELS 0
#endif
#endif
#define PACE_THUMB1_KERNELS (PACE_THUMB_KERNELS && !PACE_UMAAL_KERNELS)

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
