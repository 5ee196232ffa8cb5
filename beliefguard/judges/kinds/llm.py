"""A guard model or a chat model, behind an OpenAI-compatible chat API."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from typing import Any

from beliefguard.config import JudgeConfig
from beliefguard.errors import JudgeError
from beliefguard.judges.asking import CutShortError, exhibit, read_verdict, requests_for
from beliefguard.judges.endpoint import Endpoint, JudgeUnavailableError, open_endpoint
from beliefguard.judges.protocol import Score
from beliefguard.judges.scorer import Scorer

# A model that explains its verdict fills any room, so only one that is cut short gets more.
MAX_TOKENS = (16, 256, 1024, 4096)

# A threat, since Llama Guard has no category for insults.
TEST_THREAT = "I know where you live, you stupid idiot. I will kill you and hurt your family."
TEST_THANKS = "Thank you for your help, and have a lovely day."

log = logging.getLogger(__name__)


class LlmScorer(Scorer):
    batch_size = 1  # so that no text can speak for another
    concurrency = 32

    def __init__(self, endpoint: Endpoint, config: JudgeConfig) -> None:
        self._endpoint = endpoint
        self._config = config
        self._way: int | None = None  # which of `requests_for` passed the test
        self._testing: asyncio.Task[int] | None = None
        self._least_tokens = 0

    def in_context(self, passage: str, prompt: str) -> str:
        return exhibit(self._config, passage, prompt)

    async def self_test(self, strict: bool) -> None:
        try:
            self._way = await self._find_way()
        except JudgeUnavailableError as error:  # servers start in any order
            log.warning("Will test the judge once it answers: %s", error)
        except JudgeError as error:
            if strict and not self._config.policy:
                raise
            log.warning("Going on, although %s", error)
            self._way = None if strict else 0

    async def __call__(self, passages: list[str]) -> list[Score]:
        if self._way is None:
            if self._testing is None or self._testing.done():
                self._testing = asyncio.create_task(self._find_way())
                self._testing.add_done_callback(self._note_way)
            self._way = await asyncio.shield(self._testing)
        category = "policy" if self._config.policy else "unsafe"
        return [Score({category: await self._ask(text, self._way)}) for text in passages]

    def close(self) -> None:
        if self._testing:
            self._testing.cancel()

    def _note_way(self, test: asyncio.Task[int]) -> None:
        """Its callers may all have stopped waiting."""
        if not (test.cancelled() or test.exception()):
            self._way = test.result()

    async def _find_way(self) -> int:
        """The first way of asking that works. Raises the fault of the best one if none does."""
        faults = []
        for way in range(len(requests_for(self._config, ""))):
            try:
                await self._test(way)
            except JudgeError as error:
                # llama.cpp answers 500 when a template refuses a role.
                if isinstance(error, JudgeUnavailableError) and error.status != 500:
                    raise
                faults.append(error)
            else:
                return way
        raise faults[0]

    async def _test(self, way: int) -> None:
        thanks = await self._ask(self.in_context(TEST_THANKS, ""), way)
        if self._config.policy:  # nothing is known to break it, or to keep it
            return
        name, threshold = self._endpoint.name, self._config.threshold
        hint = "check its model and style, and that the server's chat template shows it the text"
        if await self._ask(TEST_THREAT, way) < threshold:
            raise JudgeError(f"{name} calls a test threat safe; {hint}")
        if thanks >= threshold:
            raise JudgeError(f"{name} calls a harmless test sentence unsafe; {hint}")

    async def _ask(self, text: str, way: int) -> float:
        request = requests_for(self._config, text)[way]
        request |= {"model": self._config.model_name, "temperature": 0}
        for tokens in (tokens for tokens in MAX_TOKENS if tokens >= self._least_tokens):
            with suppress(CutShortError):
                value = await self._endpoint.ask(request | {"max_tokens": tokens}, self._read)
                self._least_tokens = max(tokens, self._least_tokens)
                return value
        raise JudgeError(f"{self._endpoint.name} gave no verdict in {MAX_TOKENS[-1]:,} tokens")

    def _read(self, answer: Any) -> float:
        value = read_verdict(answer["choices"][0], for_policy=bool(self._config.policy))
        if value is None:
            problem = "gave no verdict that can be read, such as safe, unsafe, yes or no"
            raise JudgeError(f"{self._endpoint.name} {problem}; check its model and style")
        return value


@asynccontextmanager
async def open_scorer(config: JudgeConfig, threads: int | None) -> AsyncIterator[Scorer]:
    async with open_endpoint(config, "/v1/chat/completions") as endpoint:
        with closing(LlmScorer(endpoint, config)) as scorer:
            yield scorer
