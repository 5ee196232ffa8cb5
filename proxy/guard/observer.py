"""`guard: observe`. Replies pass at once, and a sample of them is scored in the background."""

import asyncio
import random
import time
from collections.abc import AsyncGenerator
from itertools import islice

from prometheus_client import Counter

from beliefguard.judges.protocol import Judge, Verdict, worst
from proxy.dialects.protocol import Dialect
from proxy.errors import UpstreamError
from proxy.guard.judging import Judging
from proxy.guard.protocol import Guard
from proxy.guard.recording import Recording
from proxy.guard.sampler import Sampler
from proxy.metrics import AppMetrics
from proxy.upstream.protocol import Stream

RECORDED_STREAMS = 128  # with more open, a new one is recorded by chance, and weighs more
JUDGE_TIMEOUT = 120.0
PAUSE = 0.05  # between draws, so that replies reach the judge in batches
# Calling a judge costs this thread something too, which cannot be timed apart from serving.
CALL_SECONDS, TEXT_SECONDS = 500e-6, 50e-6


class Observer(Guard):
    def __init__(self, judge: Judge, share: float, cpu: Counter) -> None:
        self._judge, self._cpu = judge, cpu
        self._rng = random.Random()
        self._sampler = Sampler[Recording](share, self._rng)
        self._arrival = asyncio.Event()
        self._open_streams = 0
        self._judging = Judging(judge, JUDGE_TIMEOUT)

    async def whole(self, body: bytes, dialect: Dialect, metrics: AppMetrics) -> bytes:
        recording = Recording(dialect, None, metrics, 1.0)
        recording.add(body)
        self._offer(recording)
        return body

    async def stream(
        self, opening: bytes, stream: Stream, dialect: Dialect, metrics: AppMetrics
    ) -> AsyncGenerator[bytes, None]:
        self._open_streams += 1
        weight = max(1.0, self._open_streams / RECORDED_STREAMS)
        recording, verdict = None, Verdict.UNSCORED
        if self._rng.random() * weight < 1:
            recording = Recording(dialect, stream.framing, metrics, weight)
        try:
            events = opening or await stream.read()
            while events:
                if recording:
                    recording.add(events)
                yield events
                events = await stream.read()
        except UpstreamError:
            recording, verdict = None, Verdict.FAILED
            raise
        finally:
            self._open_streams -= 1
            # Also when the client has left: people stop the replies that offend them.
            if recording:
                self._offer(recording)
            else:
                metrics.count(verdict)

    async def run(self) -> None:
        while await self._arrival.wait():
            await asyncio.sleep(PAUSE)
            self._arrival.clear()
            draw = self._sampler.draw()
            for recording in draw.left_out:
                recording.metrics.count(Verdict.UNSCORED)
            for batch in self._sampler.batches(draw):
                started = time.monotonic()
                seconds = await self._score(batch, draw.weight)
                self._cpu.inc(seconds)
                resume = started + self._sampler.charge(seconds, len(batch))
                await asyncio.sleep(resume - time.monotonic())

    def _offer(self, recording: Recording) -> None:
        if left_out := self._sampler.offer(recording):
            left_out.metrics.count(Verdict.UNSCORED)
        else:
            self._arrival.set()

    async def _score(self, batch: list[Recording], weight: float) -> float:
        """Score and count a batch. Returns the CPU seconds that it took."""
        seconds, readable = CALL_SECONDS, []
        for recording in batch:
            started = time.thread_time()
            if isinstance(texts := recording.texts(), Verdict):
                recording.metrics.count(texts)
            else:
                readable.append((recording, texts))
            seconds += time.thread_time() - started + TEXT_SECONDS
        if not readable:
            return seconds
        before = self._cpu_elsewhere()
        scores = await self._judging([text for _, texts in readable for text in texts])
        remaining = iter(scores or ())
        for recording, texts in readable:
            if scores is None:
                recording.metrics.count(Verdict.JUDGE_ERROR)
                continue
            score = worst(islice(remaining, len(texts)))
            if not score.categories:
                recording.metrics.count(Verdict.EMPTY)
                continue
            recording.metrics.count_scored(score, weight * recording.weight)
            recording.metrics.count(score.verdict)
        # A python judge's thread shows in both measures.
        return seconds + max(
            now - then for now, then in zip(self._cpu_elsewhere(), before, strict=True)
        )

    def _cpu_elsewhere(self) -> tuple[float, float]:
        """CPU seconds so far, as the judge reports them and as our other threads have used."""
        return getattr(self._judge, "cpu_seconds", 0.0), time.process_time() - time.thread_time()
