# The hardware that the emulator adds to its Cortex-M0+.

build/mac/hardware.so: rig/mac.c $(PACE)/tools/extension.h
	@mkdir -p $(@D)
	$(CC) -std=c99 -O2 $(WARNINGS) -I$(PACE)/tools -shared -fPIC $< -lunicorn -o $@

ACCELERATOR := $(addprefix rtl/, accelerator.v arbiter.v sequencer.v datapath.v multiplier.v)
MAC_UNIT := rtl/mac_unit.v rtl/multiplier.v
VERILATOR := verilator -Wall -Irtl

build/accelerator/hardware.so: rig/cosimulation.cpp $(PACE)/tools/extension.h $(ACCELERATOR) rtl/actions.vh
	@mkdir -p $(@D) build/rtl
	MAKEFLAGS= $(VERILATOR) --cc --exe --build -O3 --Mdir build/rtl -o $(abspath $@) \
	  -CFLAGS '-fPIC -I$(abspath $(PACE)/tools)' -LDFLAGS '-shared -lunicorn' \
	  -MAKEFLAGS 'OPT_FAST=-O2 OPT_GLOBAL=-O1' $(ACCELERATOR) $(abspath $<) >/dev/null

bench-programs: $(patsubst %,build/%/hardware.so,$(filter-out software,$(BACK_ENDS)))
