"""Writes a generator's files, and lists them in files.txt for make, CMake and the bundle."""

from collections.abc import Mapping
from pathlib import Path


def write(directory: Path, files: Mapping[str, str], author: str) -> None:
    for name, text in files.items():
        if name.endswith("_thumb.S"):
            text = f'#include "common/target.h"\n\n#if PACE_THUMB_KERNELS\n{text}#endif\n'
        path = directory / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"/* Written by {author}. Do not edit. */\n{text}")
    (directory / "files.txt").write_text("".join(f"{name}\n" for name in files))
