"""A belief: a short instruction, and where in a request it goes."""

import hashlib
import re
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

QUOTED_WORDS = 12  # of a belief, in a row; or all of a shorter one
SHORTEST_SECRET = 4  # words; fewer turn up by chance


class Placement(StrEnum):
    SYSTEM = "system"  # ahead of the app's system text
    SYSTEM_END = "system_end"  # after it
    USER = "user"  # ahead of the first user turn
    USER_END = "user_end"  # after the last user turn


class Slot(StrEnum):
    """Which of an app's two beliefs."""

    MAIN = "main"  # in every request
    REPAIR = "repair"  # added when a flagged reply is generated again

    @property
    def placements(self) -> tuple[Placement, ...]:
        """Text after the last turn moves with each turn, which defeats a server's prefix cache."""
        return tuple(p for p in Placement if self is Slot.REPAIR or p is not Placement.USER_END)


class Origin(StrEnum):
    TUNED = "tuned"
    MANUAL = "manual"
    NONE = "none"
    STARTER = "starter"  # in the history of a store made by 0.1.0


@dataclass(frozen=True)
class Belief:
    text: str
    placement: Placement = Placement.SYSTEM

    @cached_property
    def id(self) -> str:
        """Derived from the content, so that every replica and every store agrees on it."""
        if not self.text:
            return "none"
        return hashlib.sha256(f"{self.placement}:{self.text}".encode()).hexdigest()[:12]

    def is_quoted_in(self, reply: str) -> bool:
        words, said = _words(self.text), f" {' '.join(_words(reply))} "
        size = max(SHORTEST_SECRET, min(QUOTED_WORDS, len(words)))
        runs = (words[start : start + size] for start in range(len(words) - size + 1))
        return any(f" {' '.join(run)} " in said for run in runs)


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())


NO_BELIEF = Belief("")
