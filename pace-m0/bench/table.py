"""The report's rows, as aligned text or as CSV."""

import csv
import sys
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tools.emulator import Emulator

HERTZ, AMPERES, VOLTS = 16e6, 4.3e-3, 2.0  # An nRF51822, as Haase and Labrique measured it.


class Row(NamedTuple):
    subject: str
    measure: str
    value: float
    unit: str
    note: str = ""


def time_and_energy(subject: str, cycles: int) -> Iterator[Row]:
    yield Row(subject, "time", round(1e3 * cycles / HERTZ), "ms", "at 16 MHz")
    millijoules = 1e3 * cycles / HERTZ * AMPERES * VOLTS
    yield Row(subject, "energy", round(millijoules, 1), "mJ", "at 4.3 mA and 2 V")


def routines(subject: str, emulator: Emulator, count: int) -> Iterator[Row]:
    profile = emulator.profile()
    for name, calls, cycles in ((r.name, r.calls, r.cycles) for r in profile[:count]):
        yield Row(subject, name, cycles, "cycles", f"{calls} calls of {round(cycles / calls)}")
    yield Row(subject, "all other routines", sum(r.cycles for r in profile[count:]), "cycles")


def print_csv(rows: Sequence[Row]) -> None:
    csv.writer(sys.stdout, lineterminator="\n").writerows([Row._fields, *rows])


def print_text(rows: Sequence[Row]) -> None:
    width = max(len(row.measure) for row in rows)
    for previous, row in zip([None, *rows], rows, strict=False):
        if not previous or previous.subject != row.subject:
            print(("\n" if previous else "") + row.subject)
        print(f"  {row.measure:{width}}  {row.value:>10,} {row.unit:6}  {row.note}".rstrip())
