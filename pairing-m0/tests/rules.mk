# The tests and the linters. `make test TESTS=tests.test_api` runs some of the tests.

VENV := build/venv/bin
$(VENV)/installed: requirements.txt
	$(PYTHON) -m venv build/venv
	$(VENV)/pip install -q --disable-pip-version-check -r $<
	@touch $@

SANITIZE := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
$(eval $(call library,sanitized,$(CC) $(SANITIZE),portable,$(HOST_SHARED),$(AR)))

build/agent: build/sanitized/bn254/rig/agent.c.o $(call everything,sanitized)
	$(CC) $(SANITIZE) -rdynamic -Wl,--whole-archive $^ -Wl,--no-whole-archive -ldl -o $@

define leaky
build/$1/leaky-%.elf: build/$1/bn158/tests/planted_leaks.c.o $(call everything,$1)
	$(M0_LINK) $(whole) -Wl,--wrap=pairing_bn158_$$* $$^ -o $$@
endef
$(foreach b,$(BACK_ENDS),$(eval $(call leaky,$b)))
LEAKY := $(foreach b,$(BACK_ENDS),build/$b/leaky-field_copy_if.elf build/$b/leaky-fp2_subtract.elf)

build/accelerator_bench: tests/accelerator_bench.v $(ACCELERATOR) rtl/actions.vh
	iverilog -g2012 -Irtl $(filter %.v, $^) -o $@
build/mac_bench: tests/mac_bench.v $(MAC_UNIT)
	iverilog -g2012 $^ -o $@

TESTS ?= $(patsubst tests/%.py,tests.%,$(wildcard tests/test_*.py))
.PHONY: test lint format
test: bench-programs $(VENV)/installed $(LEAKY) $(addprefix build/, agent bench.elf kem kem.elf \
    accelerator_bench mac_bench)
	@MAKEFLAGS= $(VENV)/python $(PACE)/tests/__main__.py $(TESTS)

C_FILES := $(wildcard $(addsuffix /*.[ch], include src src/backend bench example rig tests) rig/*.cpp)
PYTHON_TOOLS := $(PACE)/$(VENV)
RUFF := $(PYTHON_TOOLS)/ruff
TIDY := clang-tidy --quiet --config-file=$(PACE)/.clang-tidy
FORMAT := clang-format --style=file:$(PACE)/.clang-format
.PHONY: python-tools
python-tools: counter # Two makes must not run there at once.
	@$(MAKE) -s -C $(PACE) $(VENV)/installed

lint: python-tools $(VENV)/installed
	$(VERILATOR) --lint-only $(ACCELERATOR)
	$(VERILATOR) --lint-only $(MAC_UNIT)
	$(FORMAT) --dry-run -Werror $(C_FILES)
	$(TIDY) $(filter-out %.h %.cpp %/accelerator.c, $(C_FILES)) -- -std=c99 $(INCLUDES) \
	  -I$(PACE)/tools -DPAIRING_CURVE=158
	$(TIDY) src/backend/accelerator.c src/fp4.c -- -std=c99 $(INCLUDES) -DPAIRING_CURVE=254 \
	  -DPAIRING_ACCELERATOR --target=thumbv6m-none-eabi -ffreestanding
	$(RUFF) format --check . ../test-vectors/pairing/*.py --config pyproject.toml
	$(RUFF) check . ../test-vectors/pairing/*.py --config pyproject.toml
	MYPYPATH=$(PACE) PYTHONPATH= $(PYTHON_TOOLS)/mypy --python-executable $(VENV)/python \
	  codegen rig measure ../test-vectors/pairing/generate.py

format: python-tools
	$(FORMAT) -i $(C_FILES)
	$(RUFF) check --quiet --select I --fix . ../test-vectors/pairing/*.py --config pyproject.toml
	$(RUFF) format . ../test-vectors/pairing/*.py --config pyproject.toml

.PHONY: vectors
vectors:
	$(PYTHON) ../test-vectors/pairing/generate.py
