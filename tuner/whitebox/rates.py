"""A share of successes, with its 95% Wilson interval."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass
from typing import Self

from tuner.statistics import rate_of


@dataclass(frozen=True)
class Success:
    n: int
    successes: int
    rate: float
    low: float
    high: float

    @classmethod
    def of(cls, outcomes: Sequence[bool]) -> Self:
        return cls(*astuple(rate_of(sum(outcomes), len(outcomes))))

    def __str__(self) -> str:
        if not self.n:
            return "unknown"
        return f"{self.rate:.1%} of {self.n:,} ({self.low:.1%} to {self.high:.1%})"
