"""What the tests, the benchmark and the demonstration share."""

from pathlib import Path

PORT = Path(__file__).resolve().parent.parent
BUILD = PORT / "build"
M4 = BUILD / "m4"  # The Cortex-M4's programs, under the names that those of the M0 have.
PROJECT = PORT.parent
