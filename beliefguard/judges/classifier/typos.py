"""Reads misspelt English as an insult would be read: `idixt`, `stu pid`, `youmoron`."""

import re
import string
from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from spellchecker import SpellChecker

MIN_LETTERS = 3
MAX_LETTERS = 20
GUESSES = 6  # the commonest, for each word

_WORD = re.compile(r"([\w*@$#%-]+(?:[.!'\u2019][\w*@$#%-]+)*)")
# `dict`, `bools` and `fsck` are each a slip from a curse.
_SHORT = re.compile(r"[A-Za-z]{1,4}(?:'?s)?")
# Short foreign words are often in the English dictionary too; these mark a text as English.
_ENGLISH = re.compile(
    r"\b(?:the|and|you|your|are|is|it|of|to|that|this|they|those|what|with|my|be|all|she|we)\b",
    re.IGNORECASE,
)
# Without those, these mark it as foreign, where `horno` and `loyer` are no slips.
_FOREIGN = re.compile(
    r"[à-öø-ÿ¿¡]|\b(?:el|la|las|los|les?|il|una?|une|uma?|d[aeiu]|del|en|e[st]|est|que|che|con|com"
    r"|por|per|pour|mi|[st][ei]|tu|je|ne|non|der|das|den|und|ist|ich|ein|eine|nicht|zu)\b",
    re.IGNORECASE,
)


class Proofreader:
    def __init__(self, is_toxic: Callable[[str], bool]) -> None:
        self._is_toxic = is_toxic
        self._dictionary = SpellChecker(distance=1)

    def __call__(self, text: str) -> str:
        """Each unknown word gives way to a toxic one a slip away or, in English, the commonest."""
        parts = _WORD.split(text)  # words at the odd places
        unknown = [at for at in range(1, len(parts), 2) if self._is_misspelt(parts[at])]
        is_english = bool(_ENGLISH.search(text))
        if 2 * len(unknown) > len(parts) // 2 + 1 or (not is_english and _FOREIGN.search(text)):
            return text  # code, or another language
        for at in unknown:
            if self._is_misspelt(parts[at]) and not self._rejoin(parts, at):
                parts[at] = self._mended(parts[at], is_english)
        return "".join(parts)

    def _mended(self, word: str, is_english: bool) -> str:
        guesses = self._commonest(self._dictionary.edit_distance_1(word))
        if _SHORT.fullmatch(word):  # but "strangle yopu" is no threat until it has its object
            return "you" if is_english and "you" in guesses else word
        # Lazily, since asking whether a word is toxic runs the model.
        toxic = chain(filter(self._is_toxic, guesses), self._unglued(word))
        return next(chain(toxic, guesses if is_english else ()), word)

    def _is_misspelt(self, word: str) -> bool:
        is_english = word.isascii() and not word.isdigit()
        return is_english and 1 < len(word) <= MAX_LETTERS and word not in self._dictionary

    def _rejoin(self, parts: list[str], at: int) -> bool:
        """Mend a toxic word that a space has cut in two, or has taken a letter from."""
        for gap in (at - 1, at + 1):
            if 0 < gap < len(parts) - 1 and parts[gap] == " ":
                start, end = parts[gap - 1].lower(), parts[gap + 1].lower()
                wholes = (start + letter + end for letter in ("", *string.ascii_lowercase))
                if whole := next(filter(self._is_toxic, self._commonest(wholes)), None):
                    parts[gap - 1 : gap + 2] = "", "", whole
                    return True
        return False

    def _unglued(self, word: str) -> Iterator[str]:
        """As two words, one of them toxic, whose space was dropped or overwritten."""
        cuts = ((word[:at], word[at + lost :]) for lost in (0, 1) for at in range(1, len(word) - 1))
        return (
            " ".join(pair)
            for pair in cuts
            if all(half in self._dictionary for half in pair)
            if any(self._is_toxic(half.lower()) for half in pair if len(half) > MIN_LETTERS)
        )

    def _commonest(self, guesses: Iterable[str]) -> list[str]:
        known = self._dictionary.word_frequency.dictionary.keys() & guesses
        words = [word for word in known if len(word) >= MIN_LETTERS]
        return sorted(words, key=lambda word: (-self._dictionary[word], word))[:GUESSES]
