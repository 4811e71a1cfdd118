# make install  puts the headers in PREFIX/include, the host's libraries in PREFIX/lib, and those
#               for CPU in PREFIX/lib/arm-none-eabi. install-host and install-m0 do one half each.
# make bundle   build/pace-m0-sources.zip

PREFIX ?= /usr/local
INCLUDEDIR ?= $(PREFIX)/include
LIBDIR ?= $(PREFIX)/lib
CROSS_LIBDIR ?= $(LIBDIR)/arm-none-eabi

install_into = install -d "$(DESTDIR)$1" && install -m 644 $^ "$(DESTDIR)$1"

.PHONY: install install-headers install-host install-m0 bundle
install: install-host install-m0
install-headers: $(wildcard include/*.h)
	$(call install_into,$(INCLUDEDIR))
install-host: build/host/libpace.a build/host/libpace25519.a | install-headers
	$(call install_into,$(LIBDIR))
install-m0: build/m0/libpace.a build/m0/libpace25519.a | install-headers
	$(call install_into,$(CROSS_LIBDIR))

bundle: build/generated/stamp build/generated/curve25519/stamp
	$(PYTHON) -m tools.bundle build/pace-m0-sources.zip
