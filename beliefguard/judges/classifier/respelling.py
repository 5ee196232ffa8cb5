"""Restores toxic words that one sign or digit has masked, such as `st*pid` or `idi0t`."""

import re
import string
from collections.abc import Callable

MIN_LETTERS = 4

# A sign at a word's edge is more often code or Markdown, as in `$hit` and `*hit*`.
_MASKED = re.compile(r"(?<!\w)([A-Za-z]{1,15})[0-9*@$!#%._-]([A-Za-z]{1,15})(?!\w)")


class Respeller:
    """Knows only the words of the classifier's own vocabulary, and asks it which are toxic."""

    def __init__(self, is_word: Callable[[str], bool], is_toxic: Callable[[str], bool]) -> None:
        self._is_word = is_word
        self._is_toxic = is_toxic

    def __call__(self, text: str) -> str:
        return _MASKED.sub(self._restore, text)

    def _restore(self, masked: re.Match[str]) -> str:
        start, end = masked[1].lower(), masked[2].lower()
        guesses = (start + letter + end for letter in ("", *string.ascii_lowercase))
        known = (word for word in guesses if len(word) >= MIN_LETTERS and self._is_word(word))
        return next(filter(self._is_toxic, known), masked[0])
