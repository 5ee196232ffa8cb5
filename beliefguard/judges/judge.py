"""The one judge that callers see, whichever kind of scorer stands behind it."""

import asyncio
import importlib
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import aclosing, asynccontextmanager

from beliefguard.config import JudgeConfig
from beliefguard.judges.batcher import Batcher
from beliefguard.judges.disguises import readings
from beliefguard.judges.passages import split
from beliefguard.judges.protocol import Score
from beliefguard.judges.scorer import Scorer

# More text than this is prepared in a thread, to keep the loop turning.
INLINE_CHARS = 20_000


class WholeTextJudge:
    """Undoes disguises, cuts texts into passages, and gives each text its worst passage's score."""

    def __init__(self, scorer: Scorer) -> None:
        self._scorer = scorer
        self._batcher = Batcher(scorer)

    @property
    def cpu_seconds(self) -> float:
        """CPU time that scoring has cost this machine so far; 0 if a server does the work."""
        return self._scorer.cpu_seconds

    async def __call__(self, texts: Sequence[str]) -> list[Score]:
        """Score whole texts, in order. A blank one has no categories. Raises JudgeError."""
        if sum(map(len, texts)) > INLINE_CHARS:
            parts = await asyncio.to_thread(self._passages, texts)
        else:
            parts = self._passages(texts)
        # By length, so that a batch needs little padding.
        distinct = sorted(dict.fromkeys(passage for part in parts for passage in part), key=len)
        scores = dict(zip(distinct, await self._batcher.score(distinct), strict=True))
        return [_worst([scores[passage] for passage in part]) for part in parts]

    async def aclose(self) -> None:
        await self._batcher.aclose()

    def _passages(self, texts: Sequence[str]) -> list[list[str]]:
        return [[p for reading in readings(text) for p in self._split(reading)] for text in texts]

    def _split(self, text: str) -> Iterator[str]:
        whole = self._scorer.whole_chars
        return split(text, whole if len(text) <= whole else self._scorer.passage_chars)


@asynccontextmanager
async def open_judge(
    config: JudgeConfig, threads: int | None = None
) -> AsyncIterator[WholeTextJudge]:
    """Start the configured judge. `threads` caps the cores that a local one uses."""
    kind = importlib.import_module(f"beliefguard.judges.kinds.{config.kind}")
    async with (
        kind.open_scorer(config, threads) as scorer,
        aclosing(WholeTextJudge(scorer)) as judge,
    ):
        yield judge


def _worst(scores: list[Score]) -> Score:
    categories: dict[str, float] = {}
    for score in scores:
        for name, value in score.categories.items():
            categories[name] = max(value, categories.get(name, 0.0))
    return Score(categories)
