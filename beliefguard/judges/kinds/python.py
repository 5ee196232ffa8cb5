"""The user's own function, from a list of texts to a number or a mapping of numbers for each."""

import asyncio
import inspect
import pkgutil
import time
from collections.abc import AsyncIterator, Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing
from typing import Any

from beliefguard.config import JudgeConfig
from beliefguard.errors import ConfigError, JudgeError
from beliefguard.judges.categories import read_score
from beliefguard.judges.protocol import Score
from beliefguard.judges.scorer import BatchRejectedError, Scorer


class PythonScorer(Scorer):
    def __init__(self, function: Callable[[list[str]], Any], config: JudgeConfig) -> None:
        if not inspect.iscoroutinefunction(function):
            self.concurrency = 1
        self._function = function
        self._config = config
        # One thread of its own: the function need not be thread-safe, and a hang harms no other.
        self._thread = ThreadPoolExecutor(1, "judge")

    async def __call__(self, passages: list[str]) -> list[Score]:
        name, timeout = self._config.model, self._config.timeout_seconds
        try:
            async with asyncio.timeout(timeout):
                answer = await asyncio.wrap_future(self._thread.submit(self._run, passages))
                results = list(await answer if inspect.isawaitable(answer) else answer)
        except TimeoutError:
            raise JudgeError(f"the judge {name} gave no answer in {timeout:g} s") from None
        except Exception as error:  # only its type is told, as its message may quote a text
            raise BatchRejectedError(f"the judge {name} raised {type(error).__name__}") from None
        return [read_score(_categories(result), self._config.labels) for result in results]

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    def _run(self, passages: list[str]) -> Any:
        started = time.thread_time()
        try:
            return self._function(passages)
        finally:
            self.cpu_seconds += time.thread_time() - started


def _categories(result: object) -> object:
    if isinstance(result, Score):
        return result.categories
    return result if isinstance(result, Mapping) else {"toxic": result}


@asynccontextmanager
async def open_scorer(config: JudgeConfig, threads: int | None) -> AsyncIterator[Scorer]:
    try:
        function = await asyncio.to_thread(pkgutil.resolve_name, config.model_name)
    except Exception as error:
        hint = "; install it, or add its folder to $PYTHONPATH" * isinstance(error, ImportError)
        raise ConfigError(f"cannot import the judge {config.model}: {error}{hint}") from None
    if not callable(function):
        raise ConfigError(f"the judge {config.model} is not a function")
    with closing(PythonScorer(function, config)) as scorer:
        yield scorer
