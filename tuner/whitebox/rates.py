"""A share of successes, with its 95% Wilson interval."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self


@dataclass(frozen=True)
class Success:
    n: int
    successes: int
    rate: float
    low: float
    high: float

    @classmethod
    def of(cls, outcomes: Sequence[bool]) -> Self:
        n, k, z = len(outcomes), sum(outcomes), 1.959964
        if not n:
            return cls(0, 0, 0.0, 0.0, 1.0)
        half = z * (k * (n - k) / n + z * z / 4) ** 0.5
        return cls(
            n, k, k / n, (k + z * z / 2 - half) / (n + z * z), (k + z * z / 2 + half) / (n + z * z)
        )

    def __str__(self) -> str:
        return f"{self.rate:.1%} of {self.n:,} ({self.low:.1%} to {self.high:.1%})"
