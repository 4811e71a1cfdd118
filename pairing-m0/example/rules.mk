# The identity-based KEM, as a program for the host and as firmware for QEMU's micro:bit.

example = $(patsubst %,build/$1/bn254/example/%.c.o,$2) build/$1/libpairing.a

build/kem: $(call example,host,demo kem host)
	$(CC) $(CFLAGS) $^ -o $@
build/kem.elf: build/software/pace/firmware/microbit.c.o $(call example,software,demo kem)
	$(M0_LINK) -e board_reset $^ -o $@

.PHONY: demo
demo: build/kem build/kem.elf
	@echo 'On the host:' && build/kem
	@echo "On QEMU's micro:bit:" && qemu-system-arm -M microbit -display none -monitor none \
	  -serial null -semihosting-config enable=on,target=native -kernel build/kem.elf 2>&1
