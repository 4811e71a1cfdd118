# The tests and linters of the Curve25519 logins. `make test-25519` runs these tests alone.

C25519_SCRIPT := $(addprefix curve25519/tests/, script.c script_login.c)
C25519_AGENT := $(C25519_SCRIPT) $(addprefix curve25519/tests/, agent.c script_primitive.c)
C25519_HEADERS := $(wildcard curve25519/*/*.h include/*.h src/common/*.h)
C25519_SANITIZE := clang -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all $(COMMON)

build/agent-25519: $(C25519_AGENT) tests/agent/host_board.c $(C25519_HOST) $(C25519_HEADERS)
	$(C25519_SANITIZE) $(filter %.c, $^) -o $@

build/fuzz-25519: $(C25519_SCRIPT) curve25519/tests/fuzz.c $(C25519_HEADERS) \
    $(filter-out %/ladder.c %/elligator.c %/division.c, $(C25519_HOST))
	$(C25519_SANITIZE) -fsanitize=fuzzer $(filter %.c, $^) -o $@

build/agent-25519.elf: $(patsubst %,build/m0/%.o,$(C25519_AGENT) tests/semihosted_board.c) \
    build/m0/libpace25519.a
	$(M0_LINK) -e board_reset $^ -o $@

build/leak-25519.elf: build/m0/curve25519/tests/planted_leak.c.o $(C25519_BENCH) \
    build/m0/libpace25519.a
	$(M0_LINK) $(call keep,leaky_branch leaky_index) $^ -o $@

.PHONY: test-25519 lint-25519 format-25519
test: test-25519
test-25519: all bench-programs $(addprefix build/, agent-25519 agent-25519.elf fuzz-25519 \
    leak-25519.elf sensor.elf)
	@MAKEFLAGS= $(PYTHON) -m tests $(patsubst %,curve25519.tests.test_%,primitives logins cycles)

# Ruff's run over the whole port covers the Python here.
C25519_C_FILES := $(wildcard curve25519/*/*.[ch])
lint: lint-25519
lint-25519: build/generated/curve25519/stamp $(VENV)/installed
	clang-format --dry-run -Werror $(C25519_C_FILES)
	clang-tidy --quiet $(filter %.c, $(C25519_C_FILES)) -- -std=c99 $(INCLUDES)
	$(VENV)/mypy --strict curve25519/generator curve25519/bench

format: format-25519
format-25519:
	clang-format -i $(C25519_C_FILES)
