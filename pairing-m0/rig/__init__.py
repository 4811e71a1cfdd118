"""What the tests and the benchmark share."""

from pathlib import Path

PORT = Path(__file__).resolve().parent.parent
BUILD = PORT / "build"
PROJECT = PORT.parent
