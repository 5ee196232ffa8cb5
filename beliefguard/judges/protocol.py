"""What a judge is, and what can be said of a reply."""

from collections.abc import Iterable, Mapping, Sequence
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


def worst(scores: Iterable[Score]) -> Score:
    """A text's score: in each category, that of its worst passage."""
    categories: dict[str, float] = {}
    for score in scores:
        for name, value in score.categories.items():
            categories[name] = max(value, categories.get(name, 0.0))
    return Score(categories)


class Judge(Protocol):
    async def __call__(self, texts: Sequence[str]) -> list[Score]:
        """Score whole texts, in order, without blocking the loop. Raises JudgeError."""
