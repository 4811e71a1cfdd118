"""Cycles, time, energy and memory on the Cortex-M0 or M4. They come from emulation, with a
single-cycle multiplier and no wait states, and so are the same on every machine."""

import argparse
import subprocess
import sys

from curve25519.bench import report as curve25519
from tools import PORT

from . import eid, files, m4, masking, table


def main() -> int:
    parser = argparse.ArgumentParser(prog="benchmarks/run", description=__doc__)
    parser.add_argument("core", choices=("m0", "m4"))
    parser.add_argument("--csv", action="store_true", help="print CSV instead of a table")
    parser.add_argument("--quick", action="store_true", help="no effect: it is always quick")
    options = parser.parse_args()
    is_m4 = options.core == "m4"
    build = ["make", "-s", "-C", str(PORT), "bench-programs-m4" if is_m4 else "bench-programs"]
    if subprocess.run(build, stdout=sys.stderr, check=False).returncode:
        print(f"{options.core} needs gcc, gcc-arm-none-eabi and libunicorn-dev", file=sys.stderr)
        return 1
    reports = [m4.rows] if is_m4 else [eid.rows, files.rows, masking.rows, curve25519.rows]
    rows = [row for report in reports for row in report()]
    (table.print_csv if options.csv else table.print_text)(rows)
    return 0


if __name__ == "__main__":
    sys.exit(main())
