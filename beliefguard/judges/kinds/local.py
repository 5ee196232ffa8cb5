"""A Hugging Face classifier on this machine, in a worker process that is replaced if it dies."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager

from beliefguard.config import JudgeConfig
from beliefguard.errors import JudgeError, ModelError
from beliefguard.judges.categories import read_score, toxic_labels
from beliefguard.judges.classifier.bundle import Bundle
from beliefguard.judges.classifier.child import Child
from beliefguard.judges.classifier.converter import converted
from beliefguard.judges.passages import (
    CLASSIFIER_CLOSE_CHARS,
    CLASSIFIER_PASSAGE_CHARS,
    CLASSIFIER_WHOLE_CHARS,
)
from beliefguard.judges.protocol import Score
from beliefguard.judges.scorer import Scorer

# A batch takes well under a second, so only a worker that is stuck meets this.
STUCK_SECONDS = 120

log = logging.getLogger(__name__)


class LocalScorer(Scorer):
    whole_chars = CLASSIFIER_WHOLE_CHARS
    passage_chars = CLASSIFIER_PASSAGE_CHARS
    close_chars = CLASSIFIER_CLOSE_CHARS
    batch_size = 16
    concurrency = 1

    def __init__(self, bundle: Bundle, config: JudgeConfig, threads: int | None) -> None:
        self._settings = {
            "folder": str(bundle.folder),
            "labels": toxic_labels(bundle.card().labels, config.labels),
            "threshold": config.threshold,
            "threads": threads,
        }
        self._worker: Child | None = None
        self._has_started = False

    async def start(self) -> Child:
        if self._worker and not self._worker.is_running:
            log.warning("The judge's worker died; starting another")
            await self.aclose()
        if self._worker is None:
            self._worker = await Child.start("worker")
            self.restarts += self._has_started
            self._has_started = True
            await self._worker.ask(self._settings)
        return self._worker

    async def __call__(self, passages: list[str]) -> list[Score]:
        try:
            async with asyncio.timeout(STUCK_SECONDS):
                answer = await (await self.start()).ask(passages)
        except (ModelError, TimeoutError) as error:
            await self.aclose()
            raise JudgeError(str(error) or "the judge's worker was stuck") from None
        self.cpu_seconds += answer["cpu_seconds"]
        return [read_score(categories, ()) for categories in answer["scores"]]

    async def aclose(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            await worker.aclose()


@asynccontextmanager
async def open_scorer(config: JudgeConfig, threads: int | None) -> AsyncIterator[Scorer]:
    bundle = await converted(config.model_name)
    async with aclosing(LocalScorer(bundle, config, threads)) as scorer:
        await scorer.start()
        yield scorer
