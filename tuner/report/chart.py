"""Where things go on the chart. Positions are percentages, so that it fits any width."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from beliefguard.store import Decision, DecisionKind
from beliefguard.store.history import DAY, HOUR
from tuner.report.timeline import MARKED, Step
from tuner.report.wording import moment
from tuner.statistics import Rate

CEILINGS = (0.04, 0.08, 0.12, 0.2, 0.32, 0.4, 0.6, 0.8, 1.0)  # each has whole-number quarters
TICK_SECONDS = (1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800)
TICK_HOURS = (1, 2, 3, 6, 12)
MAX_TICKS = 7
MONTH = 30 * DAY
UNKNOWN_SHARE_MARKED = 0.1


@dataclass(frozen=True)
class Run:
    """Steps that follow one another with no gap or reset, as SVG point lists."""

    line: str
    band: str


@dataclass(frozen=True)
class Lane:
    kind: str
    name: str
    marks: dict[float, str]  # by position; of those that would overlap, the latest


@dataclass(frozen=True)
class Chart:
    ceiling: float
    ours: list[Run]
    theirs: list[Run]
    ticks: dict[float, str]
    lanes: list[Lane]


@dataclass(frozen=True)
class Frame:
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


def chart_of(steps: Sequence[Step], decisions: Sequence[Decision]) -> Chart:
    start, end = steps[0].start, max(steps[0].start + 1, *(step.end for step in steps))
    # A decision long after the last probe would squeeze the data into a corner.
    marked = [d for d in decisions if d.kind in MARKED and start <= d.at <= 2 * end - start]
    ceiling = ceiling_for(rate for step in steps for rate in (step.ours, step.theirs))
    frame = Frame(start, max([end, *(decision.at for decision in marked)]), ceiling)
    resets = {decision.at for decision in marked if decision.kind is DecisionKind.RESET}
    return Chart(
        ceiling,
        _runs(frame, [(step, step.ours) for step in steps], resets),
        _runs(frame, [(step, step.theirs) for step in steps], resets),
        _ticks(frame),
        _lanes(frame, marked, steps),
    )


def _runs(frame: Frame, rates: list[tuple[Step, Rate]], resets: set[float]) -> list[Run]:
    runs: list[list[tuple[float, Rate]]] = []
    reached = None
    for step, rate in rates:
        if rate.n:
            if step.start != reached or step.start in resets:
                runs.append([])
            runs[-1] += [(frame.x(step.start), rate), (frame.x(step.end), rate)]
            reached = step.end
    return [
        Run(
            " ".join(f"{x:g},{frame.y(rate.rate):g}" for x, rate in run),
            " ".join(
                [f"{x:g},{frame.y(rate.high):g}" for x, rate in run]
                + [f"{x:g},{frame.y(rate.low):g}" for x, rate in reversed(run)]
            ),
        )
        for run in runs
    ]


def _ticks(frame: Frame) -> dict[float, str]:
    least = (frame.end - frame.start) / MAX_TICKS
    if least > MONTH / 2:
        days = range(math.ceil(frame.start / DAY) * DAY, math.floor(frame.end) + 1, DAY)
        months = [at for at in days if moment(at, "%d") == "01"]
        return {frame.x(at): moment(at, "%b %Y") for at in months[:: math.ceil(least / MONTH)]}
    gaps = (*TICK_SECONDS, *(hours * HOUR for hours in TICK_HOURS), math.ceil(least / DAY) * DAY)
    gap = next(gap for gap in gaps if gap >= least)
    layout = "%H:%M:%S" if gap < 60 else "%H:%M" if gap < DAY else "%-d %b"
    return {
        frame.x(at): moment(at, layout if at % DAY else "%-d %b")
        for at in range(math.ceil(frame.start / gap) * gap, math.floor(frame.end) + 1, gap)
    }


def _lanes(frame: Frame, decisions: list[Decision], steps: Sequence[Step]) -> list[Lane]:
    lanes = []
    for kind, name in MARKED.items():
        slots = {round(frame.x(d.at)): d for d in decisions if d.kind is kind}
        marks = {frame.x(d.at): f"{moment(d.at)}. {d.explanation}" for d in slots.values()}
        lanes.append(Lane(kind, name, marks))
    blind = {
        frame.x((step.start + step.end) / 2): f"{step.unknown:,} replies had no verdict."
        for step in steps
        if step.unknown >= UNKNOWN_SHARE_MARKED * (step.unknown + step.ours.n + step.theirs.n)
    }
    lanes.append(Lane("unknown", f"{UNKNOWN_SHARE_MARKED:.0%} or more with no verdict", blind))
    return [lane for lane in lanes if lane.marks]
