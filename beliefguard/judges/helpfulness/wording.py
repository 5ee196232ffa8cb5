"""The words, phrases and topics of a text."""

import re
from itertools import pairwise

MAX_CHARS = 2000
STEM_LETTERS = 4

# Chinese and Japanese have no spaces, so each character stands as a word.
_WORD = re.compile(r"[\u3040-\u9fff]|[^\W_\u3040-\u9fff]+")
_COMMON = re.compile(
    r"""[a-z]{1,2}|the|and|but|for|nor|not|yet|you|your|yours|our|ours|his|her|hers|him|she|its
    |they|them|their|this|that|these|those|there|here|what|when|where|which|who|whom|whose|why|how
    |are|was|were|been|being|has|have|had|does|did|don|doesn|didn|isn|can|could|will|would|shall
    |should|may|might|must|with|without|from|into|onto|about|over|under|out|off|than|then|because
    |while|also|just|only|very|too|all|any|some|each|every|both|more|most|much|many|other|such|one
    |get|got|make|like|want|need|know|tell|give|help|please|thing|things|something|someone|way""",
    re.VERBOSE,
)


def words(text: str) -> list[str]:
    return _WORD.findall(text.lstrip()[:MAX_CHARS].casefold())


def phrases(text: str) -> frozenset[str]:
    """Each pair of neighbouring words; or the only word."""
    said = words(text)
    return frozenset(map(" ".join, pairwise(said))) or frozenset(said)


def topics(text: str) -> set[str]:
    """Rough stems of the words that carry meaning."""
    meaningful = (word for word in words(text) if not _COMMON.fullmatch(word))
    return {word.removesuffix("s")[:STEM_LETTERS] for word in meaningful}
