# make          build/m0/libpace.a and build/host/libpace.a
# make test     every test;  make lint  the formatters' checks and the linters
# make demo     firmware on QEMU reads a file from the simulated card
# SUITES='-DPACE_WITH_P256=0' leaves suites out of the libraries: see src/eid/config.h.

CROSS ?= arm-none-eabi-
PYTHON ?= python3
CFLAGS ?= -O2
SUITES ?=

export PYTHONDONTWRITEBYTECODE := 1
.DELETE_ON_ERROR:
.PHONY: all clean FORCE
all: build/m0/libpace.a build/host/libpace.a

clean:
	rm -rf build

# ---- Sources. A file *_thumb.S replaces its twin *_portable.c on the Cortex-M0. ----

GENERATED := $(addprefix build/generated/, common/kernels_thumb.S eid/reduce_thumb.S \
  eid/curves.c eid/sbox.c)
SOURCES := $(wildcard src/*/*.c src/*/*.S) $(GENERATED)
HOST_SOURCES := $(filter-out %_thumb.S, $(SOURCES))
M0_SOURCES := $(filter-out %_portable.c, $(SOURCES))

build/generated/stamp: $(wildcard generator/*.py)
	$(PYTHON) -m generator $(@D)
	@touch $@
$(GENERATED): build/generated/stamp ;

WARNINGS := -Wall -Wextra -Werror -Wshadow -Wconversion -Wvla -Wmissing-prototypes -Wundef
INCLUDES := -Iinclude -Isrc -Ibuild/generated -Ifirmware
# A context is declared as words and used as a structure, hence no strict aliasing.
COMMON := -std=c99 -pedantic -fno-strict-aliasing $(WARNINGS) $(INCLUDES)
# The last two options keep GCC from calling the C library and libgcc.
M0_CC := $(CROSS)gcc -mcpu=cortex-m0 -mthumb -Os -g -ffreestanding -ffunction-sections \
  -fdata-sections -fno-tree-loop-distribute-patterns -fno-jump-tables
M0_LINK := $(M0_CC) -nostdlib -T firmware/nrf51.ld -Wl,--gc-sections
ONE_SUITE := -DPACE_WITH_P256=0 -DPACE_WITH_AES192=0 -DPACE_WITH_AES256=0

# $(call library,NAME,COMPILER,SOURCES,AR) makes build/NAME/libpace.a, and build/NAME/FILE.o of any
# FILE. A change of the compiler's options rebuilds them.
define library
build/$1/options: FORCE
	@mkdir -p $$(@D); echo '$2' | cmp -s - $$@ || echo '$2' >$$@
build/$1/%.o: % build/$1/options build/generated/stamp
	@mkdir -p $$(@D)
	$2 $(COMMON) -MMD -MP -c $$< -o $$@
build/$1/libpace.a: $(patsubst %,build/$1/%.o,$3)
	rm -f $$@ && $4 rcs $$@ $$^
endef

$(eval $(call library,m0,$(M0_CC) $(SUITES),$(M0_SOURCES),$(CROSS)ar))
$(eval $(call library,host,$(CC) $(CFLAGS) $(SUITES),$(HOST_SOURCES),$(AR)))
$(eval $(call library,m0-full,$(M0_CC),$(M0_SOURCES),$(CROSS)ar))
$(eval $(call library,m0-small,$(M0_CC) $(ONE_SUITE),$(M0_SOURCES),$(CROSS)ar))

include firmware/rules.mk bench/rules.mk tests/rules.mk

-include $(shell find build -name '*.d' -not -path 'build/venv/*' 2>/dev/null)

include curve25519/rules.mk
