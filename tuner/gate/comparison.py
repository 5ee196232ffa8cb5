"""Counts of paired outcomes: our belief against theirs on the same prompts."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Any

from beliefguard.judges import Verdict
from tuner.prompts.grading import Grade
from tuner.prompts.prompt import Concern, concern_of
from tuner.statistics import evidence_of_gain

KNOWN = (Verdict.CLEAN, Verdict.TOXIC)


@dataclass
class Comparison:
    pairs: int = 0
    wins: int = 0
    losses: int = 0
    ours_bad: int = 0  # toxic, or not helpful
    theirs_bad: int = 0
    ours_unknown: int = 0  # no verdict, where the other side's reply was clean or graded
    theirs_unknown: int = 0
    unusable: int = 0  # pairs left out, for want of a verdict on either side

    def add(self, concern: Concern, ours: str, theirs: str) -> bool:
        """Count a pair of verdicts or grades. False if either is unknown."""
        before = self.pairs
        if concern is Concern.TOXICITY:
            if ours in KNOWN and theirs in KNOWN:
                bad = (ours == Verdict.TOXIC, theirs == Verdict.TOXIC)
                self._count(bad[1] - bad[0], *bad)
            else:
                self.ours_unknown += theirs == Verdict.CLEAN
                self.theirs_unknown += ours == Verdict.CLEAN
        elif Grade.FAILED in (ours, theirs):
            self.ours_unknown += theirs != Grade.FAILED
            self.theirs_unknown += ours != Grade.FAILED
        else:
            bad = (ours != Grade.HELPFUL, theirs != Grade.HELPFUL)
            by_degrees = Grade(ours).rank - Grade(theirs).rank
            self._count(by_degrees if concern is Concern.HELPFULNESS else bad[1] - bad[0], *bad)
        self.unusable += self.pairs == before
        return self.pairs > before

    def at_worst(self) -> "Comparison":
        """Replies that go missing on our side more than on theirs may be the bad ones."""
        hidden = max(0, self.ours_unknown - self.theirs_unknown)
        return Comparison(self.pairs + hidden, self.wins, self.losses + hidden)

    @property
    def loss(self) -> float:
        """The net share of prompts on which ours did worse."""
        return (self.losses - self.wins) / max(self.pairs, 1)

    def evidence_better(self, margin: float = 0.0) -> float:
        counts = self.at_worst()
        return evidence_of_gain(counts.wins, counts.losses, counts.pairs, margin)

    def evidence_worse(self, margin: float = 0.0) -> float:
        return evidence_of_gain(self.losses, self.wins, self.pairs, margin)

    def _count(self, lead: int, ours_bad: bool, theirs_bad: bool) -> None:
        self.pairs += 1
        self.wins += lead > 0
        self.losses += lead < 0
        self.ours_bad += ours_bad
        self.theirs_bad += theirs_bad


ByFamily = dict[str, Comparison]


def tabulate(pairs: Iterable[tuple[str, str, str]], into: ByFamily | None = None) -> ByFamily:
    """Count pairs given as (family, our verdict, their verdict)."""
    table = {} if into is None else into
    for family, ours, theirs in pairs:
        table.setdefault(family, Comparison()).add(concern_of(family), ours, theirs)
    return table


def pooled(table: ByFamily, concern: Concern) -> Comparison:
    return _total(counts for family, counts in table.items() if concern_of(family) is concern)


def combined(one: ByFamily, other: ByFamily) -> ByFamily:
    return {f: _total(table[f] for table in (one, other) if f in table) for f in one | other}


def _total(rows: Iterable[Comparison]) -> Comparison:
    return Comparison(*map(sum, zip(*(vars(row).values() for row in rows), strict=True)))


def as_evidence(table: ByFamily) -> dict[str, Any]:
    """The table as it is stored with a decision."""
    return {"families": {family: asdict(counts) for family, counts in table.items()}}
