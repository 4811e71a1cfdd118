"""|t| along the trace as SVG, one panel for each outcome, on one logarithmic scale."""

import math
from collections.abc import Mapping

from .assessment import Outcome

LEFT, WIDTH, HEIGHT, PANEL, DECADES = 50, 700, 150, 215, 4


def _y(t: float) -> float:
    return round(HEIGHT * (1 - min(math.log10(max(t, 1)), DECADES) / DECADES), 1)


def _panel(title: str, outcome: Outcome) -> str:
    count, limit = len(outcome.t), _y(outcome.threshold)
    peaks = (max(outcome.t[x * count // WIDTH : (x + 1) * count // WIDTH]) for x in range(WIDTH))
    outline = " ".join(f"{x},{_y(peak)}" for x, peak in enumerate(peaks))
    grid = "".join(
        f'<path d="M0 {_y(10**i)}h{WIDTH}" stroke="#ddd"/>'
        f'<text x="-6" y="{_y(10**i) + 4}" text-anchor="end">{10**i:,}</text>\n'
        for i in range(DECADES + 1)
    )
    return (
        f'<text y="-12" font-weight="bold">{title}: |t| reaches {outcome.worst:,.1f}</text>\n'
        f'{grid}<polygon points="0,{HEIGHT} {outline} {WIDTH},{HEIGHT}" fill="#3b6ea5"/>\n'
        f'<path d="M0 {limit}h{WIDTH}" stroke="#c22" stroke-dasharray="6 3"/>\n'
        f'<text x="{WIDTH + 6}" y="{limit + 4}" fill="#c22">'
        f"threshold {outcome.threshold:.1f}</text>"
        f'<text x="{WIDTH // 2}" y="{HEIGHT + 18}" text-anchor="middle">'
        f"{count:,} samples in their order; each column shows its largest |t|</text>\n"
    )


def svg(outcomes: Mapping[str, Outcome]) -> str:
    panels = "".join(
        f'<g transform="translate({LEFT} {32 + PANEL * i})">\n{_panel(*item)}</g>\n'
        for i, item in enumerate(outcomes.items())
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{LEFT + WIDTH + 100}" '
        f'height="{PANEL * len(outcomes)}" font-family="sans-serif" font-size="12">\n'
        f'<rect width="100%" height="100%" fill="white"/>\n{panels}</svg>\n'
    )
