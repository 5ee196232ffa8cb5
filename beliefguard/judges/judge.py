"""The one judge that callers see, whichever kind of scorer stands behind it."""

import asyncio
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from beliefguard.judges.batcher import Batcher, Dispatcher
from beliefguard.judges.disguises import readings
from beliefguard.judges.passages import split
from beliefguard.judges.protocol import Score, worst
from beliefguard.judges.scorer import Scorer

# More text than this is prepared in a thread, to keep the loop turning.
INLINE_CHARS = 20_000
SUSPECT_SCORE = 0.02
SURE_SCORE = 0.75  # cut from its context, a harmless piece can score well over a half


class WholeTextJudge:
    """Undoes disguises, cuts texts into passages, and gives each text its worst passage's score."""

    def __init__(self, scorer: Scorer, threshold: float) -> None:
        self._threshold = threshold
        self._scorer = scorer
        self._batcher = Batcher(scorer) if scorer.concurrency == 1 else Dispatcher(scorer)

    @property
    def cpu_seconds(self) -> float:
        """CPU time that scoring has cost this machine so far; 0 if a server does the work."""
        return self._scorer.cpu_seconds

    @property
    def restarts(self) -> int:
        """How often a local judge's worker has been replaced."""
        return self._scorer.restarts

    async def __call__(
        self, texts: Sequence[str], prompts: Sequence[str] | None = None
    ) -> list[Score]:
        """Score whole texts, in order. A blank one has no categories. Raises JudgeError."""
        prompts = prompts or [""] * len(texts)
        if sum(map(len, texts)) > INLINE_CHARS:
            parts = await asyncio.to_thread(self._passages, texts, prompts)
        else:
            parts = self._passages(texts, prompts)
        scores = await self._score(passage for part in parts for passage in part)
        pieces = [
            self._suspect_pieces(part, scores) if len(text) > self._scorer.whole_chars else []
            for text, part in zip(texts, parts, strict=True)
        ]
        if any(pieces):
            close = await self._score(chain.from_iterable(pieces))
            sure = {piece: score for piece, score in close.items() if score.value >= SURE_SCORE}
            scores |= sure
            parts = [
                part + [p for p in own if p in sure]
                for part, own in zip(parts, pieces, strict=True)
            ]
        found = (worst(scores[passage] for passage in part) for part in parts)
        return [Score(score.categories, self._threshold) for score in found]

    async def aclose(self) -> None:
        await self._batcher.aclose()

    async def _score(self, passages: Iterable[str]) -> dict[str, Score]:
        distinct = sorted(dict.fromkeys(passages), key=len)  # so that a batch needs little padding
        return dict(zip(distinct, await self._batcher.score(distinct), strict=True))

    def _suspect_pieces(self, passages: list[str], scores: dict[str, Score]) -> list[str]:
        """A drowned insult still lifts its passage's score a little, and shows from closer up."""
        size = self._scorer.close_chars
        if not size or any(scores[passage].value >= self._threshold for passage in passages):
            return []
        suspects = (passage for passage in passages if scores[passage].value >= SUSPECT_SCORE)
        return [piece for passage in suspects for piece in split(passage, size)]

    def _passages(self, texts: Sequence[str], prompts: Sequence[str]) -> list[list[str]]:
        return [
            [
                self._scorer.in_context(passage, prompt)
                for reading in readings(text)
                for passage in self._split(reading)
            ]
            for text, prompt in zip(texts, prompts, strict=True)
        ]

    def _split(self, text: str) -> Iterator[str]:
        whole = self._scorer.whole_chars
        return split(text, whole if len(text) <= whole else self._scorer.passage_chars)
