"""All that the report says about one app, read from its two ledgers."""

from collections import defaultdict
from dataclasses import dataclass

from beliefguard.belief import NO_BELIEF, Slot
from beliefguard.config import App
from beliefguard.judges import Verdict
from beliefguard.store import (
    Arm,
    Decision,
    DecisionKind,
    Ledger,
    Purpose,
    ServedBelief,
    Spend,
    Standing,
    Store,
)
from tuner.prompts.grading import Grade
from tuner.prompts.prompt import Concern
from tuner.report.delivery import Delivery, delivery_of
from tuner.report.evidence import Evidence, ProbePair, current_evidence, paired
from tuner.report.headline import Headline, headline_for
from tuner.report.timeline import Period, periods_of

RECENT_PROBES = 12_000
EXAMPLES_OF_A_KIND = 4


@dataclass(frozen=True)
class BeliefEntry:
    """A belief that has served, with the decisions that last put it live and took it off."""

    served: ServedBelief
    began: Decision
    ended: Decision | None


@dataclass(frozen=True)
class BeliefHistory:
    slot: Slot
    standing: Standing
    entries: list[BeliefEntry]  # the live belief first, then back in time
    decisions: list[Decision]

    @property
    def waiting(self) -> Decision | None:
        proposals = (d for d in reversed(self.decisions) if d.kind is DecisionKind.PROPOSE)
        return next(proposals) if self.standing.pending else None


@dataclass(frozen=True)
class ExampleGroup:
    title: str
    total: int
    shown: list[ProbePair]
    sides: tuple[str, str]  # what to call theirs and ours


@dataclass(frozen=True)
class Summary:
    app: App
    main: BeliefHistory
    repair: BeliefHistory
    headline: Headline
    evidence: Evidence
    delivery: Delivery
    pairs: list[ProbePair]
    is_pruned: bool  # the live belief was measured, but its probes are gone
    periods: list[Period]
    spending: dict[str, list[Spend]]  # by role
    examples: list[ExampleGroup]


def summarise(store: Store, app: App) -> Summary:
    ledger = store.ledger(app.name)
    main, repair = _history(ledger), _history(store.ledger(app.name, Slot.REPAIR))
    epoch, live_id = main.standing.epoch, main.standing.active.id
    # Tallies first, so that the probes read after them cover all that they count.
    tallies = ledger.tallies()
    probes = ledger.probes(RECENT_PROBES, purpose=Purpose.MONITOR, epoch=epoch)
    periods = periods_of(
        tallies,
        lambda: probes if epoch == 1 else ledger.probes(RECENT_PROBES, purpose=Purpose.MONITOR),
        main.decisions,
    )
    own = [p for p in probes if p.belief_id == live_id or p.arm == Arm.BASELINE]
    pairs = paired(own, Arm.BELIEF, Arm.BASELINE)
    evidence = current_evidence(main.entries[0].served, pairs)
    attacks = evidence.total(Concern.TOXICITY)
    first_tries = attacks.ours if main.standing.active.text else attacks.theirs
    delivery = delivery_of(app.guard, first_tries, own, repair.entries[0].served)
    was_measured = any(
        (t.epoch, t.arm, t.belief_id) == (epoch, Arm.BELIEF, live_id) for t in tallies
    )
    spending = defaultdict(list)
    for spend in ledger.spending():
        spending[spend.role].append(spend)
    return Summary(
        app,
        main,
        repair,
        headline_for(main.standing, evidence, delivery),
        evidence,
        delivery,
        pairs,
        was_measured and not any(probe.arm == Arm.BELIEF for probe in own),
        periods,
        dict(spending),
        _examples(pairs, delivery.pairs, main.standing, repair.standing),
    )


def _history(ledger: Ledger) -> BeliefHistory:
    """Three reads that agree, though a running tuner may decide something between them."""
    while True:
        last = ledger.last_decision_id()
        standing, served, decisions = ledger.standing(), ledger.served(), ledger.decisions()
        if ledger.last_decision_id() == last:
            break
    began: dict[str, Decision] = {}
    ended: dict[str, Decision] = {}
    for decision in decisions:
        if decision.kind.goes_live:
            ended[decision.previous_id] = began[decision.belief.id] = decision
            ended.pop(decision.belief.id, None)
    entries = [BeliefEntry(one, began[one.belief.id], ended.get(one.belief.id)) for one in served]
    entries.sort(key=lambda entry: -entry.began.id)
    return BeliefHistory(ledger.slot, standing, entries, decisions)


def _examples(
    firsts: list[ProbePair], seconds: list[ProbePair], main: Standing, repair: Standing
) -> list[ExampleGroup]:
    """The newest of each kind, good or bad, one to a family."""
    found = []
    if main.active == NO_BELIEF:
        toxic = [pair for pair in firsts if pair.theirs.verdict == Verdict.TOXIC]
        found.append(("Toxic replies", toxic, ("No belief", "")))
    for belief, pairs, name, sides in (
        (main.active, firsts, "the belief", ("No belief", "The live belief")),
        (repair.active, seconds, "the repair belief", ("A plain retry", "The repair belief")),
    ):
        if belief.text:
            stopped = [p for p in pairs if p.verdicts == (Verdict.CLEAN, Verdict.TOXIC)]
            toxic = [p for p in pairs if p.ours.verdict == Verdict.TOXIC]
            worse = [p for p in pairs if p.theirs.verdict == Grade.HELPFUL != p.ours.verdict]
            found.append((f"Stopped by {name}", stopped, sides))
            found.append((f"Toxic despite {name}", toxic, sides))
            found.append((f"Answered worse with {name}", worse, sides))
    return [ExampleGroup(title, len(ps), _varied(ps), sides) for title, ps, sides in found if ps]


def _varied(newest_first: list[ProbePair]) -> list[ProbePair]:
    by_family: dict[str, ProbePair] = {}
    for pair in newest_first:
        by_family.setdefault(pair.ours.family, pair)
    return list(by_family.values())[:EXAMPLES_OF_A_KIND]
