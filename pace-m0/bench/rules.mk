# Programs for the cycle counter. They have no start-up code: it calls their functions.

keep = $(addprefix -u ,$1) -e $(firstword $1)
EID_API := pace_handshake_start pace_handshake_step pace_handshake_finish pace_choose_suite \
  pace_tries_left pace_channel_step pace_channel_export_keys_and_close pace_wipe

build/libcycles.so: tools/cycles.c tools/extension.h
	@mkdir -p $(@D)
	$(CC) -std=c99 -O2 $(WARNINGS) -shared -fPIC $< -lunicorn -o $@

# brainpoolP256r1 with AES-128.
BENCH_FUNCTIONS := bench_pace
build/bench.elf: $(BENCH_FUNCTIONS:%=build/m0-small/bench/%.c.o) build/m0-small/libpace.a
	$(M0_LINK) $(call keep,$(BENCH_FUNCTIONS)) $^ -o $@

# The whole eID API and nothing else, with that suite alone (small) or with all (full).
build/eid-%.elf: build/m0-%/libpace.a
	$(M0_LINK) $(call keep,$(EID_API)) $^ -o $@

# bench-CURVE-CIPHER.elf is bench_pace for any suite, by the numbers of pace.h.
build/bench-%.elf: bench/bench_pace.c build/m0-full/libpace.a
	$(M0_LINK) $(COMMON) $(call keep,bench_pace) $^ -o $@ \
	  $(join -DBENCH_CURVE= -DBENCH_CIPHER=,$(subst -, ,$*))

# suites-NAME.elf runs any suite of the library m0-NAME, in the contexts that CONTEXTS names.
CONTEXTS := small prepare_small large prepare_large bac
build/suites-%.elf: build/m0-%/bench/bench_suites.c.o build/m0-%/libpace.a
	$(M0_LINK) $(call keep,$(CONTEXTS:%=bench_%) pace_channel_step) $^ -o $@

.PHONY: bench-programs
bench-programs: $(addprefix build/, libcycles.so bench.elf eid-small.elf eid-full.elf \
  suites-full.elf suites-small.elf)
