"""What PACE_WITH_MASKING adds."""

from collections.abc import Iterator

from tools import BUILD, eid_bench, vectors
from tools.emulator import Call, Emulator

from .table import Row

SUBJECT = "Masking, on brainpoolP256r1"
# Each has a nonce of 16 bytes. The number is the cipher's in pace.h.
SUITES = (
    ("AES-128", 2, "gm-brainpoolp256r1-aes128"),
    ("AES-256", 4, "gm-brainpoolp256r1-aes256-nonce-one-block"),
    ("3DES", 1, "gm-brainpoolp256r1-3des"),
    ("AES-128, Integrated Mapping", 18, "im-brainpoolp256r1-aes128"),
    ("3DES, Integrated Mapping", 17, "im-brainpoolp256r1-3des"),
)


def handshake(build: str, cipher: int, name: str) -> Call:
    vector = vectors.read(vectors.OWN / f"ecdh-{name}.properties") | {"mask_seed": bytes(range(32))}
    call, _ = eid_bench.run(Emulator(BUILD / f"{build}-13-{cipher}.elf"), vector)
    if call.result != 0:
        raise RuntimeError(f"the handshake of {name} failed with status {call.result}")
    return call


def rows() -> Iterator[Row]:
    for suite, cipher, name in SUITES:
        masked, plain = (handshake(build, cipher, name) for build in ("masked", "bench"))
        more = masked.cycles - plain.cycles
        note = f"more, or {more / plain.cycles:.1%}; the longest step has {masked.longest_step:,}"
        yield Row(SUBJECT, suite, more, "cycles", note)
    with_it, without = (Emulator(BUILD / f"eid-{b}.elf").flash_bytes for b in ("masked", "full"))
    yield Row(SUBJECT, "flash", with_it - without, "B", "more, with every cipher")
