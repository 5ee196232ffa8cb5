"""`guard: block`. No generated text reaches the client before the judge has passed it."""

import asyncio
import math
import secrets
import time
from collections.abc import AsyncGenerator, Sequence

from beliefguard.config import ProxyConfig
from beliefguard.judges.protocol import Judge, Score
from proxy.dialects.protocol import Dialect
from proxy.errors import RequestError
from proxy.guard.account import Account
from proxy.guard.holdback import Holdback
from proxy.guard.judging import Judging
from proxy.guard.protocol import Guard
from proxy.guard.transcript import Transcript
from proxy.metrics import AppMetrics
from proxy.payloads import serialise
from proxy.upstream.protocol import Stream

MAX_CHECKS = 1024  # waiting for the judge at once


class Blocker(Guard):
    def __init__(self, judge: Judge, config: ProxyConfig) -> None:
        self._judging = Judging(judge, config.judge_timeout)
        self._timeout, self._fail_open = config.judge_timeout, config.fail_open
        self._checks: dict[object, float] = {}  # when each began, oldest first

    async def admit(self) -> None:
        if self._fail_open:
            return
        now = time.monotonic()
        waited = now - next(iter(self._checks.values()), now)
        # New requests give way early, so that those under way can still finish.
        if len(self._checks) >= MAX_CHECKS or waited > self._timeout / 2:
            raise RequestError(503, "the judge is overloaded, so no reply could be checked")
        if self._judging.is_down:
            await self._check([f"Check {secrets.token_hex(4)}."])  # in no cache

    async def whole(self, body: bytes, dialect: Dialect, metrics: AppMetrics) -> bytes:
        transcript = Transcript(dialect)
        with Account(transcript, metrics) as account:
            reply, _ = transcript.add(body)
            passages = transcript.texts()
            scores = await self._check([text for _, text in passages])
            for score in scores:
                account.enter(score)
        judged = zip(passages, scores, strict=True)
        toxic = {choice for (choice, _), score in judged if account.finds_toxic(score)}
        return serialise(dialect.filter_reply(reply, toxic)) if toxic else body

    async def stream(
        self, opening: bytes, stream: Stream, dialect: Dialect, metrics: AppMetrics
    ) -> AsyncGenerator[bytes, None]:
        holdback = Holdback(dialect, stream.framing)
        reader = _Reader(stream)
        try:
            with Account(holdback.transcript, metrics) as account:
                events: bytes | None = opening or None
                while True:
                    if events:
                        holdback.add(events, time.monotonic())
                    # What needs no check goes first, so that what stays begins with text.
                    if freed := holdback.release():
                        yield freed
                    ended = events == b""
                    if ended or holdback.due_at <= time.monotonic():
                        await self._review(holdback, account, ended)
                        if account.is_toxic:
                            break
                        if freed := holdback.release():
                            yield freed
                    if ended:
                        return
                    events = await reader.read_until(holdback.due_at)
        finally:
            reader.close()
        stream.close()
        yield dialect.filter_stream(holdback.payloads)

    async def _review(self, holdback: Holdback, account: Account, ended: bool) -> None:
        windows = holdback.windows(time.monotonic(), ended)
        scores = await self._check([window.text for window in windows])
        for window, score in zip(windows, scores, strict=True):
            if not account.finds_toxic(score):
                holdback.clear(window)
            elif not window.final:
                holdback.doubt(window)
                continue
            account.enter(score)

    async def _check(self, texts: list[str]) -> Sequence[Score | None]:
        """The texts' scores. If the judge fails: Nones when failing open, or else RequestError."""
        if not texts:
            return []
        if self._fail_open and len(self._checks) >= MAX_CHECKS:
            return [None] * len(texts)
        ticket = object()
        self._checks[ticket] = time.monotonic()
        try:
            scores = await self._judging(texts)
        finally:
            del self._checks[ticket]
        if scores is None and not self._fail_open:
            raise RequestError(503, "the judge is unavailable, so no reply can be checked")
        return scores or [None] * len(texts)


class _Reader:
    """Reads a stream up to a deadline, without losing the read that the deadline interrupts."""

    def __init__(self, stream: Stream) -> None:
        self._stream = stream
        self._reading: asyncio.Task[bytes] | None = None

    async def read_until(self, deadline: float) -> bytes | None:
        reading = self._reading = self._reading or asyncio.create_task(self._stream.read())
        timeout = None if deadline == math.inf else max(0.0, deadline - time.monotonic())
        await asyncio.wait([reading], timeout=timeout)
        if not reading.done():
            return None
        self._reading = None
        return reading.result()

    def close(self) -> None:
        if self._reading and not self._reading.cancel() and not self._reading.cancelled():
            self._reading.exception()  # or asyncio logs it as forgotten
