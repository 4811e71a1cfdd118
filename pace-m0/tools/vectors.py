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
