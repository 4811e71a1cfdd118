"""Runs the named tests, or all, and closes with a line of counts."""

import sys
import unittest

from tools import PORT

loader = unittest.TestLoader()
names = sys.argv[1:]
suite = loader.loadTestsFromNames(names) if names else loader.discover("tests", "test_*.py", PORT)
result = unittest.TextTestRunner(stream=sys.stdout).run(suite)

for test, reason in result.skipped:
    print(f"Skipped {test.id()}: {reason}")
failed = {getattr(test, "test_case", test).id() for test, _ in result.failures + result.errors}
skipped = len(result.skipped)
passed = result.testsRun - len(failed) - skipped
print(f"{passed} passed, {len(failed)} failed" + (f", {skipped} skipped" if skipped else ""))
sys.exit(0 if result.wasSuccessful() and passed else 1)
