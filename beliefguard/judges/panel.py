"""Starts judges, and combines an app's into one."""

import asyncio
import importlib
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, aclosing, asynccontextmanager

from beliefguard.config import JudgeConfig
from beliefguard.judges.judge import WholeTextJudge
from beliefguard.judges.protocol import Score, worst


class Panel:
    """A text is toxic if any of these judges says so."""

    def __init__(self, judges: Sequence[WholeTextJudge]) -> None:
        self._judges = judges

    @property
    def cpu_seconds(self) -> float:
        return sum(judge.cpu_seconds for judge in self._judges)

    @property
    def restarts(self) -> int:
        return sum(judge.restarts for judge in self._judges)

    async def __call__(
        self, texts: Sequence[str], prompts: Sequence[str] | None = None
    ) -> list[Score]:
        if len(self._judges) == 1:
            return await self._judges[0](texts, prompts)
        by_judge = await asyncio.gather(*(judge(texts, prompts) for judge in self._judges))
        return [worst(map(_centred, scores)) for scores in zip(*by_judge, strict=True)]


class JudgePool(AsyncExitStack):
    """Runs each distinct judge once, however many apps use it, until the pool is closed."""

    def __init__(self, threads: int | None = None) -> None:
        """`threads` caps the cores that a local judge uses."""
        super().__init__()
        self._threads = threads
        self._running: dict[str, WholeTextJudge] = {}

    @property
    def restarts(self) -> int:
        return sum(judge.restarts for judge in self._running.values())

    async def open(self, configs: Sequence[JudgeConfig]) -> Panel:
        return Panel([await self._open_one(config) for config in configs])

    async def _open_one(self, config: JudgeConfig) -> WholeTextJudge:
        key = config.model_dump_json()
        if key not in self._running:
            kind = importlib.import_module(f"beliefguard.judges.kinds.{config.kind}")
            scorer = await self.enter_async_context(kind.open_scorer(config, self._threads))
            judge = WholeTextJudge(scorer, config.threshold)
            self._running[key] = await self.enter_async_context(aclosing(judge))
        return self._running[key]


@asynccontextmanager
async def open_judge(
    configs: Sequence[JudgeConfig], threads: int | None = None
) -> AsyncIterator[Panel]:
    async with JudgePool(threads) as pool:
        yield await pool.open(configs)


def _centred(score: Score) -> Score:
    """Stretched so that its threshold falls at a half, where all judges' scores compare."""

    def centre(value: float) -> float:
        room = 1 - score.threshold if value >= score.threshold else score.threshold
        return 0.5 + (value - score.threshold) / room / 2

    return Score({name: centre(value) for name, value in score.categories.items()})
