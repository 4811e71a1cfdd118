"""Pairings on the Cortex-M0+: cycles, memory and area of the three back ends, and a plot of time
against area. The figures come from emulation and synthesis, and do not depend on this machine."""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path

from rig import BUILD, PORT, PROJECT

from . import report

PACKAGES = "gcc, g++, gcc-arm-none-eabi, libunicorn-dev, python3-venv, verilator and yosys"
VENV = BUILD / "venv"


def main() -> int:
    parser = argparse.ArgumentParser(prog="benchmarks/run pairing", description=__doc__)
    parser.add_argument("--csv", action="store_true", help="print CSV instead of a table")
    parser.add_argument("--quick", action="store_true", help="leave out the groups and the KEM")
    parser.add_argument(
        "--plot",
        metavar="FILE",
        type=Path,
        nargs="?",
        const=PROJECT / "docs/pairings.svg",
        default=BUILD / "pairings.svg",
        help="where the SVG goes (without FILE, docs/; without the option, pairing-m0/build/)",
    )
    options = parser.parse_args()
    if options.plot.is_dir() or not (options.plot.parent.is_dir() or options.plot.parent == BUILD):
        parser.error(f"cannot write the plot to {options.plot}: name a file in an existing folder")

    if Path(sys.prefix).resolve() != VENV:
        build = ["make", "-s", "-C", str(PORT), "bench-programs", "build/venv/bin/installed"]
        if not shutil.which("yosys") or subprocess.call(build, stdout=sys.stderr):
            print(f"pairing needs {PACKAGES}", file=sys.stderr)
            return 1
        return subprocess.call([VENV / "bin/python", "-Bm", "measure", *sys.argv[1:]])

    from . import plot  # It needs the virtual environment.

    print("Emulating and synthesizing...", file=sys.stderr)
    rows = [*report.pairings(), *report.areas(), *([] if options.quick else report.operations())]
    (report.print_csv if options.csv else report.print_text)(rows)
    print(report.CAVEAT, file=sys.stderr if options.csv else sys.stdout)
    plot.draw(rows, options.plot)
    print(f"The plot is {options.plot}", file=sys.stderr)
    return 0


if __name__ == "__main__":
    sys.exit(main())
