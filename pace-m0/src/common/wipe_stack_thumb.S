#include "common/target.h"

#if PACE_THUMB1_KERNELS
@ void pace_wipe_stack(size_t size). It pushes, so that an interrupt cannot land in the area.
	.syntax unified
	.thumb
	.section .text.pace_wipe_stack, "ax", %progbits
	.global pace_wipe_stack
	.type pace_wipe_stack, %function
pace_wipe_stack:
	mov ip, sp
	mov r1, sp
	subs r1, r1, r0
	movs r0, #0
	movs r2, #0
	movs r3, #0
1:	push {r0, r2, r3}
	push {r0, r2, r3}
	push {r0, r2}
	cmp sp, r1
	bhi 1b
	mov sp, ip
	bx lr
	.size pace_wipe_stack, . - pace_wipe_stack
#endif
