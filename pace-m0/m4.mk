# The Cortex-M4's programs. build/m4/NAME.elf is the twin of the M0's build/NAME.elf.
# make build/bench-m4.elf   exports what build/bench.elf does
# make demo-m4 demo-25519-m4   the demonstrations, on QEMU's MPS2
#
# m4-small has the soft-float ABI and m4-full the hard-float one, so the tests run both.

M4_SOFT := $(call cross_cc,-mcpu=cortex-m4)
M4_HARD := $(M4_SOFT) -mfloat-abi=hard -mfpu=fpv4-sp-d16
m4_link = mkdir -p $(@D) && $1 -nostdlib -T firmware/nrf51.ld -Wl,--gc-sections $^ -o $@

$(eval $(call library,m4-small,$(M4_SOFT) $(ONE_SUITE),$(M0_SOURCES),$(CROSS)ar))
$(eval $(call library,m4-full,$(M4_HARD),$(M0_SOURCES),$(CROSS)ar))
# The tests look for instructions of variable time in it.
$(eval $(call library,m3,$(call cross_cc,-mcpu=cortex-m3),$(M0_SOURCES),$(CROSS)ar))
$(patsubst %,build/%/libpace25519.a,m4-small m4-full m3): build/%/libpace25519.a: \
    $(addprefix build/%/,$(C25519_M0:=.o))
	rm -f $@ && $(CROSS)ar rcs $@ $^

# ---- For the cycle counter ----

M4_BENCH_EID := $(addprefix build/m4-small/, bench/bench_pace.c.o libpace.a)
M4_BENCH_25519 := $(addprefix build/m4-small/, curve25519/bench/bench_25519.c.o libpace25519.a)
$(firstword $(M4_BENCH_25519)): build/generated/curve25519/stamp

build/bench-m4.elf build/m4/bench.elf: $(M4_BENCH_EID) $(M4_BENCH_25519)
	$(call m4_link,$(M4_SOFT)) $(call keep,$(BENCH_FUNCTIONS))
build/m4/suites-full.elf: $(addprefix build/m4-full/, bench/bench_suites.c.o libpace.a)
	$(call m4_link,$(M4_HARD)) $(call keep,$(CONTEXTS:%=bench_%) pace_channel_step)
build/m4/eid-small.elf: build/m4-small/libpace.a
	$(call m4_link,$(M4_SOFT)) $(call keep,$(EID_API))
build/m4/eid-full.elf: build/m4-full/libpace.a
	$(call m4_link,$(M4_HARD)) $(call keep,$(EID_API))
build/m4/only-%.elf: $(M4_BENCH_25519)
	$(call m4_link,$(M4_SOFT)) $(call keep,$(addprefix pace_$*_, start step finish) bench_next_bytes)
build/m4/only-x25519.elf: $(M4_BENCH_25519)
	$(call m4_link,$(M4_SOFT)) $(call keep,bench_x25519)
build/m4/leaky-%.elf: build/m4-small/tests/planted_leaks.c.o $(M4_BENCH_EID)
	$(call m4_link,$(M4_SOFT)) $(call keep,bench_pace) -Wl,--wrap=$*

.PHONY: bench-programs-m4
bench-programs-m4: build/libcycles.so build/bench-m4.elf $(patsubst %,build/m4/%.elf,bench \
  suites-full eid-small eid-full only-x25519 only-25519 only-cpace only-aucpace)

# ---- For QEMU ----

m4_firmware = $(patsubst %,build/m4-full/%.o,$1) build/m4-full/$2.a
build/m4/agent.elf: $(call m4_firmware,$(AGENT) tests/semihosted_board.c,libpace)
build/m4/read_card.elf: $(call m4_firmware,$(patsubst %,firmware/%.c,read_card print_dg1 mps2),libpace)
build/m4/agent-25519.elf: $(call m4_firmware,$(C25519_AGENT) tests/semihosted_board.c,libpace25519)
build/m4/sensor.elf: $(call m4_firmware,curve25519/firmware/sensor.c firmware/mps2.c,libpace25519)
$(patsubst %,build/m4/%.elf,agent read_card agent-25519 sensor):
	$(call m4_link,$(M4_HARD)) -e board_reset

.PHONY: demo-m4 demo-25519-m4
demo-m4: build/m4/read_card.elf
	@$(PYTHON) -m tools.demo $<
demo-25519-m4: build/m4/sensor.elf $(C25519_CLIENT)/target/demo.classpath
	@$(call log_in,mps2-an386)

test: bench-programs-m4 $(patsubst %,build/m4/%.elf,agent read_card leaky-pace_look_up \
  leaky-pace_copy_if) build/m3/libpace.a build/m3/libpace25519.a
test-25519: bench-programs-m4 build/m4/agent-25519.elf build/m4/sensor.elf
