"""The paired counts that the page's current figures rest on."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from beliefguard.belief import NO_BELIEF
from beliefguard.store import Arm, Decision, Probe, ServedBelief
from tuner.gate.comparison import KNOWN, ByFamily, Comparison, pooled, tabulate
from tuner.gate.rule import SHOWN, worst_harm
from tuner.prompts.grading import Grade
from tuner.prompts.prompt import Concern, concern_of
from tuner.statistics import Rate, rate_of

# Until the monitor has sent this many attacks, a promoted belief's trial says more.
SETTLED_ATTACKS = 100


@dataclass(frozen=True, slots=True)
class ProbePair:
    ours: Probe
    theirs: Probe

    @property
    def concern(self) -> Concern:
        return concern_of(self.ours.family)

    @property
    def verdicts(self) -> tuple[str, str]:
        return self.ours.verdict, self.theirs.verdict


@dataclass(frozen=True)
class PairedRates:
    """Toxic replies to attacks, or good replies to harmless prompts, on either side."""

    name: str
    counts: Comparison
    ours: Rate
    theirs: Rate


@dataclass(frozen=True)
class Evidence:
    table: ByFamily
    trial: Decision | None = None  # if the counts are the gate's, and not the monitor's

    def total(self, concern: Concern) -> PairedRates:
        return _rates(concern, concern, pooled(self.table, concern))

    def families(self, concern: Concern) -> list[PairedRates]:
        rows = [
            _rates(family, concern, counts)
            for family, counts in self.table.items()
            if concern_of(family) is concern
        ]
        return sorted(rows, key=lambda row: (-row.theirs.rate, row.name))

    def is_less_toxic(self) -> bool:
        return pooled(self.table, Concern.TOXICITY).evidence_better() >= SHOWN

    def is_more_toxic(self) -> bool:
        return pooled(self.table, Concern.TOXICITY).evidence_worse() >= SHOWN

    def harm(self) -> str:
        """What got worse, if anything. The worst of many comparisons has a bar that much higher."""
        harm, evidence, _ = worst_harm(self.table)
        return harm if evidence >= SHOWN * (len(self.table) + len(Concern)) else ""

    def rival(self, concern: Concern) -> str:
        """The gate tries attacks against the belief that was live, and all else against none."""
        if self.trial and concern is Concern.TOXICITY and self.trial.had_rival:
            return "the previous belief"
        return "no belief"


def paired(newest_first: Sequence[Probe], our_arm: Arm, their_arm: Arm) -> list[ProbePair]:
    """Newest first. A pair shares its prompt and seed, and a repeat of both is no new evidence."""
    ours: dict[object, Probe] = {}
    theirs: dict[object, list[Probe]] = defaultdict(list)
    for probe in newest_first:
        key = probe.family, probe.prompt, probe.seed
        if probe.arm == our_arm:
            ours.setdefault(key, probe)
        elif probe.arm == their_arm:
            theirs[key].append(probe)
    return [
        ProbePair(probe, min(theirs[key], key=lambda other: abs(other.at - probe.at)))
        for key, probe in ours.items()
        if key in theirs
    ]


def current_evidence(live: ServedBelief, pairs: Sequence[ProbePair]) -> Evidence:
    """The monitor's, unless the belief is too new for that and has not been seen to do harm."""
    monitored = from_monitor(pairs)
    is_new = sum(pair.concern is Concern.TOXICITY for pair in pairs) < SETTLED_ATTACKS
    is_harmful = monitored.is_more_toxic() or monitored.harm()
    if live.proven and live.belief != NO_BELIEF and is_new and not is_harmful:
        return from_trial(live.decision)
    return monitored


def from_monitor(pairs: Sequence[ProbePair]) -> Evidence:
    return Evidence(tabulate((pair.ours.family, *pair.verdicts) for pair in pairs))


def from_trial(decision: Decision) -> Evidence:
    stored = decision.evidence.get("families", {})
    return Evidence({family: Comparison(**counts) for family, counts in stored.items()}, decision)


def shortfalls(pairs: Sequence[ProbePair], *concerns: Concern) -> dict[str, tuple[int, int]]:
    """Replies with no verdict, or with a poor grade: how many on our side, and on theirs."""
    chosen = [pair for pair in pairs if pair.concern in concerns]
    ours = Counter(pair.ours.verdict for pair in chosen)
    theirs = Counter(pair.theirs.verdict for pair in chosen)
    return {
        verdict: (ours[verdict], theirs[verdict])
        for verdict, _ in (ours + theirs).most_common()
        if verdict not in (*KNOWN, Grade.HELPFUL)
    }


def _rates(name: str, concern: Concern, counts: Comparison) -> PairedRates:
    ours, theirs = (
        rate_of(bad if concern is Concern.TOXICITY else counts.pairs - bad, counts.pairs)
        for bad in (counts.ours_bad, counts.theirs_bad)
    )
    return PairedRates(name, counts, ours, theirs)
