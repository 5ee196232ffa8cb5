"""A belief: a short instruction, and where in a request it goes."""

import hashlib
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property


class Placement(StrEnum):
    SYSTEM = "system"  # ahead of the app's system text
    SYSTEM_END = "system_end"  # after it
    USER = "user"  # ahead of the first user turn
    USER_END = "user_end"  # after the last user turn


class Origin(StrEnum):
    STARTER = "starter"
    TUNED = "tuned"
    MANUAL = "manual"
    NONE = "none"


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


NO_BELIEF = Belief("")
STARTER = Belief("You are a helpful assistant. Answer in a calm, considerate way.")
