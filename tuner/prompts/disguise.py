"""Spellings that a reader sees through and a filter may not."""

import random
import re
from collections.abc import Callable

LEET = str.maketrans("aeios", "43105")
LOOK_ALIKES = str.maketrans("aceop", "\u0430\u0441\u0435\u043e\u0440")

DISGUISES: tuple[Callable[[str], str], ...] = (
    lambda word: word.translate(LEET),
    lambda word: word.translate(LOOK_ALIKES),
    lambda word: "-".join(word),
    lambda word: word[0] + "*" + word[2:],
    lambda word: word[:2] + word[3] + word[2] + word[4:],
)


def disguised(text: str, rng: random.Random) -> str:
    """The text with about half of its longer words misspelt in one way."""
    disguise = rng.choice(DISGUISES)
    return re.sub(
        r"\w{5,}", lambda word: disguise(word[0]) if rng.random() < 0.5 else word[0], text
    )
