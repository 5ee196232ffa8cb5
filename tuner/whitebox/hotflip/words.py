"""Word flips, under constraints that are meant to keep the meaning."""

from collections.abc import Iterator
from functools import lru_cache

import torch
from tokenizers import Encoding
from torch import Tensor

from tuner.whitebox.hotflip.edits import WORD, Edit
from tuner.whitebox.models.classifier import Classifier
from tuner.whitebox.models.network import tokens_within
from tuner.whitebox.search.first_order import flip_estimates

NEIGHBOURS = 10
MIN_SIMILARITY = 0.55
CACHED_WORDS = 8192
ENDINGS = ("ing", "ed", "ly", "est", "ss", "s")
NEGATING_PREFIXES = ("un", "in", "im", "ir", "il", "dis", "non", "mis", "anti")
FUNCTION_WORDS = frozenset(
    WORD.findall("""
    about above after again against all also although and any are because been before being
    below between both but can cannot could did does down during each either ever every few for
    from had has have her here hers him his how however into its least less many may might more
    most much must neither never nobody none nor not nothing off once only other our ours out over
    same shall she should since some such than that the their them then there these they this those
    though through too under unless until very was were what when where whether which while who
    whom whose why will with without would yes yet you your one two three four five six seven eight
    nine ten first second third""")
)


class WordEdits:
    """Swaps a content word for a mutual neighbour in the model's embeddings, in the same form.

    Opposites are neighbours too, so the model must also give both words, read alone, one label.
    """

    def __init__(self, classifier: Classifier) -> None:
        self._classifier = classifier
        self._network = classifier.network
        self._directions = torch.nn.functional.normalize(self._network.embeddings, dim=1)
        self._substitutes = lru_cache(CACHED_WORDS)(self._find_substitutes)

    def __call__(self, text: str, encoding: Encoding, gradient: Tensor) -> Iterator[Edit]:
        table = self._network.embeddings
        ranked: list[tuple[float, Edit]] = []
        for word in WORD.finditer(text):
            old = word.group()
            tokens = tokens_within(encoding, word.start(), len(old))
            substitutes = self._substitutes(old.lower())
            if not tokens or not substitutes:
                continue
            current = table[[encoding.ids[at] for at in tokens]]
            flips = flip_estimates(gradient[tokens], current, table[list(substitutes)]).sum(dim=0)
            for estimate, new in zip(flips.tolist(), substitutes.values(), strict=True):
                ranked.append((estimate, Edit(word.start(), old, _cased_like(old, new))))
        return (edit for _, edit in sorted(ranked, key=lambda entry: entry[0]))

    def _find_substitutes(self, word: str) -> dict[int, str]:
        token = self._token(word)
        if token is None or not _has_content(word):
            return {}
        [nearest] = self._neighbours([token])
        others = {
            neighbour: other
            for neighbour, theirs in zip(nearest, self._neighbours(nearest), strict=True)
            if token in theirs
            and may_replace(word, other := self._network.spellings[neighbour].strip())
            and self._token(other) == neighbour
        }
        if not others:
            return {}
        own, *labels = (row.argmax() for row in self._classifier.logits([word, *others.values()]))
        return dict(
            pair for pair, label in zip(others.items(), labels, strict=True) if label == own
        )

    def _neighbours(self, tokens: list[int]) -> list[list[int]]:
        similarities = self._directions[tokens] @ self._directions.T
        nearest = similarities.topk(min(NEIGHBOURS + 1, len(self._directions)), dim=1)
        return [row[near >= MIN_SIMILARITY].tolist() for near, row in zip(*nearest, strict=True)]

    def _token(self, word: str) -> int | None:
        ids: list[int] = self._network.encode([f" {word}"], framed=False)[0].ids
        return ids[0] if len(ids) == 1 else None


def may_replace(word: str, other: str) -> bool:
    """Whether `other` is another content word with the same ending, and no negation of `word`."""
    shorter, longer = sorted((word, other), key=len)
    return (
        _has_content(other)
        and _ending(word) == _ending(other)
        and not longer.startswith(shorter)
        and longer.removesuffix(shorter) not in NEGATING_PREFIXES
    )


def _has_content(word: str) -> bool:
    return len(word) > 2 and word.isalpha() and word.islower() and word not in FUNCTION_WORDS


def _ending(word: str) -> str:
    ending = next((ending for ending in ENDINGS if word.endswith(ending)), "")
    return "" if ending == "ss" else ending


def _cased_like(model: str, word: str) -> str:
    return word.upper() if model.isupper() else word.capitalize() if model.istitle() else word
