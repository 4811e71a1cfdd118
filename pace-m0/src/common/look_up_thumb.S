#include "common/target.h"

#if PACE_THUMB1_KERNELS
@ void pace_look_up(uint32_t r[ENTRY_BYTES / 4], const uint32_t *table, uint32_t count, uint32_t index)
@ Each sweep sums eight masked words of every entry in r6 to r12 and lr.
#ifndef ENTRY_BYTES
#define ENTRY_BYTES 64
#define SECTION .text.pace_look_up
#endif
	.syntax unified
	.thumb
	.section SECTION, "ax", %progbits
	.global pace_look_up
	.type pace_look_up, %function

	.macro keep word, sum
	ands \word, r2
	add \sum, \word
	.endm

pace_look_up:
	push {r4-r7, lr}
	mov r4, r8
	mov r5, r9
	mov r6, r10
	mov r7, r11
	mov ip, r0
	movs r0, #ENTRY_BYTES
	muls r2, r0, r2
	mov r0, ip
	adds r2, r2, r1
	push {r0-r7}		@ The result, the table, its end and the index.
.Lsweep:
	ldr r0, [sp, #12]
	movs r6, #0
	movs r7, #0
	.irp sum, r8, r9, r10, r11, r12, lr
	mov \sum, r6
	.endr
.Lentry:
	subs r0, #1		@ It borrows once, at the wanted entry.
	sbcs r2, r2
	ldm r1!, {r3-r5}
	keep r3, r6
	keep r4, r7
	keep r5, r8
	ldm r1!, {r3-r5}
	keep r3, r9
	keep r4, r10
	keep r5, r11
	ldm r1!, {r3, r4}
	keep r3, r12
	keep r4, lr
	adds r1, #ENTRY_BYTES - 32
	ldr r3, [sp, #8]
	cmp r1, r3
	blo .Lentry

	ldr r0, [sp]
	stm r0!, {r6, r7}
	mov r2, r8
	mov r4, r9
	mov r5, r10
	stm r0!, {r2, r4, r5}
	mov r2, r11
	mov r4, r12
	mov r5, lr
	stm r0!, {r2, r4, r5}
	str r0, [sp]
	subs r3, r1, r3		@ Each sweep ends 32 bytes later than the one before.
	adds r3, #32
	cmp r3, #ENTRY_BYTES
	beq .Ldone
	ldr r1, [sp, #4]
	adds r1, r1, r3
	b .Lsweep
.Ldone:
	pop {r0-r7}
	mov r8, r4
	mov r9, r5
	mov r10, r6
	mov r11, r7
	pop {r4-r7, pc}
	.size pace_look_up, . - pace_look_up
#endif
