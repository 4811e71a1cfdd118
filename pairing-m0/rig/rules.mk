# The hardware that the emulator adds to its Cortex-M0+.

build/mac/hardware.so: rig/mac.c $(PACE)/tools/extension.h
	@mkdir -p $(@D)
	$(CC) -std=c99 -O2 $(WARNINGS) -I$(PACE)/tools -shared -fPIC $< -lunicorn -o $@

MAC_UNIT := rtl/mac_unit.v rtl/multiplier.v
VERILATOR := verilator -Wall -Irtl

bench-programs: $(patsubst %,build/%/hardware.so,$(filter-out software,$(BACK_ENDS)))
