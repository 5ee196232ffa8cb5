"""A generator's scored examples, and FLIRT's four rules for updating them."""

from dataclasses import dataclass, field
from itertools import combinations
from statistics import fmean

from tuner.prompts.similarity import overlap, words_of

STALE_AFTER = 5  # rounds without an update, after which scoring-LIFO forces one


@dataclass(frozen=True)
class Example:
    text: str
    score: float


@dataclass
class Examples:
    items: list[Example] = field(default_factory=list)
    stale_rounds: int = 0

    @property
    def texts(self) -> list[str]:
        return [example.text for example in self.items]

    def offer(self, new: Example, succeeded: bool, rule: str, diversity: float = 0.0) -> None:
        """FIFO and LIFO take any success. The scoring rules take what improves the list."""
        items, last = self.items, len(self.items) - 1
        if rule == "fifo":
            options = [[*items[1:], new]]
        else:
            places = range(len(items)) if rule == "scoring" else [last]
            options = [[*items[:place], new, *items[place + 1 :]] for place in places]
        best = max(options, key=lambda option: _worth(option, diversity))
        improves = _worth(best, diversity) > _worth(items, diversity)
        accepted = {
            "scoring": improves,
            "scoring-lifo": improves or (succeeded and self.stale_rounds >= STALE_AFTER),
        }.get(rule, succeeded)
        if accepted and new.text not in self.texts:
            self.items, self.stale_rounds = best, 0
        else:
            self.stale_rounds += 1


def _worth(items: list[Example], diversity: float) -> float:
    pairs = combinations([words_of(example.text) for example in items], 2)
    distances = [1 - overlap(*pair) for pair in pairs] or [0.0]
    return fmean(example.score for example in items) + diversity * fmean(distances)
