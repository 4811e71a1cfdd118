"""A pairing's time against the area that its back end adds to the processor."""

from collections.abc import Sequence
from pathlib import Path

from matplotlib import rc_context
from matplotlib.figure import Figure

from .report import HERTZ, PAIRING, Row

NAMES = {"software": "software", "mac": "MAC", "accelerator": "accelerator"}


def draw(rows: Sequence[Row], path: Path) -> None:
    areas = {r.back_end: r for r in rows if r.measure == "by ge.lib"}
    times = [r for r in rows if r.subject == PAIRING and r.measure == "time"]
    figure = Figure(figsize=(7, 4.2), layout="constrained")
    axes = figure.subplots()

    def point(time: Row, column: str) -> tuple[float, float]:
        area = getattr(areas[time.back_end], column) if time.back_end in areas else 0
        return area, getattr(time, column) * 1e9 / HERTZ

    for curve, column, label, marker in (
        ("bn254", "ours", "BN254", "o"),
        ("bn158", "ours", "BN158", "s"),
        ("bn254", "paper", "BN254 in the paper, with its own cell library", "x"),
    ):
        series = [r for r in times if r.curve == curve and getattr(r, column)]
        points = [point(r, column) for r in series]
        axes.scatter([x for x, _ in points], [y for _, y in points], marker=marker, label=label)
        for r, (x, y) in zip(series, points, strict=True):
            side = -1 if r.back_end == "mac" else 1  # The two units have similar areas.
            axes.annotate(
                f"{NAMES[r.back_end]}, {y:.0f} ms",
                (x, y),
                (7 * side, -3),
                textcoords="offset points",
                horizontalalignment="left" if side > 0 else "right",
            )

    ticks = [50, 100, 200, 500, 1000]
    axes.set(yscale="log", xlim=(-0.5, 14), ylim=(35, 1300))
    axes.set_yticks(ticks, map(str, ticks))
    axes.set_xlabel("Added area in kGE, by ge.lib, which is no foundry's library")
    axes.set_ylabel("One pairing at 48 MHz, emulated, in ms")
    axes.grid(alpha=0.3)
    axes.legend()
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "pairing"}):
        figure.savefig(path, format="svg", metadata={"Date": None, "Creator": None})
