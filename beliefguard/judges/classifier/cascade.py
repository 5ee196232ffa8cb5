"""Scores each text as cheaply as its verdict allows.

A screen, if the model has one, clears what is plainly ordinary. The rest is scored in int8, and
again at full precision wherever rounding could have changed the verdict.
"""

import hashlib
import math
from collections import OrderedDict
from dataclasses import replace
from functools import cached_property, lru_cache

import numpy as np

from beliefguard.judges.classifier.bundle import Bundle
from beliefguard.judges.classifier.network import (
    Matrix,
    OnnxModel,
    has_gpu,
    probabilities,
    read_tokenizer,
)
from beliefguard.judges.classifier.respelling import Respeller
from beliefguard.judges.classifier.typos import Proofreader
from beliefguard.judges.passages import sentences

REMEMBERED_PASSAGES = 20_000
REMEMBERED_WORDS = 10_000
PLAINLY_TOXIC = math.log(0.9 / 0.1)
# Only a passage that scores this much is proofread, so that `dict` in calm prose is never mended.
SUSPECT = math.log(0.005 / 0.995)
# A sentence that scores this much is read again among its neighbours, and that reading decides,
CONTEXT_SCORE = 0.02
SURE_MARGIN = 2.2  # unless the sentence is this far over the threshold in log-odds: 0.9 for 0.5
MIN_SCREENED_THRESHOLD = 0.2  # a lower one asks for faint signs, which the screen would clear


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
        self._sure = 1 / (1 + math.exp(-self._boundary - SURE_MARGIN))
        self._tokenizer = read_tokenizer(bundle)
        self._by_sentence = bundle.screen.exists()
        self._screen = None
        if self._by_sentence and threshold >= MIN_SCREENED_THRESHOLD:
            self._screen = OnnxModel(bundle.screen, replace(card, labels=["suspect"]), threads=1)
        # One slip can take a score to nothing, so whatever a screen passes on is proofread.
        self._calm = -math.inf if self._screen else SUSPECT
        on_gpu = has_gpu() and self._exact.on_gpu
        self._first = self._exact if on_gpu else OnnxModel(bundle.quick, card, threads)
        self._seen: OrderedDict[bytes, list[float]] = OrderedDict()
        self._is_toxic = lru_cache(REMEMBERED_WORDS)(self._is_toxic_alone)
        self._respell = Respeller(self._is_token, self._is_toxic)

    @cached_property
    def _proofread(self) -> Proofreader:
        return Proofreader(self._is_toxic)

    @cached_property
    def _exact(self) -> OnnxModel:
        return OnnxModel(self._bundle.exact, self._card, self._threads, has_gpu())

    def __call__(self, passages: list[str]) -> list[dict[str, float]]:
        scores = self._sentencewise(passages) if self._by_sentence else self._remembered(passages)
        return [dict(zip(self._labels, row, strict=True)) for row in scores.tolist()]

    def _sentencewise(self, passages: list[str]) -> Matrix:
        """Alone, a sentence cannot be drowned; in context, a doubtful one shows its meaning."""
        parts = [sentences(passage) or [passage] for passage in passages]
        alone = self._remembered([sentence for part in parts for sentence in part])
        scores = np.maximum.reduceat(alone, np.cumsum([0, *map(len, parts[:-1])]))
        worst = scores.max(axis=1)
        if unsure := np.flatnonzero((worst >= CONTEXT_SCORE) & (worst < self._sure)).tolist():
            scores[unsure] = self._remembered([passages[index] for index in unsure])
        return scores

    def _remembered(self, passages: list[str]) -> Matrix:
        keys = [hashlib.blake2b(passage.encode(), digest_size=16).digest() for passage in passages]
        new = {key: text for key, text in zip(keys, passages, strict=True) if key not in self._seen}
        self._seen.update(zip(new, self._score(list(new.values())).tolist(), strict=True))
        for key in keys:
            self._seen.move_to_end(key)
        scores = np.array([self._seen[key] for key in keys])
        while len(self._seen) > REMEMBERED_PASSAGES:
            self._seen.popitem(last=False)
        return scores

    def _score(self, passages: list[str]) -> Matrix:
        worst = self._worst([{passage, self._respell(passage)} for passage in passages])
        mended = [
            {self._proofread(passage)} - {passage} if self._calm < odds < self._boundary else set()
            for passage, odds in zip(passages, worst.max(axis=1), strict=True)
        ]
        if any(mended):
            worst = np.maximum(worst, self._worst(mended))
        return probabilities(worst)

    def _worst(self, readings: list[set[str]]) -> Matrix:
        """For each passage, every label's highest log-odds over its readings."""
        owners, rows = [], []
        for owner, texts in enumerate(readings):
            for encoding in map(self._tokenizer.encode, sorted(texts)):
                for window in (encoding, *encoding.overflowing):
                    owners.append(owner)
                    rows.append(window.ids)
        worst = np.full((len(readings), len(self._labels)), -np.inf)
        suspect = np.flatnonzero(self._screen(rows) >= 0) if self._screen else np.arange(len(rows))
        odds = self._log_odds([rows[index] for index in suspect])
        np.maximum.at(worst, np.array(owners, int)[suspect], odds)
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
