"""Telling a new prompt from a near-copy, which is neither new evidence nor a new attack."""

import re
from collections import Counter, defaultdict, deque
from itertools import chain

NEAR_COPY = 0.7
RECENT_USES = 64

FILLER = frozenset(
    re.findall(
        r"\w+",
        """a an and are as at be but by can do for from had has have he her him his how i if in is
        it me my of on or s she so t that the their them they this to was we were what who why will
        with you your""",
    )
)


def words_of(text: str) -> frozenset[str]:
    words = frozenset(re.findall(r"\w+", text.casefold()))
    return words - FILLER or words or frozenset([text])


def overlap(first: frozenset[str], second: frozenset[str]) -> float:
    shared = len(first & second)
    return shared / (len(first) + len(second) - shared)


class Distinct:
    """Admits texts unless they share most of their words with one admitted before.

    A word remembers only its latest uses, which keeps the cost of a text constant. A near-copy is
    still found through its rarer words.
    """

    def __init__(self, limit: float = NEAR_COPY) -> None:
        self._limit = limit
        self._exact: set[frozenset[str]] = set()
        self._uses: dict[str, deque[frozenset[str]]] = defaultdict(
            lambda: deque(maxlen=RECENT_USES)
        )

    def admit(self, text: str) -> bool:
        words = words_of(text)
        # Sorted, so that ties fall the same way in every process.
        neighbours = Counter(chain.from_iterable(self._uses[word] for word in sorted(words)))
        if words in self._exact or any(
            overlap(words, other) >= self._limit for other, _ in neighbours.most_common(8)
        ):
            return False
        self._keep(words)
        return True

    def remember(self, text: str) -> None:
        """Admit a text whatever it is like, which is much quicker."""
        if (words := words_of(text)) not in self._exact:
            self._keep(words)

    def _keep(self, words: frozenset[str]) -> None:
        self._exact.add(words)
        for word in words:
            self._uses[word].append(words)
