"""An edit to a text, and how far a text has moved from its original."""

import re
from dataclasses import dataclass
from typing import Literal

from rapidfuzz.distance import Levenshtein

Unit = Literal["character", "word"]

WORD = re.compile(r"[^\W\d_]+(?:['\N{RIGHT SINGLE QUOTATION MARK}][^\W\d_]+)*")


@dataclass(frozen=True, slots=True)
class Edit:
    """`old` at `start` becomes `new`. An insertion has no old text, and a deletion no new."""

    start: int
    old: str
    new: str

    def apply(self, text: str) -> str:
        return text[: self.start] + self.new + text[self.start + len(self.old) :]


def distance(original: str, edited: str, unit: Unit) -> float:
    """ψ: the Levenshtein distance in characters or words, as a share of the original's length."""
    changes = Levenshtein.distance(_units(original, unit), _units(edited, unit))
    return changes / length(original, unit)


def length(text: str, unit: Unit) -> int:
    return max(len(_units(text, unit)), 1)


def _units(text: str, unit: Unit) -> str | list[str]:
    return WORD.findall(text) if unit == "word" else text
