#include "common/target.h"
#include "eid/config.h"
#include "masked/gadgets.h"

#if PACE_THUMB_KERNELS && PACE_WITH_MASKING
	.syntax unified
	.thumb

	.macro function name
	.section .text.\name, "ax", %progbits
	.global \name
	.type \name, %function
\name:
	.endm

	.macro clear registers:vararg
	.irp register, \registers
	movs \register, #0
	.endr
	.endm

	@ Puts a register that is 0 on the bus, in both directions.
	.macro idle_bus zero
	push {\zero}
	pop {\zero}
	.endm

	.macro distance register
	movs \register, #PACE_SHARE_BYTES / 4
	lsls \register, #2
	.endm

	.macro isolate name, work
	function \name
	push {r4, lr}
	blx \work
	clear r0, r1, r2, r3
	mov ip, r0
	.rept 8
	push {r0-r3}
	.endr
	add sp, #128
	pop {r4, pc}
	.size \name, . - \name
	.endm

	isolate pace_isolate_share, r2
	isolate pace_isolate, r3

@ With the term x = x' ^ r, f(m) = (x' ^ m) - m is affine in m, so x - r = f(r) is
@ f(0) ^ f(gamma) ^ f(gamma ^ r).
	function pace_add_term
	push {r4-r7, lr}
	clear r4, r5, r7
	distance r6
	ldr r4, [r2]		@ x'
	idle_bus r7
	ldr r2, [r2, r6]	@ r
	idle_bus r7
	movs r5, r4
	eors r5, r3
	subs r5, r3
	eors r5, r4		@ f(0) ^ f(gamma)
	eors r3, r2
	eors r4, r3
	subs r4, r3		@ f(gamma ^ r)
	eors r4, r5		@ x - r
	clear r3, r5
	ldr r5, [r1]
	adds r5, r4
	str r5, [r0]
	idle_bus r7
	ldr r3, [r1, r6]
	adds r3, r2
	str r3, [r0, r6]
	clear r2, r3, r4, r5
	idle_bus r7
	pop {r4-r7, pc}
	.size pace_add_term, . - pace_add_term

@ With the sum x = A + r, x ^ r is A ^ the carries. T is the carries so far, masked by 2 * gamma,
@ and each round takes them one bit further.
	function pace_finish_sum
	push {r4-r7, lr}
	clear r3, r4, r5, r7
	distance r6
	ldr r3, [r1]		@ A
	idle_bus r7
	ldr r1, [r1, r6]	@ r
	idle_bus r7
	lsls r4, r2, #1		@ T
	movs r5, r2
	eors r5, r1
	ands r5, r2
	movs r7, r4
	eors r7, r3		@ T ^ A
	eors r2, r7
	ands r2, r1
	eors r5, r2
	clear r2
	movs r2, r4
	ands r2, r3
	eors r5, r2		@ gamma ^ T & (A ^ r) ^ A & r
	.rept 31
	movs r2, r4
	ands r2, r1
	eors r2, r5
	ands r4, r3
	eors r2, r4
	clear r4		@ Two values of T differ by carries.
	lsls r4, r2, #1
	.endr
	eors r7, r4
	str r7, [r0]
	clear r2, r3, r4, r5, r7
	idle_bus r7
	str r1, [r0, r6]
	clear r1
	idle_bus r7
	pop {r4-r7, pc}
	.size pace_finish_sum, . - pace_finish_sum
#endif
