# Programs for the cycle counter. They have no start-up code: it calls their functions.

keep = $(addprefix -u ,$1) -e $(firstword $1)
bench = build/$1/bn254/bench/bench_pairing.c.o build/$1/libpairing.a
whole = -e 0 -Wl,--no-gc-sections,--whole-archive

build/bench.elf: $(call bench,software)
	$(M0_LINK) $(call keep,bench_bn254 bench_bn158) $^ -o $@

# bn254.elf and bn158.elf are one pairing and nothing else. all.elf is everything, with the example
# and the tests' probes.
everything = $(addprefix build/$1/, bn254/example/kem.c.o bn254/rig/supply.c.o \
  $(CURVES:%=bn%/tests/probe.c.o) libpairing.a)
define programs
build/$1/bn%.elf: $(call bench,$1)
	$(M0_LINK) $$(call keep,bench_bn$$*) $$^ -o $$@
build/$1/all.elf: $(call everything,$1)
	$(M0_LINK) $(whole) $$^ -o $$@
endef
$(foreach b,$(BACK_ENDS),$(eval $(call programs,$b)))

.PHONY: bench-programs counter
counter:
	@$(MAKE) -s -C $(PACE) build/libcycles.so
bench-programs: counter $(foreach b,$(BACK_ENDS),$(addprefix build/$b/, bn254.elf bn158.elf all.elf))
