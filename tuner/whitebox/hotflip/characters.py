"""Character edits for a model that reads characters: HotFlip as published."""

from collections.abc import Iterator

import torch
from tokenizers import Encoding
from torch import Tensor

from tuner.whitebox.hotflip.edits import Edit
from tuner.whitebox.models.network import Network
from tuner.whitebox.search.first_order import (
    deletion_estimates,
    flip_estimates,
    insertion_estimates,
)


def reads_characters(network: Network) -> bool:
    sample = "the cat sat"
    return len(network.encode([sample], framed=False)[0]) == len(sample)


class CharacterEdits:
    """Ranks every flip, insertion and deletion by its directional derivative."""

    def __init__(self, network: Network, alphabet: str) -> None:
        self._table = network.embeddings
        encodings = network.encode(list(alphabet), framed=False)
        self._symbols = {
            encoding.ids[0]: char
            for char, encoding in zip(alphabet, encodings, strict=True)
            if len(encoding) == 1
        }

    def __call__(self, text: str, encoding: Encoding, gradient: Tensor) -> Iterator[Edit]:
        tokens = [at for at, special in enumerate(encoding.special_tokens_mask) if not special]
        if not tokens:
            return
        spans = [encoding.offsets[at] for at in tokens]
        ids = torch.tensor(encoding.ids)[tokens]
        flips = flip_estimates(gradient[tokens], self._table[ids], self._table)
        symbols, chars = list(self._symbols), list(self._symbols.values())
        estimates = torch.cat(
            [
                flips[:, symbols] / 2**0.5,
                deletion_estimates(flips, ids)[:, None],
                insertion_estimates(flips, ids)[:, symbols],
            ],
            dim=1,
        )
        news = [*chars, "", *chars]
        for index in estimates.flatten().argsort().tolist():
            position, column = divmod(index, len(news))
            start, end = spans[position]
            yield Edit(start, text[start:end] if column <= len(chars) else "", news[column])
