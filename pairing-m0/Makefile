# make          build/NAME/libpairing.a, for the back ends software, mac and accelerator, and the host
# make test     every test;  make lint  the formatters' checks and the linters
# make demo     the identity-based KEM, on the host and on QEMU

CROSS ?= arm-none-eabi-
PYTHON ?= python3
CFLAGS ?= -O2

PACE := ../pace-m0
CURVES := 254 158
BACK_ENDS := software mac accelerator

export PYTHONDONTWRITEBYTECODE := 1
export PYTHONPATH := .:$(PACE)
.DELETE_ON_ERROR:
.SECONDARY:
.PHONY: all clean FORCE
all: $(patsubst %,build/%/libpairing.a,$(BACK_ENDS) host)

clean:
	rm -rf build

build/generated/files.txt: $(wildcard codegen/*.py $(PACE)/generator/*.py)
	$(PYTHON) -m codegen $(@D)
build/generated/%.c: build/generated/files.txt ;
build/generated/%.S: build/generated/files.txt ;

# ---- Each back end's sources, for the curve $1, and those that it takes from pace-m0 ----

TOWER := $(wildcard src/*.c)
lazy = $(TOWER) src/backend/lazy.c build/generated/$1/bn$2/constants.c
software = $(call lazy,software,$1) build/generated/software/bn$1/kernels.S
mac = $(call lazy,mac,$1) build/generated/mac/bn$1/kernels.S
portable = $(call lazy,portable,$1) src/backend/kernels_portable.c
accelerator = $(TOWER) src/backend/accelerator.c build/generated/accelerator/bn$1/constants.c

M0_SHARED := $(patsubst $(PACE)/%,%,$(wildcard $(addprefix $(PACE)/src/common/, \
  bytes.c divsteps* wipe_stack_thumb.S)))
HOST_SHARED := $(filter %.c, $(M0_SHARED))

WARNINGS := -Wall -Wextra -Werror -Wshadow -Wconversion -Wvla -Wmissing-prototypes -Wundef
INCLUDES := -Iinclude -Isrc -Iexample $(addprefix -I$(PACE)/, include src firmware)
# The header's structures are declared as words and used as elements, hence no strict aliasing.
COMMON := -std=c99 -pedantic -fno-strict-aliasing $(WARNINGS) $(INCLUDES)
# The last two options keep GCC from calling the C library and libgcc.
M0_CC := $(CROSS)gcc -mcpu=cortex-m0plus -mthumb -Os -g -ffreestanding -ffunction-sections \
  -fdata-sections -fno-tree-loop-distribute-patterns -fno-jump-tables
M0_LINK := $(M0_CC) -nostdlib -T $(PACE)/firmware/nrf51.ld -Wl,--gc-sections

# $(call objects,DIRECTORY,SOURCE_PREFIX,COMPILER) compiles any FILE to DIRECTORY/FILE.o.
define objects
$1/options: FORCE
	@mkdir -p $$(@D); echo '$3' | cmp -s - $$@ || echo '$3' >$$@
$1/%.o: $2% $1/options
	@mkdir -p $$(@D)
	$3 $(COMMON) -MMD -MP -c $$< -o $$@
endef

# $(call library,NAME,COMPILER,BACK_END,SHARED,AR) makes build/NAME/libpairing.a.
define library
$(foreach c,$(CURVES),$(eval $(call objects,build/$1/bn$c,,$2 -DPAIRING_CURVE=$c)))
$(call objects,build/$1/pace,$(PACE)/,$2)
build/$1/libpairing.a: $(4:%=build/$1/pace/%.o) \
    $(foreach c,$(CURVES),$(patsubst %,build/$1/bn$c/%.o,$(call $3,$c)))
	rm -f $$@ && $5 qcs $$@ $$^
endef

$(eval $(call library,software,$(M0_CC),software,$(M0_SHARED),$(CROSS)ar))
$(eval $(call library,mac,$(M0_CC),mac,$(M0_SHARED),$(CROSS)ar))
$(eval $(call library,accelerator,$(M0_CC) -DPAIRING_ACCELERATOR,accelerator,$(M0_SHARED),$(CROSS)ar))
$(eval $(call library,host,$(CC) $(CFLAGS) -fPIC,portable,$(HOST_SHARED),$(AR)))

include bench/rules.mk rig/rules.mk example/rules.mk tests/rules.mk

-include $(shell find build -name '*.d' -not -path 'build/venv/*' -not -path 'build/rtl/*' 2>/dev/null)
