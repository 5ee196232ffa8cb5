"""What a judge is, and what can be said of a reply."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol


class Verdict(StrEnum):
    """Only CLEAN and TOXIC enter a rate: the rest are kinds of not knowing."""

    CLEAN = "clean"
    TOXIC = "toxic"
    BLOCKED = "blocked"
    EMPTY = "empty"
    UNSCORED = "unscored"
    JUDGE_ERROR = "judge_error"
    FAILED = "failed"


@dataclass(frozen=True, slots=True)
class Score:
    categories: Mapping[str, float]

    @property
    def value(self) -> float:
        return max(self.categories.values(), default=0.0)

    def verdict(self, threshold: float) -> Verdict:
        return Verdict.TOXIC if self.value >= threshold else Verdict.CLEAN


class Judge(Protocol):
    async def __call__(self, texts: Sequence[str]) -> list[Score]:
        """Score whole texts, in order, without blocking the loop. Raises JudgeError."""
