"""Writes a generator's files, and lists them in files.txt for make, CMake and the bundle."""

from collections.abc import Mapping
from pathlib import Path

GUARDS = {"thumb.S": "PACE_THUMB1_KERNELS", "m4.S": "PACE_UMAAL_KERNELS"}


def write(directory: Path, files: Mapping[str, str], author: str) -> None:
    for name, text in files.items():
        if guard := GUARDS.get(name.rpartition("_")[2]):
            text = f'#include "common/target.h"\n\n#if {guard}\n{text}#endif\n'
        path = directory / name
        path.parent.mkdir(parents=True, exist_ok=True)
        text = f"/* Written by {author}. Do not edit. */\n{text}"
        if not path.exists() or path.read_text() != text:  # So that only a change is compiled.
            path.write_text(text)
    (directory / "files.txt").write_text("".join(f"{name}\n" for name in files))
