"""What the example costs, with the file layer."""

from collections.abc import Iterator

from tools import files_bench, vectors

from .table import Row

MALFORMED = -30


def rows() -> Iterator[Row]:
    """The recording ends with the handshake, the deepest part, so the next answer fails."""
    vector = vectors.read(vectors.OWN / "ecdh-gm-brainpoolp256r1-aes128-chat.properties")
    call, _ = files_bench.run(vector, [bytes.fromhex("999000")])
    if call.result != MALFORMED or call.cycles < 10_000_000:
        raise RuntimeError(f"the example stopped early, with status {call.result}")
    note = "all contexts, a buffer of 255 bytes and all stack"
    yield Row("The example reader, brainpoolP256r1, AES-128", "RAM", call.stack, "B", note)
