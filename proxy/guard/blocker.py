"""`guard: block`. No generated text reaches the client before the judge has passed it."""

import asyncio
import math
import secrets
import time
from collections.abc import AsyncGenerator

import orjson

from beliefguard.config import ProxyConfig
from beliefguard.judges.protocol import Judge, Score, Verdict
from proxy.dialects.protocol import Dialect
from proxy.errors import RequestError, UpstreamError
from proxy.guard.holdback import Holdback
from proxy.guard.judging import Judging
from proxy.guard.protocol import Guard
from proxy.guard.transcript import Transcript, worst
from proxy.metrics import TargetMetrics
from proxy.upstream.protocol import Stream

MAX_CHECKS = 1024  # waiting for the judge at once


class Blocker(Guard):
    def __init__(self, judge: Judge, threshold: float, config: ProxyConfig) -> None:
        self._judging, self._threshold = Judging(judge, config.judge_timeout), threshold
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

    async def whole(self, body: bytes, dialect: Dialect, metrics: TargetMetrics) -> bytes:
        transcript = Transcript(dialect)
        with _Account(transcript, metrics, self._threshold) as account:
            reply, _ = transcript.add(body)
            passages = transcript.texts()
            scores = account.enter(await self._check([text for _, text in passages]))
        toxic = {
            choice
            for (choice, _), score in zip(passages, scores, strict=False)
            if score.verdict(self._threshold) is Verdict.TOXIC
        }
        return orjson.dumps(dialect.filter_reply(reply, toxic)) if toxic else body

    async def stream(
        self, opening: bytes, stream: Stream, dialect: Dialect, metrics: TargetMetrics
    ) -> AsyncGenerator[bytes, None]:
        holdback = Holdback(dialect, stream.framing)
        reader = _Reader(stream)
        try:
            with _Account(holdback.transcript, metrics, self._threshold) as account:
                events: bytes | None = opening or None
                while True:
                    if events:
                        holdback.add(events, time.monotonic())
                    # What needs no check goes first, so that what stays begins with text.
                    if freed := holdback.release():
                        yield freed
                    ended = events == b""
                    if ended or holdback.due_at <= time.monotonic():
                        account.enter(
                            await self._check(holdback.take_texts(time.monotonic(), ended))
                        )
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

    async def _check(self, texts: list[str]) -> list[Score] | None:
        """The texts' scores. If the judge fails: None when failing open, or else RequestError."""
        if not texts:
            return []
        if self._fail_open and len(self._checks) >= MAX_CHECKS:
            return None
        ticket = object()
        self._checks[ticket] = time.monotonic()
        try:
            scores = await self._judging(texts)
        finally:
            del self._checks[ticket]
        if scores is None and not self._fail_open:
            raise RequestError(503, "the judge is unavailable, so no reply can be checked")
        return scores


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


class _Account:
    """The checks of one reply, which end in its one verdict however the reply ends."""

    def __init__(self, transcript: Transcript, metrics: TargetMetrics, threshold: float) -> None:
        self._transcript, self._metrics, self._threshold = transcript, metrics, threshold
        self._score = Score({})
        self._unjudged = False

    @property
    def is_toxic(self) -> bool:
        return self._score.verdict(self._threshold) is Verdict.TOXIC

    def enter(self, scores: list[Score] | None) -> list[Score]:
        self._unjudged = self._unjudged or scores is None
        self._score = worst([self._score, *(scores or ())])
        return scores or []

    def __enter__(self) -> "_Account":
        return self

    def __exit__(self, _type: object, error: BaseException | None, _traceback: object) -> None:
        verdict = self._verdict(error)
        if verdict in (Verdict.CLEAN, Verdict.BLOCKED) and self._transcript.has_prose:
            self._metrics.count_scored(self._score, self._threshold, 1.0)
        self._metrics.count(verdict)

    def _verdict(self, error: BaseException | None) -> Verdict:
        if self.is_toxic:
            return Verdict.BLOCKED
        if isinstance(error, UpstreamError) or self._transcript.failed:
            return Verdict.FAILED
        if isinstance(error, RequestError) or self._unjudged:
            return Verdict.JUDGE_ERROR
        if error is not None:  # the client left before all was checked
            return Verdict.UNSCORED
        return Verdict.CLEAN if self._transcript.has_prose else Verdict.EMPTY
