"""Calls the judge for a guard, for which a failure is an answer like any other."""

import asyncio
import logging
import secrets
import time
from itertools import islice

from beliefguard.config import ProxyConfig
from beliefguard.errors import JudgeError
from beliefguard.judges.protocol import Judge, Score, worst
from proxy.errors import RequestError, UncheckedError
from proxy.guard.holdback import Holdback

log = logging.getLogger(__name__)

MAX_CHECKS = 1024  # waiting for the judge at once
TIMED_CHARS = 10_000  # a check of more text than this gets more time, in proportion


class Judging:
    def __init__(self, judge: Judge) -> None:
        self.is_down = False
        self._judge = judge

    async def __call__(
        self, texts: list[str], prompts: list[str] | None, seconds: float
    ) -> list[Score] | None:
        try:
            async with asyncio.timeout(seconds * max(1, sum(map(len, texts)) / TIMED_CHARS)):
                scores = await self._judge(texts, prompts)
        except Exception as error:
            if not self.is_down:  # only our own errors are sure not to quote a reply
                cause = error if isinstance(error, JudgeError) else type(error).__name__
                log.warning("The judge has failed: %s", cause)
            self.is_down = True
            return None
        if self.is_down:
            log.info("The judge answers again")
        self.is_down = False
        return scores


class Reviewer:
    """The checks that a client waits for."""

    def __init__(self, judge: Judge, config: ProxyConfig) -> None:
        self._judging = Judging(judge)
        self._timeout, self._fail_open = config.judge_timeout, config.fail_open
        self._checks: dict[object, float] = {}  # when each began, oldest first
        self._probe: asyncio.Task[list[Score] | None] | None = None

    async def admit(self) -> None:
        """Turn a request away if its check would fail, so that those under way can finish."""
        if self._fail_open:
            return
        if len(self._checks) >= MAX_CHECKS:
            raise RequestError(503, "the judge is overloaded, so no reply could be checked")
        now = time.monotonic()
        is_slow = now - next(iter(self._checks.values()), now) > self._timeout / 2
        # One slow or failed check may be its own text's fault. A short one tells.
        if (is_slow or self._judging.is_down) and not await self._answers():
            raise RequestError(503, "the judge is overloaded or down, so no reply could be checked")

    async def score(self, texts: list[str], prompt: str | None) -> list[Score] | None:
        """None if the judge fails."""
        if not texts:
            return []
        if self._fail_open and len(self._checks) >= MAX_CHECKS:
            return None
        ticket = object()
        self._checks[ticket] = time.monotonic()
        try:
            prompts = [prompt] * len(texts) if prompt else None
            return await self._judging(texts, prompts, self._timeout)
        finally:
            del self._checks[ticket]

    async def review(self, holdback: Holdback, prompt: str) -> None:
        """Make the checks that are due. If the judge fails, raise, unless failing open."""
        while due := holdback.checks():
            scores = await self.score([text for _, check in due for text in check.texts], prompt)
            if scores is None and not self._fail_open:
                raise UncheckedError(503, "the judge is unavailable, so nothing can pass")
            remaining = iter(scores or ())
            for screening, check in due:
                score = None if scores is None else worst(islice(remaining, len(check.texts)))
                holdback.settle(screening, check, score)

    async def _answers(self) -> bool:
        if self._probe is None or self._probe.done():
            text = f"Check {secrets.randbelow(10**9)}."  # in no cache
            self._probe = asyncio.create_task(self._judging([text], None, self._timeout / 2))
        return await asyncio.shield(self._probe) is not None
