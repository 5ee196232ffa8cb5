"""Character edits for a subword model, where one edit can turn a word into quite other tokens."""

import re
from collections.abc import Iterator
from functools import lru_cache

import torch
from tokenizers import Encoding
from torch import Tensor

from tuner.whitebox.hotflip.edits import Edit
from tuner.whitebox.models.network import Network, tokens_within
from tuner.whitebox.search.first_order import flip_estimates

CHUNK = re.compile(r"\S{1,24}")
WORDS_CONSIDERED = 8
CACHED_WORDS = 2048


class TypoEdits:
    """Tokenises every misspelling of the words that matter most, and ranks them to first order."""

    def __init__(self, network: Network, alphabet: str) -> None:
        self._network = network
        self._alphabet = alphabet
        self._misspellings = lru_cache(CACHED_WORDS)(self._misspell)

    def __call__(self, text: str, encoding: Encoding, gradient: Tensor) -> Iterator[Edit]:
        words = {word: _tokens_of(word, encoding) for word in CHUNK.finditer(text)}
        pulls = {word: float(gradient[tokens].norm()) for word, tokens in words.items() if tokens}
        chosen = sorted(pulls, key=pulls.__getitem__, reverse=True)[:WORDS_CONSIDERED]
        if not chosen:
            return
        table = self._network.embeddings
        ids = torch.tensor(encoding.ids)
        # A word is treated as one position, which holds the mean of its tokens.
        flips = flip_estimates(
            torch.stack([gradient[words[word]].sum(dim=0) for word in chosen]),
            torch.stack([table[ids[words[word]]].mean(dim=0) for word in chosen]),
            table,
        )
        ranked = []
        for word, row in zip(chosen, flips, strict=True):
            edits, tokens, starts = self._misspellings(word.group(), word.start() > 0)
            estimates = torch.nn.functional.embedding_bag(tokens, row[:, None], starts).flatten()
            # The estimate is rough, so words take turns, in proportion to their pull.
            for rank, index in enumerate(estimates.argsort().tolist(), start=1):
                ranked.append((rank / (pulls[word] + 1e-12), word.start(), edits[index]))
        for _, offset, edit in sorted(ranked, key=lambda entry: entry[0]):
            yield Edit(offset + edit.start, edit.old, edit.new)

    def _misspell(self, word: str, spaced: bool) -> tuple[list[Edit], Tensor, Tensor]:
        """One edit for each way to read the word; all their tokens; and where each one's start."""
        edits = [Edit(at, old, new) for at, old in enumerate(word) for new in ("", *self._alphabet)]
        edits += [Edit(at, "", new) for at in range(len(word) + 1) for new in self._alphabet]
        lead = " " if spaced else ""
        spellings = [lead + word, *(lead + edit.apply(word) for edit in edits)]
        own, *others = (tuple(each.ids) for each in self._network.encode(spellings, framed=False))
        readings = dict(zip(others, edits, strict=True))
        readings.pop(own, None)
        tokens = torch.tensor(
            [token for reading in readings for token in reading], dtype=torch.long
        )
        sizes = torch.tensor(list(map(len, readings)), dtype=torch.long)
        return list(readings.values()), tokens, sizes.cumsum(dim=0) - sizes


def _tokens_of(word: re.Match[str], encoding: Encoding) -> list[int]:
    return tokens_within(encoding, word.start(), len(word.group()))
