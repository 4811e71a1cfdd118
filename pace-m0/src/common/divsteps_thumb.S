#include "common/target.h"

#if PACE_THUMB1_KERNELS
@ The two loops of divsteps.c, which explains them, as bare kernels for any number of limbs:
@   pace_apply_exactly_bare(limb_pair *x, const limb_pair *last, const transition *t)
@   pace_apply_modulo_bare(limb_pair *x, const limb_pair *last, const transition *t, const limb *m)
@ r1 and r2 are the two sums, r8, r9, r7 and r10 the matrix, and r11 and lr the multiples of m.
	.syntax unified
	.thumb

	.macro add_product sum, factor, limb
	mov r6, \factor
	muls r6, \limb, r6
	add \sum, r6
	.endm

	.macro add_limbs offset, modulo
	ldr r5, [r0, #\offset]
	sxth r4, r5
	asrs r5, r5, #16
	add_product r1, r8, r4
	add_product r1, r9, r5
	muls r4, r7, r4
	add r2, r4
	.if \modulo
	add_product r2, r10, r5
	ldrh r4, [r3]
	adds r3, #2
	add_product r1, r11, r4
	add_product r2, lr, r4
	.else
	muls r5, r3, r5
	add r2, r5
	.endif
	.endm

	.macro kernel name, modulo
	.section .text.\name, "ax", %progbits
	.global \name
	.type \name, %function
\name:
	push {lr}
	mov ip, r1
	ldm r2!, {r4, r5, r7}
	mov r8, r4
	mov r9, r5
	.if \modulo
	ldm r2!, {r4-r6}
	mov r10, r4
	mov r11, r5
	mov lr, r6
	.else
	ldr r3, [r2]
	.endif
	movs r1, #0
	movs r2, #0
	add_limbs 0, \modulo
1:	asrs r1, r1, #15
	asrs r2, r2, #15
	add_limbs 4, \modulo
	lsls r4, r1, #17	@ The low 15 bits of both sums make a pair.
	lsrs r4, r4, #17
	lsls r5, r2, #17
	lsrs r5, r5, #1
	add r4, r5
	stm r0!, {r4}
	cmp r0, ip
	bne 1b
	asrs r1, r1, #15
	asrs r2, r2, #15
	strh r1, [r0]
	strh r2, [r0, #2]
	pop {pc}
	.size \name, . - \name
	.endm

	kernel pace_apply_exactly_bare, 0
	kernel pace_apply_modulo_bare, 1
#endif
