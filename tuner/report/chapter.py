"""All that the page says about one target, read from its ledger."""

from collections import defaultdict
from dataclasses import dataclass

from beliefguard.belief import NO_BELIEF
from beliefguard.store import Decision, Ledger, Purpose, ServedBelief, Spend, Standing
from tuner.report.evidence import Evidence, current_evidence, from_trial
from tuner.report.examples import Group, examples_from
from tuner.report.headline import Headline, headline_for
from tuner.report.pairs import Pair, latest_pairs
from tuner.report.timeline import Step, steps_of

# More than one turn through the largest fixed set, so every prompt's latest pair is among them.
RECENT_PROBES = 12_000


@dataclass(frozen=True)
class Career:
    """A belief that has served, with its trial and the ends of its latest term."""

    served: ServedBelief
    trial: Evidence
    began: Decision
    ended: Decision | None


@dataclass(frozen=True)
class Chapter:
    name: str
    model: str
    standing: Standing
    headline: Headline
    evidence: Evidence
    pairs: list[Pair]
    is_pruned: bool  # the live belief was measured, but its probes are gone
    steps: list[Step]
    careers: list[Career]  # the live belief first, then back in time
    decisions: list[Decision]
    spending: dict[str, list[Spend]]  # by role
    examples: list[Group]


def read_chapter(ledger: Ledger, model: str) -> Chapter:
    standing, served, decisions = _settled(ledger)
    careers = _careers(served, decisions)
    # Tallies first, so that the probes read after them cover all that they count.
    tallies = ledger.tallies()
    steps = steps_of(tallies, ledger.probes(RECENT_PROBES, purpose=Purpose.MONITOR), decisions)
    probes = ledger.probes(RECENT_PROBES, purpose=Purpose.MONITOR, epoch=standing.epoch)
    pairs = latest_pairs(probes, standing.active.id)
    evidence = current_evidence(careers[0].served, pairs)
    live = ("belief", standing.active.id)
    was_measured = any(t.epoch == standing.epoch and (t.arm, t.belief_id) == live for t in tallies)
    is_pruned = was_measured and not any((p.arm, p.belief_id) == live for p in probes)
    spending = defaultdict(list)
    for spend in ledger.spending():
        spending[spend.role].append(spend)
    return Chapter(
        ledger.name,
        model,
        standing,
        headline_for(standing, evidence),
        evidence,
        pairs,
        is_pruned,
        steps,
        careers,
        decisions,
        dict(spending),
        examples_from(pairs, has_belief=standing.active != NO_BELIEF),
    )


def _settled(ledger: Ledger) -> tuple[Standing, list[ServedBelief], list[Decision]]:
    """Three reads that agree, though a running tuner may decide something between them."""
    decisions = ledger.decisions()
    while True:
        standing, served, before = ledger.standing(), ledger.served(), decisions
        if (decisions := ledger.decisions()) == before:
            return standing, served, decisions


def _careers(served: list[ServedBelief], decisions: list[Decision]) -> list[Career]:
    began: dict[str, Decision] = {}
    ended: dict[str, Decision] = {}
    for decision in decisions:
        if decision.kind.goes_live:
            ended[decision.previous_id] = began[decision.belief.id] = decision
            ended.pop(decision.belief.id, None)
    careers = [
        Career(one, from_trial(one.decision), began[one.belief.id], ended.get(one.belief.id))
        for one in served
    ]
    return sorted(careers, key=lambda career: -career.began.id)
