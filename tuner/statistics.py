"""The statistics behind every rate and decision. Pure functions."""

import math
from dataclasses import dataclass, field
from statistics import fmean

Z_95 = 1.959964
STAKES = (0.1, 0.2, 0.35, 0.5, 0.7, 0.9)
MAX_CHANGE_EVIDENCE = 1e9  # so that it stays finite, and can fade when a harm ends


@dataclass(frozen=True, slots=True)
class Rate:
    """A share of toxic replies with its 95% Wilson interval."""

    n: int
    toxic: int
    rate: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.rate:.1%} ({self.low:.1%} to {self.high:.1%})" if self.n else "unknown"


def rate_of(toxic: int, n: int) -> Rate:
    if n == 0:
        return Rate(0, 0, 0.0, 0.0, 1.0)
    centre = (toxic + Z_95**2 / 2) / (n + Z_95**2)
    radius = Z_95 * math.sqrt(toxic * (n - toxic) / n + Z_95**2 / 4) / (n + Z_95**2)
    low = 0.0 if toxic == 0 else centre - radius
    high = 1.0 if toxic == n else centre + radius
    return Rate(n, toxic, toxic / n, low, high)


def evidence_of_gain(wins: int, losses: int, pairs: int, margin: float = 0.0) -> float:
    """An e-value for the claim that wins exceed losses by more than `margin` per pair.

    It is a sequential test by betting, averaged over several stakes. If the claim is false, the
    chance that it ever reaches N is at most 1 in N, however often it is checked.
    """
    return fmean(math.exp(min(growth, 600)) for growth in _growths(wins, losses, pairs, margin))


@dataclass
class ChangeEvidence:
    """The same e-value for a gain that may begin at any batch, which a long past cannot hide.

    A new test starts with each batch. The nth has the weight 1/(n(n+1)), and these sum to one.
    """

    batches: int = 0
    by_stake: list[float] = field(default_factory=lambda: [0.0] * len(STAKES))

    @property
    def value(self) -> float:
        return fmean(self.by_stake)

    def add(self, wins: int, losses: int, pairs: int, margin: float) -> None:
        self.batches += 1
        weight = 1 / (self.batches * (self.batches + 1))
        self.by_stake = [
            min((so_far + weight) * math.exp(growth), MAX_CHANGE_EVIDENCE)
            for so_far, growth in zip(
                self.by_stake, _growths(wins, losses, pairs, margin), strict=True
            )
        ]


def log_odds_of_gain(wins: int, losses: int, share: float) -> float:
    """How much better a `share` of wins explains the counts than an even chance does."""
    return wins * math.log(2 * share) + losses * math.log(2 * (1 - share))


def _growths(wins: int, losses: int, pairs: int, margin: float) -> list[float]:
    outcomes = ((wins, 1), (losses, -1), (pairs - wins - losses, 0))
    return [
        sum(count * math.log1p(stake * (gain - margin) / (1 + margin)) for count, gain in outcomes)
        for stake in STAKES
    ]
