# make          build/m0/libpace.a and build/host/libpace.a
# make test     every test;  make lint  the formatters' checks and the linters
# make demo     firmware on QEMU reads a file from the simulated card
# make install  the headers and libraries;  make bundle  the sources, with the generated ones
# CPU='-mcpu=cortex-m4 -mfloat-abi=hard' sets the processor of build/m0/.
# SUITES='-DPACE_WITH_P256=0' leaves suites out of the libraries: see src/eid/config.h.

CROSS ?= arm-none-eabi-
PYTHON ?= python3
CFLAGS ?= -O2
SUITES ?=
CPU ?= -mcpu=cortex-m0

export PYTHONDONTWRITEBYTECODE := 1
.DELETE_ON_ERROR:
.PHONY: all clean FORCE
all: build/m0/libpace.a build/host/libpace.a

clean:
	rm -rf build

# ---- Sources. Each is empty on the processors that it is not for: see src/common/target.h. ----

# $(call generated,DIRECTORY,MODULE,VARIABLE,INPUTS) runs a generator, and sets VARIABLE to the
# sources that it wrote. Make starts again when that list has changed.
define generated
$1/stamp: $(wildcard $(foreach d,generator $(subst .,/,$2),$d/*.py $d/m4/*.py $d/m4/*.txt)) $4
	$(PYTHON) -m $2 $$(@D)
	@sed -n 's|.*\.[cS]$$$$|$3 += $1/&|p' $1/files.txt >$$@
ifneq ($(MAKECMDGOALS),clean)
include $1/stamp
endif
$$($3): $1/stamp ;
endef

$(eval $(call generated,build/generated,generator,GENERATED,$(wildcard include/*.h)))
SOURCES := $(wildcard src/*/*.c src/*/*.S) $(GENERATED)
HOST_SOURCES := $(filter %.c, $(SOURCES))
M0_SOURCES := $(SOURCES)

WARNINGS := -Wall -Wextra -Werror -Wshadow -Wconversion -Wvla -Wmissing-prototypes -Wundef
INCLUDES := -Iinclude -Isrc -Ibuild/generated -Ifirmware
# A context is declared as words and used as a structure, hence no strict aliasing.
COMMON := -std=c99 -pedantic -fno-strict-aliasing $(WARNINGS) $(INCLUDES)
# The last two options keep GCC from calling the C library and libgcc.
cross_cc = $(CROSS)gcc -mthumb -Os -g -ffreestanding -ffunction-sections -fdata-sections \
  -fno-tree-loop-distribute-patterns -fno-jump-tables $1
M0_CC := $(call cross_cc,-mcpu=cortex-m0)
M0_LINK := $(M0_CC) -nostdlib -T firmware/nrf51.ld -Wl,--gc-sections
only = -DPACE_WITH_ALL=0 $(patsubst %,-DPACE_WITH_%=1,$1)
ONE_SUITE := $(call only,BRAINPOOL_P256R1 AES128 GENERIC_MAPPING)

# $(call library,NAME,COMPILER,SOURCES,AR) makes build/NAME/libpace.a, and build/NAME/FILE.o of any
# FILE. A change of the compiler's options rebuilds them.
define library
build/$1/options: FORCE
	@mkdir -p $$(@D); echo '$2' | cmp -s - $$@ || echo '$2' >$$@
build/$1/%.o: % build/$1/options | build/generated/stamp
	@mkdir -p $$(@D)
	$2 $(COMMON) -MMD -MP -c $$< -o $$@
build/$1/libpace.a: $(patsubst %,build/$1/%.o,$3)
	rm -f $$@ && $4 rcs $$@ $$^
endef

$(eval $(call library,m0,$(call cross_cc,$(CPU)) $(SUITES),$(M0_SOURCES),$(CROSS)ar))
$(eval $(call library,host,$(CC) $(CFLAGS) $(SUITES),$(HOST_SOURCES),$(AR)))
$(eval $(call library,m0-full,$(M0_CC),$(M0_SOURCES),$(CROSS)ar))
$(eval $(call library,m0-small,$(M0_CC) $(ONE_SUITE),$(M0_SOURCES),$(CROSS)ar))

include firmware/rules.mk bench/rules.mk tests/rules.mk

-include $(shell find build -name '*.d' -not -path 'build/venv/*' 2>/dev/null)

include curve25519/rules.mk packaging/rules.mk m4.mk leakage/rules.mk
