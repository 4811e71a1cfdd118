"""Reads the files that test-vectors/README.md describes."""

from pathlib import Path

from . import PROJECT

Vector = dict[str, bytes]

OWN = PROJECT / "test-vectors"


def read(path: Path) -> Vector:
    lines = (line for line in path.read_text().splitlines() if line and not line.startswith("#"))
    fields = {key.strip(): value.strip() for key, _, value in (x.partition("=") for x in lines)}
    if fields.pop("format_version", "1") != "1":
        raise ValueError(f"{path.name} has a format of an unknown version")
    return {key: bytes.fromhex(value) for key, value in fields.items()}


def random_bytes(vector: Vector) -> bytes:
    """What the terminal draws, in its order."""
    keys = ("map_terminal_private", "map_nonce_t", "terminal_private", "rnd_terminal", "k_terminal")
    return b"".join(vector.get(key, b"") for key in keys)


def responses(vector: Vector) -> list[bytes]:
    """Of the handshake."""
    return [vector[key] for i in range(1, 6) if (key := f"apdu.{i}.response") in vector]
