"""Runs a fixed-against-random t-test on modelled power traces of the C port, with masking and
without. It fails if a masked build leaks or a plain one is not flagged. No board is measured."""

import argparse
import subprocess
import sys
from pathlib import Path

from tools import BUILD, PORT

from . import plot
from .assessment import CASES, assess


def main() -> int:
    parser = argparse.ArgumentParser(prog="benchmarks/run power", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="500 traces, in place of 20,000")
    names = "; ".join(f"{i}: {case.name}" for i, case in enumerate(CASES))
    parser.add_argument("--case", type=int, choices=range(len(CASES)), help=f"only {names}")
    parser.add_argument(
        "--plot", type=Path, default=BUILD / "leakage.svg", help="of the first case; from pace-m0/"
    )
    options = parser.parse_args()
    build = ["make", "-s", "-C", str(PORT), "leakage-programs"]
    if subprocess.run(build, stdout=sys.stderr, check=False).returncode:
        print("power needs gcc, gcc-arm-none-eabi and libunicorn-dev", file=sys.stderr)
        return 1
    traces, is_right = 500 if options.quick else 20_000, True
    cases = CASES if options.case is None else [CASES[options.case]]
    for case in cases:
        outcomes = {build: assess(build, case, traces) for build in ("masked", "plain")}
        print(f"{case.name}: {traces:,} traces")
        for name, o in outcomes.items():
            verdict = f"LEAKS, most in {o.worst_place}" if o.leaks else "passes"
            figures = (
                f"{o.points:9,} points, threshold {o.threshold:.2f}, largest |t| {o.worst:.2f}"
            )
            print(f"  {name:6} {figures}: {verdict}", flush=True)
        is_right &= outcomes["plain"].leaks and not outcomes["masked"].leaks
        if case == cases[0]:
            panels = {f"{case.name}, {n}, {traces:,} traces": o for n, o in outcomes.items()}
            options.plot.write_text(plot.svg(panels))
    print(f"The plot is in {options.plot}", file=sys.stderr)
    return 0 if is_right else 1


if __name__ == "__main__":
    sys.exit(main())
