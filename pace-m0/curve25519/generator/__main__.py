"""python3 -m curve25519.generator DIRECTORY"""

import sys
from pathlib import Path

from generator import output
from generator.sha2 import primes, root_fraction
from tools import vectors

from .assembly import field_source
from .m4 import assembly as m4


def sha512_table(name: str, count: int, degree: int) -> str:
    words = "".join(f"  {root_fraction(p, degree, 64):#018x},\n" for p in primes(count))
    return f"const uint64_t pace_sha512_{name}[{count}] = {{\n{words}}};\n"


def recorded_run() -> str:
    """For the benchmark."""
    run = vectors.read(vectors.OWN / "curve25519" / "pace.properties")
    requests = (run[f"message.{i}"] for i in (1, 3, 5, 7))
    arrays = {
        "password_key": run["password_key"],
        "random": run["s"] + run["n"] + run["device_scalar"],
        "requests": b"".join(bytes([len(request)]) + request for request in requests),
        "key": run["key"],
    }
    return "".join(
        f"static const uint8_t recorded_{name}[] = {{{', '.join(map(str, content))}}};\n"
        for name, content in arrays.items()
    )


def main(directory: Path) -> None:
    tables = sha512_table("initial", 8, 2) + sha512_table("constants", 80, 3)
    files = {
        "x25519_thumb.S": field_source("25519", 8, 486662),
        "x19119_thumb.S": field_source("19119", 6, 529418),
        "x25519_m4.S": m4.field_source("25519", 8, 486662),
        "x19119_m4.S": m4.field_source("19119", 6, 529418),
        "sha512_constants.c": "#include <stdint.h>\n" + tables,
        "recorded_run.h": recorded_run(),
    }
    output.write(directory, files, "curve25519/generator/")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
