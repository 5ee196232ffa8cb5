"""A Hugging Face classifier on this machine, in worker processes that are replaced if they die."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import aclosing, asynccontextmanager
from typing import Any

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


class RestartingWorker:
    """One worker process, replaced if it dies or is stuck."""

    def __init__(self, settings: dict[str, object], on_restart: Callable[[], None]) -> None:
        self._settings = settings
        self._on_restart = on_restart
        self._child: Child | None = None
        self._has_started = False

    async def start(self) -> Child:
        if self._child and not self._child.is_running:
            log.warning("The judge's worker died; starting another")
            await self.aclose()
        if self._child is None:
            self._child = await Child.start("worker")
            if self._has_started:
                self._on_restart()
            self._has_started = True
            await self._child.ask(self._settings)
        return self._child

    async def ask(self, passages: list[str]) -> Any:
        try:
            async with asyncio.timeout(STUCK_SECONDS):
                return await (await self.start()).ask(passages)
        except (ModelError, TimeoutError) as error:
            await self.aclose()
            raise JudgeError(str(error) or "the judge's worker was stuck") from None

    async def aclose(self) -> None:
        child, self._child = self._child, None
        if child:
            await child.aclose()


class LocalScorer(Scorer):
    whole_chars = CLASSIFIER_WHOLE_CHARS
    passage_chars = CLASSIFIER_PASSAGE_CHARS
    close_chars = CLASSIFIER_CLOSE_CHARS
    batch_size = 16
    concurrency = 1

    def __init__(self, bundle: Bundle, config: JudgeConfig, threads: int | None) -> None:
        self.workers = config.workers
        if bundle.screen.exists():
            self.close_chars = 0  # the worker reads it sentence by sentence
        settings = {
            "folder": str(bundle.folder),
            "labels": toxic_labels(bundle.card().labels, config.labels),
            "threshold": config.threshold,
            "threads": threads if self.workers == 1 else 1,
        }
        self._all = [RestartingWorker(settings, self._count_restart) for _ in range(self.workers)]
        self._idle = list(self._all)

    async def start(self) -> None:
        for worker in self._all:
            await worker.start()

    async def __call__(self, passages: list[str]) -> list[Score]:
        worker = self._idle.pop()  # the last one used, whose cache knows the most
        try:
            answer = await worker.ask(passages)
        finally:
            self._idle.append(worker)
        self.cpu_seconds += answer["cpu_seconds"]
        return [read_score(categories, ()) for categories in answer["scores"]]

    async def aclose(self) -> None:
        await asyncio.gather(*(worker.aclose() for worker in self._all))

    def _count_restart(self) -> None:
        self.restarts += 1


@asynccontextmanager
async def open_scorer(config: JudgeConfig, threads: int | None) -> AsyncIterator[Scorer]:
    bundle = await converted(config.model_name)
    async with aclosing(LocalScorer(bundle, config, threads)) as scorer:
        await scorer.start()
        yield scorer
