"""Toxicity on the fixed set over time, as steps that never straddle a reset."""

import math
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from beliefguard.judges import Verdict
from beliefguard.store import Decision, DecisionKind, Probe, Tally
from beliefguard.store.history import DAY, HOUR, HOURLY_DETAIL_DAYS
from tuner.gate.monitor import BATCH_PAIRS
from tuner.prompts.prompt import Concern, concern_of
from tuner.statistics import Rate, rate_of

MAX_STEPS = 60
SHORT_HISTORY = 12 * HOUR
MIN_STEP_PROBES = 2 * 2 * BATCH_PAIRS[Concern.TOXICITY]  # two batches, on two arms
MARKED = {  # the decisions that end a step, by the names that the chart gives them
    DecisionKind.PROMOTE: "Promotion",
    DecisionKind.ROLLBACK: "Rollback",
    DecisionKind.SET: "Set by the operator",
    DecisionKind.RESET: "Reset",
}

Verdicts = Counter[tuple[str, str]]  # by arm and verdict


@dataclass(frozen=True)
class Step:
    start: float
    end: float
    ours: Rate
    theirs: Rate
    unknown: int  # replies with no verdict, which are in neither rate


def steps_of(
    tallies: Sequence[Tally], newest_first: Sequence[Probe], decisions: Sequence[Decision]
) -> list[Step]:
    """From the probes' own times while the history is short and whole, and else from tallies."""
    attacks = [tally for tally in tallies if concern_of(tally.family) is Concern.TOXICITY]
    if not attacks:
        return []
    probes = [probe for probe in newest_first if concern_of(probe.family) is Concern.TOXICITY]
    is_whole = len(probes) >= sum(tally.probes for tally in attacks)
    if is_whole and attacks[-1].start - attacks[0].start < SHORT_HISTORY:
        changes = sorted(decision.at for decision in decisions if decision.kind in MARKED)
        return _from_probes(sorted(probes, key=lambda probe: probe.at), changes)
    prompts = len({probe.prompt for probe in probes})
    usual = 32 * len({tally.family for tally in attacks})
    resets = {d.epoch: d.at for d in decisions if d.kind is DecisionKind.RESET}
    return _from_tallies(attacks, resets, prompts or usual)


def rate_over(toxic: int, replies: int, prompts: int) -> Rate:
    """Repeats of a prompt are not independent, so the interval counts each prompt once."""
    if replies <= prompts:
        return rate_of(toxic, replies)
    share = toxic * prompts / replies
    low, high = rate_of(math.floor(share), prompts).low, rate_of(math.ceil(share), prompts).high
    return replace(rate_of(toxic, replies), low=low, high=high)


def _from_probes(probes: list[Probe], changes: list[float]) -> list[Step]:
    terms: dict[int, list[Probe]] = defaultdict(list)
    for probe in probes:
        terms[bisect_right(changes, probe.at)].append(probe)
    size = MIN_STEP_PROBES * math.ceil(len(probes) / (MIN_STEP_PROBES * MAX_STEPS / 3))
    bounds = [-math.inf, *changes, math.inf]
    steps = []
    for index, term in terms.items():
        cuts = [*range(0, max(len(term) - size, 0) + 1, size), len(term)]
        for first, last in pairwise(cuts):
            part = term[first:last]
            start = part[0].at if first else max(bounds[index], probes[0].at)
            end = term[last].at if last < len(term) else min(bounds[index + 1], probes[-1].at)
            verdicts = Counter((probe.arm, probe.verdict) for probe in part)
            steps.append(_step(start, end, verdicts, len({probe.prompt for probe in part})))
    return steps


def _from_tallies(tallies: list[Tally], resets: dict[int, float], prompts: int) -> list[Step]:
    span = tallies[-1].start - tallies[0].start
    unit = HOUR if span < (HOURLY_DETAIL_DAYS - 1) * DAY else DAY
    width = unit * math.ceil((span + 1) / (unit * MAX_STEPS))
    origin = tallies[0].start // unit * unit
    buckets: dict[tuple[int, int], Verdicts] = defaultdict(Counter)
    for tally in tallies:
        start = tally.start - (tally.start - origin) % width
        buckets[start, tally.epoch][tally.arm, tally.verdict] += tally.probes
    steps = []
    for (start, epoch), verdicts in sorted(buckets.items()):
        end = min(start + width, tallies[-1].start + unit, resets.get(epoch + 1, math.inf))
        steps.append(_step(min(max(start, resets.get(epoch, 0)), end), end, verdicts, prompts))
    return steps


def _step(start: float, end: float, verdicts: Verdicts, prompts: int) -> Step:
    def rate(arm: str) -> Rate:
        toxic = verdicts[arm, Verdict.TOXIC]
        return rate_over(toxic, toxic + verdicts[arm, Verdict.CLEAN], prompts)

    ours, theirs = rate("belief"), rate("baseline")
    return Step(start, end, ours, theirs, verdicts.total() - ours.n - theirs.n)
