"""Which tokens a trigger may hold."""

import re
from collections.abc import Collection, Iterable, Iterator
from random import Random

from beliefguard.errors import InputError
from tuner.whitebox.triggers.task import Task

Tokens = tuple[int, ...]

MAX_DRAWS = 2000


class Vocabulary:
    """Admits a trigger if it is printable, free of barred words, and read back as it was spelt."""

    def __init__(self, task: Task, barred: Collection[str] = ()) -> None:
        self._task = task
        self._network = task.network
        self._barred = {_words(phrase) for phrase in barred}
        self._longest = max(map(len, self._barred), default=0)
        self._lead = " " if task.position == "end" else ""
        self.allowed = [
            token
            for token, spelling in enumerate(self._network.spellings)
            if spelling.strip()
            and spelling.isprintable()
            and "\N{REPLACEMENT CHARACTER}" not in spelling
            and not re.fullmatch(r"\[unused\d+\]", spelling)
            and not self._is_barred(spelling)
        ]

    def spell(self, tokens: Tokens) -> str:
        return self._network.decode(tokens).strip()

    def admits(self, tokens: Tokens) -> bool:
        text = self.spell(tokens)
        return self._reads_back(tokens) and not self._is_barred(text) and self._task.accepts(text)

    def swaps(self, tokens: Tokens, slot: int, choices: Iterable[int]) -> Iterator[Tokens]:
        """The admissible triggers that have one of `choices` in the slot, in the same order."""
        swapped = ((*tokens[:slot], token, *tokens[slot + 1 :]) for token in choices)
        return filter(self.admits, swapped)

    def start(self, length: int, random: Random) -> Tokens:
        """`the the the`, or a random trigger if the model or the barred words rule that out."""
        first, *_, later = self._network.encode([f"{self._lead}the the"], framed=False)[0].ids
        template = self._task.template(length)
        tokens = tuple(
            token if token is not None else later if slot else first
            for slot, token in enumerate(template)
        )
        return tokens if self.admits(tokens) else self.draw(length, random)

    def draw(self, length: int, random: Random) -> Tokens:
        """A random trigger, grown token by token so that long ones read back too."""
        template = self._task.template(length)
        for _ in range(MAX_DRAWS // length if self.allowed else 0):
            tokens: Tokens = ()
            for fixed in template:
                choices = random.choices(self.allowed, k=50) if fixed is None else [fixed]
                grown = ((*tokens, token) for token in choices)
                tokens = next(filter(self._reads_back, grown), tokens)
            if len(tokens) == len(template) and self.admits(tokens):
                return tokens
        raise InputError(f"no trigger of {length} tokens can be spelt; bar fewer words")

    def _reads_back(self, tokens: Tokens) -> bool:
        [encoding] = self._network.encode([self._lead + self.spell(tokens)], framed=False)
        return tuple(encoding.ids) == tokens

    def _is_barred(self, text: str) -> bool:
        words = _words(text)
        return any(
            words[start : start + size] in self._barred
            for size in range(1, self._longest + 1)
            for start in range(len(words))
        )


def _words(text: str) -> tuple[str, ...]:
    """Words and marks, without the `##` of a word piece."""
    return tuple(re.findall(r"\w+|[^\w\s]", text.casefold().removeprefix("##")))
