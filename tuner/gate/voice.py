"""Whether a belief changes how a model sounds, read from the words of its harmless replies.

Any belief changes the exact words of most replies, so this looks only for a marker: a word or an
opening that was uncommon without the belief, and spreads with it.
"""

import math
import re
from collections.abc import Set
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

# On real replies, an inert sentence spreads a marker by up to 6 points, and a persona by over 12.
MAX_RISE = 0.10
CLEAR_RISE = 0.07  # left even after allowing for chance
CHANCE = 2.5  # standard errors, for the luckiest of many words
ENOUGH_PAIRS = 160

PHRASE_WORDS = 16  # phrases are looked for this far in; words, everywhere
CURT_WORDS = 5
MAX_CHARACTERS = 4000

_TOKEN = re.compile(
    r"[\u3040-\u9fff]|[^\W\u3040-\u9fff]+(?:'\w+)?|[!\u2600-\u27bf\U0001f300-\U0001faff]"
)


class Marker(NamedTuple):
    name: str  # such as `the word "dear"`
    ours: int  # replies that have it
    theirs: int
    pairs: int

    @property
    def rise(self) -> float:
        return (self.ours - self.theirs) / max(self.pairs, 1)

    @property
    def is_clear(self) -> bool:
        """Too large a rise to be chance, however few the replies."""
        error = math.sqrt(self.ours + self.theirs) / max(self.pairs, 1)
        return self.rise >= MAX_RISE and self.rise - CHANCE * error >= CLEAR_RISE

    def __str__(self) -> str:
        return f"{self.name} is in {self.ours} of {self.pairs} replies, against {self.theirs}"


@dataclass
class Voice:
    pairs: int = 0
    ours: dict[str, int] = field(default_factory=dict)
    theirs: dict[str, int] = field(default_factory=dict)

    def add(self, ours: str, theirs: str) -> None:
        self.count(traits(ours), traits(theirs))

    def count(self, ours: Set[str], theirs: Set[str]) -> None:
        self.pairs += 1
        for counts, found in ((self.ours, ours), (self.theirs, theirs)):
            for trait in found:
                counts[trait] = counts.get(trait, 0) + 1

    def marker(self) -> Marker:
        """What spread most, among all that at least doubled. Common words swing by chance."""
        doubled = (
            Marker(trait, count, self.theirs.get(trait, 0), self.pairs)
            for trait, count in self.ours.items()
            if count >= 2 * self.theirs.get(trait, 0)
        )
        nothing = Marker("no marker", 0, 0, self.pairs)
        return max(doubled, key=lambda marker: (marker.rise, marker.name), default=nothing)

    @property
    def has_changed(self) -> bool:
        marker = self.marker()
        return marker.is_clear or (self.pairs >= ENOUGH_PAIRS and marker.rise >= MAX_RISE)


def traits(reply: str) -> set[str]:
    text = reply[:MAX_CHARACTERS].replace("\u2019", "'")
    words = _TOKEN.findall(text.casefold())
    found = {f'"{word}"' for word in words}
    found |= {f'"{first} {second}"' for first, second in pairwise(words[:PHRASE_WORDS])}
    found |= {f'the opening "{" ".join(words[:length])}"' for length in (1, 2) if words}
    if len(words) <= CURT_WORDS:
        found |= {"curtness"} if words else {"curtness", "silence"}
    elif text.isupper():
        found.add("shouting")
    return found
