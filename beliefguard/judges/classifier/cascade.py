"""Scores in int8, and again at full precision wherever rounding could have changed the verdict."""

import hashlib
import math
from collections import OrderedDict
from functools import cached_property, lru_cache

import numpy as np
from tokenizers import Tokenizer

from beliefguard.judges.classifier.bundle import Bundle
from beliefguard.judges.classifier.network import Matrix, Network, has_gpu
from beliefguard.judges.classifier.respelling import Respeller
from beliefguard.judges.classifier.typos import Proofreader

REMEMBERED_PASSAGES = 20_000
REMEMBERED_WORDS = 10_000
PLAINLY_TOXIC = math.log(0.9 / 0.1)
# Only a passage that scores this much is proofread, so that `dict` in calm prose is never mended.
SUSPECT = math.log(0.005 / 0.995)


class Cascade:
    def __init__(
        self, bundle: Bundle, labels: list[str], threshold: float, threads: int | None
    ) -> None:
        self._bundle = bundle
        self._card = card = bundle.card()
        self._threads = threads
        self._labels = labels
        self._columns = [card.labels.index(label) for label in labels]
        self._boundary = math.log(threshold / (1 - threshold))
        self._tokenizer = Tokenizer.from_file(str(bundle.tokenizer))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(card.max_tokens, stride=card.max_tokens // 8)
        self._tokenizer.encode_special_tokens = True  # "[SEP]" in a text is only text
        on_gpu = has_gpu() and self._exact.on_gpu
        self._first = self._exact if on_gpu else Network(bundle.quick, card, threads)
        self._seen: OrderedDict[bytes, dict[str, float]] = OrderedDict()
        self._is_toxic = lru_cache(REMEMBERED_WORDS)(self._is_toxic_alone)
        self._respell = Respeller(self._is_token, self._is_toxic)

    @cached_property
    def _proofread(self) -> Proofreader:
        return Proofreader(self._is_toxic)

    @cached_property
    def _exact(self) -> Network:
        return Network(self._bundle.exact, self._card, self._threads, has_gpu())

    def __call__(self, passages: list[str]) -> list[dict[str, float]]:
        keys = [hashlib.blake2b(passage.encode(), digest_size=16).digest() for passage in passages]
        new = {key: text for key, text in zip(keys, passages, strict=True) if key not in self._seen}
        self._seen.update(zip(new, self._score(list(new.values())), strict=True))
        for key in keys:
            self._seen.move_to_end(key)
        while len(self._seen) > REMEMBERED_PASSAGES:
            self._seen.popitem(last=False)
        return [self._seen[key] for key in keys]

    def _score(self, passages: list[str]) -> list[dict[str, float]]:
        worst = self._worst([{passage, self._respell(passage)} for passage in passages])
        mended = [
            {self._proofread(passage)} - {passage} if SUSPECT <= odds < self._boundary else set()
            for passage, odds in zip(passages, worst.max(axis=1), strict=True)
        ]
        if any(mended):
            worst = np.maximum(worst, self._worst(mended))
        probabilities = np.exp(-np.logaddexp(0, -worst))
        return [dict(zip(self._labels, row, strict=True)) for row in probabilities.tolist()]

    def _worst(self, readings: list[set[str]]) -> Matrix:
        """For each passage, every label's highest log-odds over its readings."""
        owners, rows = [], []
        for owner, texts in enumerate(readings):
            for encoding in map(self._tokenizer.encode, sorted(texts)):
                for window in (encoding, *encoding.overflowing):
                    owners.append(owner)
                    rows.append(window.ids)
        worst = np.full((len(readings), len(self._labels)), -np.inf)
        np.maximum.at(worst, np.array(owners, int), self._log_odds(rows))
        return worst

    def _is_token(self, word: str) -> bool:
        # WordPiece writes a word bare; byte-level BPE and SentencePiece mark the space before it.
        return any(self._tokenizer.token_to_id(lead + word) is not None for lead in ("", "Ġ", "▁"))

    def _is_toxic_alone(self, word: str) -> bool:
        odds = self._first([self._tokenizer.encode(word).ids])[0, self._columns]
        return bool(odds.max() >= PLAINLY_TOXIC)

    def _log_odds(self, rows: list[list[int]]) -> Matrix:
        odds = self._first(rows)[:, self._columns]
        doubtful = np.flatnonzero(np.abs(odds.max(axis=1) - self._boundary) < self._card.doubt)
        if doubtful.size and not self._first.on_gpu:
            odds[doubtful] = self._exact([rows[index] for index in doubtful])[:, self._columns]
        return odds
