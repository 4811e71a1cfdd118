# The masked builds, and the programs of `benchmarks/run power`.

MASKED := -DPACE_WITH_MASKING=1
$(eval $(call library,m0-masked,$(M0_CC) $(MASKED),$(M0_SOURCES),$(CROSS)ar))

build/libleakage.so: leakage/core.c leakage/welch.c leakage/core.h
	@mkdir -p $(@D)
	$(CC) -std=c99 -O3 -march=native $(WARNINGS) -shared -fPIC $(filter %.c, $^) -lm -o $@

TARGET_API := target_prepare target_run target_first_z
# The number is the curve's bits.
link_target = $(M0_LINK) $(COMMON) -DTARGET_BITS=$* $(call keep,$(TARGET_API)) $^ -o $@
build/leakage-masked-%.elf: leakage/target.c build/m0-masked/libpace.a
	$(link_target) $(MASKED)
build/leakage-plain-%.elf: leakage/target.c build/m0-full/libpace.a
	$(link_target)

.PHONY: leakage-programs
leakage-programs: build/libcycles.so build/libleakage.so \
  $(foreach build,masked plain,build/leakage-$(build)-256.elf build/leakage-$(build)-384.elf)

# masked-CURVE-CIPHER.elf is the twin of bench-CURVE-CIPHER.elf.
build/masked-%.elf: bench/bench_pace.c build/m0-masked/libpace.a
	$(M0_LINK) $(COMMON) $(call keep,bench_pace) $^ -o $@ -DBENCH_SEED_BYTES=32 \
	  $(join -DBENCH_CURVE= -DBENCH_CIPHER=,$(subst -, ,$*))

bench-programs: build/eid-masked.elf build/suites-masked.elf

# ---- Tests and linters ----

$(eval $(call library,sanitized-masked,$(CC) $(SANITIZE) $(MASKED),$(HOST_SOURCES),$(AR)))
build/agent-masked: $(patsubst %,build/sanitized/%.o,$(AGENT) tests/agent/host_board.c) \
    build/sanitized-masked/libpace.a
	$(CC) $(SANITIZE) $^ -o $@
build/agent-masked.elf: $(patsubst %,build/m0-full/%.o,$(AGENT) tests/semihosted_board.c) \
    build/m0-masked/libpace.a
	$(M0_LINK) -e board_reset $^ -o $@

test: $(patsubst %,build/masked-%.elf,12-20 13-1 13-2 13-4 16-4) build/bench-13-2.elf \
  leakage-programs build/agent-masked build/agent-masked.elf

.PHONY: lint-masked format-masked
lint: lint-masked
lint-masked: $(VENV)/installed
	clang-format --dry-run -Werror leakage/*.[ch]
	clang-tidy --quiet leakage/*.c src/masked/*.c -- -std=c99 $(INCLUDES) $(MASKED)
	$(VENV)/mypy --strict leakage

format: format-masked
format-masked:
	clang-format -i leakage/*.[ch]
