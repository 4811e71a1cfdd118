"""Reads the files that test-vectors/pairing/README.md describes."""

from pathlib import Path

from codegen.curves import Curve

from . import PROJECT

OWN = PROJECT / "test-vectors/pairing"
SHARED = PROJECT.parent / "shared/vectors/pairing"


class Vectors:
    def __init__(self, folder: Path, curve: Curve) -> None:
        self.number_bytes = 4 * curve.words
        lines = (folder / f"{curve.name}.properties").read_text().splitlines()
        pairs = (line.split("=") for line in lines if line and not line.startswith("#"))
        self.fields = {key.strip(): value.strip() for key, value in pairs}
        if self.fields.get("format_version", "1") != "1":
            raise ValueError(f"the vectors of {curve.name} have a format of an unknown version")

    def __getitem__(self, key: str) -> bytes:
        """As the library encodes it."""
        if self.fields[key] == "infinity":
            return bytes(self.number_bytes * (2 if key.endswith((".g1", ".P")) else 4))
        return bytes.fromhex(self.fields[key].replace(",", ""))

    def cases(self, kind: str) -> list[str]:
        return [f"{kind}.{i}" for i in range(int(self.fields[f"{kind}.count"]))]

    def invalid(self, group: str) -> dict[str, bytes]:
        keys = (key for key in self.fields if key.startswith(f"bad.{group}."))
        return {key.split(".")[2]: self[key] for key in keys if not key.endswith(".order")}
