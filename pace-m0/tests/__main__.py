"""Runs the named tests, or all, and closes with a line of counts."""

import re
import subprocess
import sys
import time
import unittest
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from tools import PORT, PROJECT

PROCESSES = 2


def run_here(names):
    suite = unittest.TestLoader().loadTestsFromNames(names)
    result = unittest.TextTestRunner(stream=sys.stdout).run(suite)
    for test, reason in result.skipped:
        print(f"Skipped {test.id()}: {reason}")
    failed = {getattr(test, "test_case", test).id() for test, _ in result.failures + result.errors}
    skipped = len(result.skipped)
    passed = result.testsRun - len(failed) - skipped
    return Counter(passed=passed, failed=len(failed), skipped=skipped)


def run_apart(module):
    """A process that dies, or that passes no test, counts as one failure."""
    start, command = time.monotonic(), [sys.executable, "-m", "tests", module]
    run = subprocess.run(command, cwd=PORT, stdout=subprocess.PIPE, text=True, check=False)
    report, _, last = run.stdout.rstrip().rpartition("\n")
    counts = Counter({kind: int(number) for number, kind in re.findall(r"(\d+) (\w+)", last)})
    counts["failed"] = max(counts["failed"], run.returncode != 0)
    sys.stdout.write(f"{module}, {time.monotonic() - start:.0f} s\n{report}\n\n")
    sys.stdout.flush()
    return counts


def run_all():
    # Several modules need the simulator, and two of them must not build it at once.
    subprocess.run([PROJECT / "pace", "--version"], check=True, stdout=subprocess.DEVNULL)
    modules = sorted(f"tests.{path.stem}" for path in PORT.glob("tests/test_*.py"))
    with ThreadPoolExecutor(PROCESSES) as pool:
        return sum(pool.map(run_apart, modules), Counter())


counts = run_here(sys.argv[1:]) if sys.argv[1:] else run_all()
skipped = f", {counts['skipped']} skipped" if counts["skipped"] else ""
print(f"{counts['passed']} passed, {counts['failed']} failed{skipped}")
sys.exit(0 if counts["passed"] > 0 and not counts["failed"] else 1)
