# The example, as firmware for QEMU's micro:bit and as a program for the host.

BOARD := build/m0-full/firmware/microbit.c.o build/m0-full/libpace.a

build/read_card.elf: $(patsubst %,build/m0-full/firmware/%.c.o,read_card print_dg1) $(BOARD)
	$(M0_LINK) -e board_reset $^ -o $@

build/host/read_card: $(patsubst %,build/host/firmware/%.c.o,read_card host) build/host/libpace.a
	$(CC) $(CFLAGS) $(LDFLAGS) $^ -o $@

.PHONY: demo
demo: build/read_card.elf
	@$(PYTHON) -m tools.demo

# The example with brainpoolP256r1 and AES-128 alone, for the cycle counter.
build/bench_files.elf: bench/bench_files.c firmware/read_card.c build/m0-small/libpace.a
	$(M0_LINK) $(COMMON) -DREAD_CARD_WITHOUT_LARGE_CURVES -u bench_files -e bench_files $^ -o $@
bench-programs: build/bench_files.elf
