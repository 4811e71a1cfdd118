"""Cycles, time, energy and memory of the Cortex-M0 port. They come from emulation, with a
single-cycle multiplier and no wait states, and so are the same on every machine."""

import argparse
import subprocess
import sys

from curve25519.bench import report as curve25519
from tools import PORT

from . import eid, files, table


def main() -> int:
    parser = argparse.ArgumentParser(prog="benchmarks/run m0", description=__doc__)
    parser.add_argument("--csv", action="store_true", help="print CSV instead of a table")
    parser.add_argument("--quick", action="store_true", help="no effect: it is always quick")
    options = parser.parse_args()
    build = ["make", "-s", "-C", str(PORT), "bench-programs"]
    if subprocess.run(build, stdout=sys.stderr, check=False).returncode:
        print("m0 needs gcc, gcc-arm-none-eabi and libunicorn-dev", file=sys.stderr)
        return 1
    (table.print_csv if options.csv else table.print_text)([*eid.rows(), *files.rows(), *curve25519.rows()])
    return 0


if __name__ == "__main__":
    sys.exit(main())
