"""Reads the files that test-vectors/README.md describes."""

from collections.abc import Iterator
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


def suite_of(vector: Vector) -> bytes:
    """A pace_suite. BAC has none."""
    if "protocol_oid" not in vector:
        return bytes(2)
    mapping, cipher = vector["protocol_oid"][-2:]
    return vector["parameter_id"] + bytes([cipher + (0x10 if mapping == 4 else 0)])


def context_of(vector: Vector) -> str:
    """The smallest that runs it."""
    curve = suite_of(vector)[0]
    return "bac" if curve == 0 else "small" if curve <= 13 else "large"


def random_bytes(vector: Vector) -> bytes:
    """What the terminal draws, in its order."""
    keys = ("map_terminal_private", "map_nonce_t", "terminal_private", "rnd_terminal", "k_terminal")
    return b"".join(vector.get(key, b"") for key in (*keys, "mask_seed"))


def responses(vector: Vector) -> list[bytes]:
    """Of the handshake."""
    return [vector[key] for i in range(1, 6) if (key := f"apdu.{i}.response") in vector]


def rules(name: str) -> Iterator[tuple[Vector, list[str]]]:
    """The rows of a table in test-vectors/rules/, each with the vector that it builds on."""
    text = (OWN / "rules" / f"{name}.txt").read_text()
    version, *lines = (line for line in text.splitlines() if line and not line.startswith("#"))
    if version != "format_version = 1":
        raise ValueError(f"{name}.txt has a format of an unknown version")
    vector: Vector = {}
    for line in lines:
        if line.startswith("vector = "):
            vector = read(OWN / f"{line.removeprefix('vector = ')}.properties")
        else:
            yield vector, [cell.strip() for cell in line.split("|")]
