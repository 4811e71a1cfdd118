#include "common/target.h"

#if PACE_UMAAL_KERNELS
@ void pace_wipe_stack(size_t size). It moves sp, so that an interrupt cannot land in the area.
	.syntax unified
	.thumb
	.section .text.pace_wipe_stack, "ax", %progbits
	.global pace_wipe_stack
	.type pace_wipe_stack, %function

	.macro clear bytes
	sub sp, #\bytes
	.set .Loffset, 0
	.rept \bytes / 4
	str r1, [sp, #.Loffset]
	.set .Loffset, .Loffset + 4
	.endr
	subs r0, #\bytes
	.endm

pace_wipe_stack:
	mov r2, sp
	movs r1, #0
	adds r0, #31
	bic r0, #31
	b 2f
1:	clear 32
2:	lsls r3, r0, #25	@ Until a multiple of 128 is left.
	bne 1b
	cbz r0, 4f
3:	clear 128
	bne 3b
4:	mov sp, r2
	bx lr
	.size pace_wipe_stack, . - pace_wipe_stack
#endif
