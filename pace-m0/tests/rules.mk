# The tests and the linters. `make test TESTS=tests.test_channel` runs some of the tests.

VENV := build/venv/bin
$(VENV)/installed: tests/requirements.txt
	$(PYTHON) -m venv build/venv
	$(VENV)/pip install -q --disable-pip-version-check -r $<
	@touch $@

SANITIZE := -O2 -g -fsanitize=address,undefined -fno-sanitize-recover=all
$(eval $(call library,sanitized,$(CC) $(SANITIZE),$(HOST_SOURCES),$(AR)))
$(eval $(call library,fuzzed,clang $(SANITIZE) -fsanitize=fuzzer-no-link,$(HOST_SOURCES),$(AR)))

AGENT := $(filter-out %/host_board.c, $(wildcard tests/agent/*.c))
build/agent: $(patsubst %,build/sanitized/%.o,$(AGENT) tests/agent/host_board.c) \
    build/sanitized/libpace.a
	$(CC) $(SANITIZE) $^ -o $@
build/agent.elf: $(patsubst %,build/m0-full/%.o,$(AGENT) tests/semihosted_board.c) \
    build/m0-full/libpace.a
	$(M0_LINK) -e board_reset $^ -o $@

build/fuzz_%: build/fuzzed/tests/fuzz_%.c.o build/fuzzed/libpace.a
	clang $(SANITIZE) -fsanitize=fuzzer $^ -o $@

build/leaky-%.elf: $(addprefix build/m0-small/, bench/bench_pace.c.o tests/planted_leaks.c.o libpace.a)
	$(M0_LINK) $(call keep,bench_pace) -Wl,--wrap=$* $^ -o $@

# Libraries with one suite, for the tests of the switches.
one_suite = $(eval $(call library,m0-$1,$(M0_CC) $(call only,$2),$(M0_SOURCES),$(CROSS)ar))
$(call one_suite,im,P256 3DES INTEGRATED_MAPPING)
$(call one_suite,large,P384 AES256 GENERIC_MAPPING)
$(call one_suite,bac,BAC)
build/suites-im.elf: CONTEXTS := large bac
build/suites-large.elf: CONTEXTS := large
build/suites-bac.elf: CONTEXTS := bac
test: $(patsubst %,build/suites-%.elf,im large bac) build/bench-12-2.elf

.SECONDARY:
.PHONY: test lint format
test: all bench-programs $(VENV)/installed $(addprefix build/, agent agent.elf read_card.elf \
    fuzz_parsers bench-13-3.elf bench-13-4.elf leaky-pace_look_up.elf leaky-pace_copy_if.elf)
	@MAKEFLAGS= $(VENV)/python -m tests $(TESTS)
test: build/host/read_card build/fuzz_files

BOARDS := firmware/microbit.c firmware/mps2.c tests/semihosted_board.c
C_FILES := $(wildcard include/*.h src/*/*.[ch] $(addsuffix /*.[ch], bench firmware tools tests tests/*))
lint: build/generated/stamp $(VENV)/installed
	clang-format --dry-run -Werror $(C_FILES)
	clang-tidy --quiet $(filter-out %.h $(BOARDS), $(C_FILES)) -- -std=c99 $(INCLUDES)
	clang-tidy --quiet $(BOARDS) -- -std=c99 --target=thumbv6m-none-eabi -ffreestanding -Ifirmware
	$(VENV)/ruff format --check .
	$(VENV)/ruff check .
	$(VENV)/mypy --strict generator tools bench

format: $(VENV)/installed
	clang-format -i $(C_FILES)
	$(VENV)/ruff format .
