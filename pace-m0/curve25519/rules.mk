# The Curve25519 logins. Their library stands alone: it has its own copy of the step engine.
# make demo-25519   the Java client logs in to firmware on QEMU with each protocol

$(eval $(call generated,build/generated/curve25519,curve25519.generator,C25519_GENERATED, \
  ../test-vectors/curve25519/pace.properties))
C25519_M0 := $(wildcard curve25519/src/*.[cS] $(addprefix src/common/, engine.c bytes.c \
  wipe_stack_*)) build/generated/common/status_names.c $(C25519_GENERATED)
C25519_HOST := $(filter %.c, $(C25519_M0))

all: build/m0/libpace25519.a build/host/libpace25519.a

build/m0/libpace25519.a: $(C25519_M0:%=build/m0/%.o)
	rm -f $@ && $(CROSS)ar rcs $@ $^
build/host/libpace25519.a: $(C25519_HOST:%=build/host/%.o)
	rm -f $@ && $(AR) rcs $@ $^

# ---- Programs for the cycle counter ----

C25519_BENCH := build/m0/curve25519/bench/bench_25519.c.o
$(C25519_BENCH): build/generated/curve25519/stamp
BENCH_FUNCTIONS += bench_x25519 bench_x19119 bench_pace25519
build/bench.elf: $(C25519_BENCH) build/m0/libpace25519.a

# One protocol's API, and a random source.
build/only-%.elf: $(C25519_BENCH) build/m0/libpace25519.a
	$(M0_LINK) $(call keep,$(addprefix pace_$*_, start step finish) bench_next_bytes) $^ -o $@
bench-programs: $(patsubst %,build/only-%.elf,25519 cpace aucpace)

# ---- The example ----

build/sensor.elf: $(patsubst %,build/m0/%.c.o,curve25519/firmware/sensor firmware/microbit) \
    build/m0/libpace25519.a
	$(M0_LINK) -e board_reset $^ -o $@

C25519_CLIENT := ../pace-25519
$(C25519_CLIENT)/target/demo.classpath: $(C25519_CLIENT)/pom.xml \
    $(wildcard $(C25519_CLIENT)/src/main/java/eid/pace/curve25519/*.java)
	cd .. && mvn -B -q -pl pace-25519 compile dependency:build-classpath -DincludeScope=runtime \
	  -Dmdep.outputFile=target/demo.classpath >&2
	@touch $@

# $(call log_in,MACHINE) runs the first prerequisite on that machine of QEMU's.
log_in = java -cp "$(C25519_CLIENT)/target/classes:$$(cat $(C25519_CLIENT)/target/demo.classpath)" \
	  $(C25519_CLIENT)/src/demo/java/FirmwareLogin.java qemu-system-arm -M $1 -display none \
	  -monitor none -serial stdio -semihosting-config enable=on,target=native -kernel $<

.PHONY: demo-25519
demo-25519: build/sensor.elf $(C25519_CLIENT)/target/demo.classpath
	@$(call log_in,microbit)

include curve25519/tests/rules.mk
