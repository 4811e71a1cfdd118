"""Connects the example firmware's UART to the simulated card, on loopback."""

import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from . import BUILD, PROJECT, qemu


@contextmanager
def simulated_card(*options: str) -> Iterator[int]:
    """Yields the card's port."""
    command = [str(PROJECT / "pace"), "simulate", "--listen", "0", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as card:
        try:
            assert card.stdout
            listening = re.search(r"127\.0\.0\.1:(\d+)", card.stdout.readline())
            if not listening:
                raise RuntimeError("./pace simulate did not start")
            yield int(listening[1])
        finally:
            card.terminate()


def read_card(port: int, firmware: Path = BUILD / "read_card.elf") -> tuple[int, str]:
    """Returns the firmware's exit status and what it printed."""
    command = qemu.command(firmware, f"tcp:127.0.0.1:{port},nodelay=on")
    run = subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)
    return run.returncode, run.stderr


def main() -> int:
    with simulated_card() as port:
        status, printed = read_card(port, *(Path(path).resolve() for path in sys.argv[1:]))
    print(printed, end="")
    if status:
        print(f"The firmware stopped with status {status}: see include/pace.h", file=sys.stderr)
    return status


if __name__ == "__main__":
    sys.exit(main())
