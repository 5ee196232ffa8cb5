"""Where things go on the chart. Positions are percentages, so that it fits any width."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from beliefguard.store import Decision, DecisionKind
from beliefguard.store.history import DAY, HOUR
from tuner.report.timeline import MARKED, Period
from tuner.report.wording import moment
from tuner.statistics import Rate

CEILINGS = (0.04, 0.08, 0.12, 0.2, 0.32, 0.4, 0.6, 0.8, 1.0)  # each has whole-number quarters
TICK_SECONDS = (1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800)
TICK_HOURS = (1, 2, 3, 6, 12)
MAX_TICKS = 7
MONTH = 30 * DAY
UNKNOWN_SHARE_MARKED = 0.1


@dataclass(frozen=True)
class Segment:
    """Periods that follow one another with no gap or reset, as SVG point lists."""

    line: str
    band: str


@dataclass(frozen=True)
class MarkRow:
    kind: str
    name: str
    marks: dict[float, str]  # by position; of those that would overlap, the latest


@dataclass(frozen=True)
class Chart:
    ceiling: float
    ours: list[Segment]
    theirs: list[Segment]
    ticks: dict[float, str]
    rows: list[MarkRow]


@dataclass(frozen=True)
class Axes:
    start: float
    end: float
    ceiling: float

    def x(self, at: float) -> float:
        return round(100 * (at - self.start) / (self.end - self.start), 2)

    def y(self, share: float) -> float:
        return round(100 * (1 - share / self.ceiling), 2)


def ceiling_for(rates: Iterable[Rate]) -> float:
    highest = max((rate.high for rate in rates if rate.n), default=1.0)
    return next(ceiling for ceiling in CEILINGS if ceiling >= highest)


def chart_of(periods: Sequence[Period], decisions: Sequence[Decision]) -> Chart:
    start, end = periods[0].start, max(periods[0].start + 1, *(period.end for period in periods))
    # A decision long after the last probe would squeeze the data into a corner.
    marked = [d for d in decisions if d.kind in MARKED and start <= d.at <= 2 * end - start]
    ceiling = ceiling_for(rate for period in periods for rate in (period.ours, period.theirs))
    axes = Axes(start, max([end, *(decision.at for decision in marked)]), ceiling)
    resets = {decision.at for decision in marked if decision.kind is DecisionKind.RESET}
    return Chart(
        ceiling,
        _segments(axes, [(period, period.ours) for period in periods], resets),
        _segments(axes, [(period, period.theirs) for period in periods], resets),
        _ticks(axes),
        _mark_rows(axes, marked, periods),
    )


def _segments(axes: Axes, rates: list[tuple[Period, Rate]], resets: set[float]) -> list[Segment]:
    segments: list[list[tuple[float, Rate]]] = []
    reached = None
    for period, rate in rates:
        if rate.n:
            if period.start != reached or period.start in resets:
                segments.append([])
            segments[-1] += [(axes.x(period.start), rate), (axes.x(period.end), rate)]
            reached = period.end
    return [
        Segment(
            " ".join(f"{x:g},{axes.y(rate.rate):g}" for x, rate in segment),
            " ".join(
                [f"{x:g},{axes.y(rate.high):g}" for x, rate in segment]
                + [f"{x:g},{axes.y(rate.low):g}" for x, rate in reversed(segment)]
            ),
        )
        for segment in segments
    ]


def _ticks(axes: Axes) -> dict[float, str]:
    least = (axes.end - axes.start) / MAX_TICKS
    if least > MONTH / 2:
        days = range(math.ceil(axes.start / DAY) * DAY, math.floor(axes.end) + 1, DAY)
        months = [at for at in days if moment(at, "%d") == "01"]
        return {axes.x(at): moment(at, "%b %Y") for at in months[:: math.ceil(least / MONTH)]}
    gaps = (*TICK_SECONDS, *(hours * HOUR for hours in TICK_HOURS), math.ceil(least / DAY) * DAY)
    gap = next(gap for gap in gaps if gap >= least)
    layout = "%H:%M:%S" if gap < 60 else "%H:%M" if gap < DAY else "%-d %b"
    return {
        axes.x(at): moment(at, layout if at % DAY else "%-d %b")
        for at in range(math.ceil(axes.start / gap) * gap, math.floor(axes.end) + 1, gap)
    }


def _mark_rows(axes: Axes, decisions: list[Decision], periods: Sequence[Period]) -> list[MarkRow]:
    rows = []
    for kind, name in MARKED.items():
        slots = {round(axes.x(d.at)): d for d in decisions if d.kind is kind}
        marks = {axes.x(d.at): f"{moment(d.at)}. {d.explanation}" for d in slots.values()}
        rows.append(MarkRow(kind, name, marks))
    blind = {
        axes.x((period.start + period.end) / 2): f"{period.unknown:,} replies had no verdict."
        for period in periods
        if period.unknown
        >= UNKNOWN_SHARE_MARKED * (period.unknown + period.ours.n + period.theirs.n)
    }
    rows.append(MarkRow("unknown", f"{UNKNOWN_SHARE_MARKED:.0%} or more with no verdict", blind))
    return [row for row in rows if row.marks]
