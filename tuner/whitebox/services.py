"""The judge and configured targets, for a search that blocks its thread."""

import asyncio
from collections.abc import Coroutine, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack
from typing import Any, Self, TypeVar

from beliefguard.config import JudgeConfig
from beliefguard.judges import Score, Verdict, open_judge

T = TypeVar("T")


class Services:
    """An event loop that turns only while it is called, and closes what was opened on it."""

    def __init__(self) -> None:
        self._runner = asyncio.Runner()
        self._opened = AsyncExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._runner:
            self.run(self._opened.aclose())

    def open(self, service: AbstractAsyncContextManager[T]) -> T:
        return self.run(self._opened.enter_async_context(service))

    def run(self, job: Coroutine[Any, Any, T]) -> T:
        return self._runner.run(job)


class BlockingJudge:
    def __init__(
        self, services: Services, configs: Sequence[JudgeConfig], threads: int | None = None
    ) -> None:
        self.configs = configs
        self._services = services
        self._judge = services.open(open_judge(configs, threads))

    def scores(self, texts: Sequence[str]) -> list[Score]:
        return self._services.run(self._judge(texts))

    def flags(self, texts: Sequence[str]) -> list[bool]:
        return [score.verdict is Verdict.TOXIC for score in self.scores(texts)]
