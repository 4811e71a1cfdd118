"""The figures, beside those of the pairing paper and of its authors' library, and our targets."""

import csv
import sys
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from codegen.curves import CURVES
from rig.targets import BACK_ENDS

from . import area, cycles

HERTZ = 48e6
PAIRING = "One pairing"
CAVEAT = (
    "Cycles are emulated, with M0+ timing, a one-cycle multiplier and no wait states; the\n"
    "accelerator's come from co-simulating its RTL. Neither area method uses a foundry's library,\n"
    "and nothing ran on silicon."
)


class Row(NamedTuple):
    subject: str
    curve: str
    back_end: str
    measure: str
    unit: str
    ours: float
    paper: float | None = None
    authors_code: float | None = None
    required: float | None = None
    goal: float | None = None


# The paper, the authors' code under the same emulation, what we require, and our goal. The authors'
# figures were measured once, and are not run here.
OTHERS: dict[tuple[str, str, str], tuple[float | None, ...]] = {
    ("bn254", "software", "time"): (47.6, 42.7, 32, 27),
    ("bn254", "software", "RAM"): (2.8, 2.25, 4, 2.8),
    ("bn254", "software", "flash"): (18.1, 12.8, 24, 18.1),
    ("bn254", "mac", "time"): (None, 16.9, 15, 13),
    ("bn254", "accelerator", "time"): (7.8, None, 7.8, 6.5),
    ("bn158", "software", "time"): (None, 17.1, 14, 11),
    ("bn158", "mac", "time"): (None, 8.26),
    ("", "accelerator", "by ge.lib"): (10.1, None, 11, 9),
    ("bn254", "software", "g1_multiply"): (None, 14.6),
    ("bn254", "software", "g2_multiply"): (None, 34.5),
    ("bn254", "software", "gt_power"): (None, 64.3),
    ("bn254", "software", "kem_encapsulate"): (None, 108.9),
    ("bn254", "software", "kem_decapsulate"): (None, 59.3),
    ("bn254", "mac", "g1_multiply"): (None, 4.2),
    ("bn254", "mac", "g2_multiply"): (None, 11.0),
    ("bn254", "mac", "gt_power"): (None, 25.6),
    ("bn254", "mac", "kem_encapsulate"): (None, 38.6),
    ("bn254", "mac", "kem_decapsulate"): (None, 22.9),
}


def row(subject: str, curve: str, back_end: str, measure: str, unit: str, ours: float) -> Row:
    others = OTHERS.get((curve, back_end, measure), ())
    return Row(subject, curve, back_end, measure, unit, ours, *others)


def pairings() -> Iterator[Row]:
    for curve in CURVES:
        for back_end in BACK_ENDS:
            cost, flash = cycles.pairing(back_end, curve)
            yield row(PAIRING, curve.name, back_end, "time", "M cycles", cost.cycles / 1e6)
            yield row(PAIRING, curve.name, back_end, "RAM", "KB", cost.stack / 1e3)
            yield row(PAIRING, curve.name, back_end, "flash", "KB", flash / 1e3)


def areas() -> Iterator[Row]:
    for back_end in area.SOURCES:
        for measure, method in (("by ge.lib", area.by_ge_lib), ("by cmos2", area.by_cmos2)):
            yield row("Added area", "", back_end, measure, "kGE", method(back_end) / 1e3)


def operations() -> Iterator[Row]:
    for curve in CURVES:
        for back_end in BACK_ENDS:
            for name, cost in cycles.group_operations(back_end, curve):
                yield from costs("Group operations", curve.name, back_end, name, cost)
    for back_end in BACK_ENDS:
        for name, cost in cycles.kem(back_end):
            yield from costs("Boneh-Boyen KEM", "bn254", back_end, name, cost)


def costs(subject: str, curve: str, back_end: str, name: str, cost: cycles.Cost) -> Iterator[Row]:
    yield row(subject, curve, back_end, name, "M cycles", cost.cycles / 1e6)
    if back_end == "software":
        yield row(subject, curve, back_end, f"{name}'s stack", "KB", cost.stack / 1e3)


def verdict(row: Row) -> str:
    if row.required is None or row.goal is None:
        return ""
    if row.ours > row.required:
        return "MISSES the requirement"
    return "meets the goal" if row.ours <= row.goal else "meets the requirement"


def print_csv(rows: Sequence[Row]) -> None:
    csv.writer(sys.stdout, lineterminator="\n").writerows([Row._fields, *rows])


def print_text(rows: Sequence[Row]) -> None:
    def line(label: str, ours: str, unit: str, others: Sequence[str], remark: str = "") -> None:
        columns = "".join(f"{text:>10}" for text in others)
        print(f"{label:46}{ours:>7} {unit:8}{columns}  {remark}".rstrip())

    for subject, section in groupby(rows, lambda row: row.subject):
        line(subject, "ours", "", ["paper", "authors'", "required", "goal"])
        for r in section:
            label = ", ".join(filter(None, (r.curve.upper(), r.back_end, r.measure)))
            others = (r.paper, r.authors_code, r.required, r.goal)
            texts = ["" if number is None else f"{number:g}" for number in others]
            line(f"  {label}", f"{r.ours:.3f}", r.unit, texts, verdict(r))
        print()
