"""What the tests, the benchmark and the demonstration share."""

from pathlib import Path

PORT = Path(__file__).resolve().parent.parent
BUILD = PORT / "build"
PROJECT = PORT.parent
