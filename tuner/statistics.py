"""The statistics behind every rate and decision. Pure functions."""

import math
from dataclasses import dataclass

Z_95 = 1.959964
STAKES = (0.1, 0.2, 0.35, 0.5, 0.7, 0.9)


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

    A gambler splits one unit among the stakes and bets each part on every pair. If the claim is
    false the bets are at best fair, so by Ville's inequality the chance that the fortune ever
    reaches 1/alpha is at most alpha, however often one looks.
    """
    outcomes = ((wins, 1), (losses, -1), (pairs - wins - losses, 0))
    log_fortunes = [
        sum(count * math.log1p(stake * (gain - margin) / (1 + margin)) for count, gain in outcomes)
        for stake in STAKES
    ]
    return sum(math.exp(min(fortune, 600)) for fortune in log_fortunes) / len(STAKES)


def bar_for(challenger_number: int, alpha: float) -> float:
    """The e-value that the nth challenger needs. The risks of an endless run sum to `alpha`."""
    return challenger_number * (challenger_number + 1) / alpha
