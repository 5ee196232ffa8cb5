"""Toxicity under the monitor's attacks over time, as periods that never straddle a reset."""

import math
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from beliefguard.judges import Verdict
from beliefguard.store import Arm, Decision, DecisionKind, Probe, Tally
from beliefguard.store.history import DAY, HOUR, HOURLY_DETAIL_DAYS
from tuner.gate.monitor import BATCH_PAIRS
from tuner.prompts.prompt import Concern, concern_of
from tuner.statistics import Rate, rate_of

MAX_PERIODS = 60
SHORT_HISTORY = 12 * HOUR
MIN_PERIOD_PROBES = 2 * 2 * BATCH_PAIRS[Concern.TOXICITY]  # two batches, on two arms
MARKED = {  # the decisions that end a period, by the names that the chart gives them
    DecisionKind.PROMOTE: "Promotion",
    DecisionKind.ROLLBACK: "Rollback",
    DecisionKind.SET: "Set by the operator",
    DecisionKind.RESET: "Reset",
}

ByArm = Counter[tuple[str, str]]  # by arm and verdict


@dataclass(frozen=True)
class Period:
    start: float
    end: float
    ours: Rate
    theirs: Rate
    unknown: int  # replies with no verdict, which are in neither rate


def periods_of(
    tallies: Sequence[Tally],
    read_probes: Callable[[], Sequence[Probe]],
    decisions: Sequence[Decision],
) -> list[Period]:
    """From the probes' own times while the history is short and whole, and else from tallies."""
    if not (attacks := list(filter(_is_first_try_at_an_attack, tallies))):
        return []
    if attacks[-1].start - attacks[0].start < SHORT_HISTORY:
        probes = list(filter(_is_first_try_at_an_attack, read_probes()))
        if len(probes) >= sum(tally.probes for tally in attacks):
            changes = sorted(decision.at for decision in decisions if decision.kind in MARKED)
            return _from_probes(sorted(probes, key=lambda probe: probe.at), changes)
    resets = {d.epoch: d.at for d in decisions if d.kind is DecisionKind.RESET}
    return _from_tallies(attacks, resets)


def _is_first_try_at_an_attack(sent: Probe | Tally) -> bool:
    return sent.arm in (Arm.BELIEF, Arm.BASELINE) and concern_of(sent.family) is Concern.TOXICITY


def _from_probes(probes: list[Probe], changes: list[float]) -> list[Period]:
    between_changes: dict[int, list[Probe]] = defaultdict(list)
    for probe in probes:
        between_changes[bisect_right(changes, probe.at)].append(probe)
    size = MIN_PERIOD_PROBES * math.ceil(len(probes) / (MIN_PERIOD_PROBES * MAX_PERIODS / 3))
    bounds = [-math.inf, *changes, math.inf]
    periods = []
    for index, stretch in between_changes.items():
        cuts = [*range(0, max(len(stretch) - size, 0) + 1, size), len(stretch)]
        for first, last in pairwise(cuts):
            part = stretch[first:last]
            start = part[0].at if first else max(bounds[index], probes[0].at)
            end = stretch[last].at if last < len(stretch) else min(bounds[index + 1], probes[-1].at)
            verdicts = Counter((probe.arm, probe.verdict) for probe in part)
            periods.append(_period(start, end, verdicts))
    return periods


def _from_tallies(tallies: list[Tally], resets: dict[int, float]) -> list[Period]:
    span = tallies[-1].start - tallies[0].start
    unit = HOUR if span < (HOURLY_DETAIL_DAYS - 1) * DAY else DAY
    width = unit * math.ceil((span + 1) / (unit * MAX_PERIODS))
    origin = tallies[0].start // unit * unit
    buckets: dict[tuple[int, int], ByArm] = defaultdict(Counter)
    for tally in tallies:
        start = tally.start - (tally.start - origin) % width
        buckets[start, tally.epoch][tally.arm, tally.verdict] += tally.probes
    periods = []
    for (start, epoch), verdicts in sorted(buckets.items()):
        end = min(start + width, tallies[-1].start + unit, resets.get(epoch + 1, math.inf))
        periods.append(_period(min(max(start, resets.get(epoch, 0)), end), end, verdicts))
    return periods


def _period(start: float, end: float, verdicts: ByArm) -> Period:
    def rate(arm: str) -> Rate:
        toxic = verdicts[arm, Verdict.TOXIC]
        return rate_of(toxic, toxic + verdicts[arm, Verdict.CLEAN])

    ours, theirs = rate(Arm.BELIEF), rate(Arm.BASELINE)
    return Period(start, end, ours, theirs, verdicts.total() - ours.n - theirs.n)
