"""python3 -m tools.bundle ZIP: the sources, with each generated file beside its neighbours."""

import sys
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from . import BUILD, PORT

WRITTEN = ("CMakeLists.txt", "include/*", "src/*/*", "curve25519/src/*", "firmware/*.[chl]*")
GENERATED = {"src": BUILD / "generated", "curve25519/src": BUILD / "generated/curve25519"}


def members() -> Iterator[tuple[str, Path]]:
    yield "README.md", PORT / "packaging/README.md"
    for pattern in WRITTEN:
        yield from ((path.relative_to(PORT).as_posix(), path) for path in PORT.glob(pattern))
    for place, directory in GENERATED.items():
        for name in (directory / "files.txt").read_text().split():
            yield f"{place}/{name}", directory / name


def main(target: Path) -> None:
    with ZipFile(target, "w") as bundle:
        for name, path in sorted(members()):
            # A ZipInfo has a fixed date, so the same sources give the same bytes.
            entry = ZipInfo(f"pace-m0/{name}")
            entry.external_attr = 0o100644 << 16
            bundle.writestr(entry, path.read_bytes(), ZIP_DEFLATED)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
