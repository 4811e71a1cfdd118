# Firmware for QEMU's micro:bit.

BOARD := build/m0-full/firmware/microbit.c.o build/m0-full/libpace.a

build/read_card.elf: build/m0-full/firmware/read_card.c.o $(BOARD)
	$(M0_LINK) -e board_reset $^ -o $@

.PHONY: demo
demo: build/read_card.elf
	@$(PYTHON) -m tools.demo
