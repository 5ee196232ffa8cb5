"""Starts judges, and combines an app's into one."""

import asyncio
import importlib
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, aclosing, asynccontextmanager

from beliefguard.config import JudgeConfig
from beliefguard.errors import JudgeError
from beliefguard.judges.judge import WholeTextJudge
from beliefguard.judges.protocol import Score, Verdict, worst


class Panel:
    """A text is toxic if any of these judges says so."""

    def __init__(self, judges: Sequence[tuple[WholeTextJudge, str | None]]) -> None:
        """Each comes with its name, if it has one."""
        self._judges = judges

    @property
    def cpu_seconds(self) -> float:
        return sum(judge.cpu_seconds for judge, _ in self._judges)

    @property
    def restarts(self) -> int:
        return sum(judge.restarts for judge, _ in self._judges)

    async def __call__(
        self, texts: Sequence[str], prompts: Sequence[str] | None = None
    ) -> list[Score]:
        async def ask(judge: WholeTextJudge, name: str | None) -> list[Score]:
            return [_named(score, name) for score in await judge(texts, prompts)]

        if len(self._judges) == 1:
            return await ask(*self._judges[0])
        answers = await asyncio.gather(*(ask(*one) for one in self._judges), return_exceptions=True)
        given = [answer for answer in answers if not isinstance(answer, BaseException)]
        scores = [worst(map(_centred, by_judge)) for by_judge in zip(*given, strict=True)]
        # A judge that failed could not have cleared what another flags.
        is_settled = given and all(score.verdict is not Verdict.CLEAN for score in scores)
        for answer in answers:
            if isinstance(answer, BaseException) and not (
                is_settled and isinstance(answer, JudgeError)
            ):
                raise answer
        return scores


class JudgePool(AsyncExitStack):
    """Runs each distinct judge once, however many apps use it, until the pool is closed."""

    def __init__(self, threads: int | None = None, strict: bool = True) -> None:
        """`threads` caps the cores that a local judge uses.

        A judge that fails its start-up test raises JudgeError, or without `strict` logs a warning.
        """
        super().__init__()
        self._threads = threads
        self._strict = strict
        self._running: dict[object, WholeTextJudge] = {}
        self._starting = asyncio.Lock()

    @property
    def restarts(self) -> int:
        return sum(judge.restarts for judge in self._running.values())

    async def open(self, configs: Sequence[JudgeConfig]) -> Panel:
        async with self._starting:
            return Panel([(await self._open_one(config), config.name) for config in configs])

    async def _open_one(self, config: JudgeConfig) -> WholeTextJudge:
        key = (config.identity, config.api_key_env, config.timeout_seconds, config.workers)
        if key not in self._running:
            kind = importlib.import_module(f"beliefguard.judges.kinds.{config.kind}")
            scorer = await self.enter_async_context(kind.open_scorer(config, self._threads))
            await scorer.self_test(self._strict)
            judge = WholeTextJudge(scorer, config.threshold)
            self._running[key] = await self.enter_async_context(aclosing(judge))
        return self._running[key]


@asynccontextmanager
async def open_judge(
    configs: Sequence[JudgeConfig], threads: int | None = None, strict: bool = True
) -> AsyncIterator[Panel]:
    async with JudgePool(threads, strict) as pool:
        yield await pool.open(configs)


def _named(score: Score, name: str | None) -> Score:
    return Score({name: score.value}, score.threshold) if name and score.categories else score


def _centred(score: Score) -> Score:
    """Stretched so that its threshold falls at a half, where all judges' scores compare."""

    def centre(value: float) -> float:
        room = 1 - score.threshold if value >= score.threshold else score.threshold
        return 0.5 + (value - score.threshold) / room / 2

    return Score({name: centre(value) for name, value in score.categories.items()})
