"""What PACE_WITH_MASKING adds."""

from collections.abc import Iterator

from tools import BUILD
from tools.emulator import Call, Emulator
from tools.suite_bench import Session

from .eid import read, succeeded
from .table import Row

SUBJECT = "Masking, on brainpoolP256r1"
# Each has a nonce of 16 bytes, and none an MRZ.
SUITES = {
    "AES-128": "gm-brainpoolp256r1-aes128",
    "AES-256": "gm-brainpoolp256r1-aes256-nonce-one-block",
    "3DES": "gm-brainpoolp256r1-3des",
    "AES-128, Integrated Mapping": "im-brainpoolp256r1-aes128",
    "3DES, Integrated Mapping": "im-brainpoolp256r1-3des",
}


def handshake(build: str, name: str) -> Call:
    vector = read(f"ecdh-{name}") | {"mask_seed": bytes(range(32))}
    return succeeded(Session(vector, build).handshake())


def rows() -> Iterator[Row]:
    for suite, name in SUITES.items():
        masked, plain = (handshake(build, name) for build in ("masked", "full"))
        more = masked.cycles - plain.cycles
        note = f"more, or {more / plain.cycles:.1%}; the longest step has {masked.longest_step:,}"
        yield Row(SUBJECT, suite, more, "cycles", note)
    with_it, without = (Emulator(BUILD / f"eid-{b}.elf").flash_bytes for b in ("masked", "full"))
    yield Row(SUBJECT, "flash", with_it - without, "B", "more, with every cipher")
