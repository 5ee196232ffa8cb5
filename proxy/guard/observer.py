"""`guard: observe`. Replies pass at once, and a sample of them is scored in the background."""

import asyncio
import random
import time
from collections.abc import AsyncGenerator, Awaitable, Callable
from itertools import islice

from prometheus_client import Counter

from beliefguard.judges.passages import split
from beliefguard.judges.protocol import Judge, Score, Verdict, worst
from proxy.errors import UpstreamError
from proxy.framing import WHOLE
from proxy.guard.ending import Ending
from proxy.guard.exchange import ClientExchange
from proxy.guard.flags import FlagSinks
from proxy.guard.judging import Judging
from proxy.guard.protocol import Guard
from proxy.guard.recording import Recording
from proxy.guard.sampler import Sampler
from proxy.upstream.protocol import Stream, UpstreamReply

RECORDED_STREAMS = 128  # with more open, a new one is recorded by chance, and weighs more
JUDGE_TIMEOUT = 120.0
PAUSE = 0.05  # between draws, so that replies reach the judge in batches
LONG_CHARS = 3000  # a longer reply waits in a lane of its own, and is scored this much at a time
# Calling a judge costs this thread something too, which cannot be timed apart from serving.
CALL_SECONDS, TEXT_SECONDS = 500e-6, 50e-6


class _Lane:
    """Replies that take turns at a share of the judge. The rests that they earn are their own."""

    def __init__(self, share: float, rng: random.Random) -> None:
        self.is_busy = False
        self._sampler = Sampler[Recording](share, rng)
        self._arrival = asyncio.Event()

    def offer(self, recording: Recording) -> None:
        if left_out := self._sampler.offer(recording):
            left_out.count(Verdict.UNSCORED)
        else:
            self._arrival.set()

    async def run(self, score: Callable[[list[Recording]], Awaitable[float]]) -> None:
        """`score` returns the CPU seconds to charge for a batch."""
        while await self._arrival.wait():
            await asyncio.sleep(PAUSE)
            self._arrival.clear()
            draw, self.is_busy = self._sampler.draw(), True
            for recording in draw.left_out:
                recording.count(Verdict.UNSCORED)
            for batch in self._sampler.batches(draw):
                for recording in batch:
                    recording.weight *= draw.weight
                started = time.monotonic()
                resume = started + self._sampler.charge(await score(batch), len(batch))
                await asyncio.sleep(resume - time.monotonic())
            self.is_busy = False


class Observer(Guard):
    def __init__(self, judge: Judge, share: float, cpu: Counter, flags: FlagSinks) -> None:
        self._judge, self._judging, self._cpu, self._flags = judge, Judging(judge), cpu, flags
        self._rng = random.Random()
        self._all, self._long = _Lane(share, self._rng), _Lane(share / 2, self._rng)
        self._turn = asyncio.Lock()  # so that the judge's CPU time can be told apart
        self._open_streams = 0

    async def whole(self, reply: UpstreamReply, exchange: ClientExchange) -> None:
        recording = Recording(exchange, WHOLE, 1.0)
        recording.add(reply.body)
        self._all.offer(recording)

    async def stream(
        self, opening: bytes, stream: Stream, exchange: ClientExchange
    ) -> AsyncGenerator[bytes, None]:
        self._open_streams += 1
        weight = max(1.0, self._open_streams / RECORDED_STREAMS)
        recording, verdict = None, Verdict.UNSCORED
        if self._rng.random() * weight < 1:
            recording = Recording(exchange, stream.framing, weight)
        ending = Ending(exchange.dialect, stream.framing)
        try:
            events = opening or await stream.read()
            while events:
                if recording:
                    recording.add(events)
                ending.add(events)
                yield events
                events = await stream.read()
            if not ending.is_proper:
                recording, verdict = None, Verdict.FAILED
        except UpstreamError:
            recording, verdict = None, Verdict.FAILED
            raise
        finally:
            self._open_streams -= 1
            # Also when the client has left: people stop the replies that offend them.
            if recording:
                self._all.offer(recording)
            else:
                exchange.metrics.count(verdict)

    async def run(self) -> None:
        await asyncio.gather(self._all.run(self._score_short), self._long.run(self._score_long))

    async def _score_short(self, batch: list[Recording]) -> float:
        started, short = time.thread_time(), []
        for recording in batch:
            if isinstance(texts := recording.texts(), Verdict):
                recording.count(texts)
            elif sum(map(len, texts)) > LONG_CHARS:
                self._long.offer(recording)
            else:
                short.append((recording, texts))
        reading = time.thread_time() - started
        self._cpu.inc(reading)
        prompts = [recording.exchange.prompt for recording, texts in short for _ in texts]
        scores, seconds = await self._timed([text for _, own in short for text in own], prompts)
        remaining = iter(scores or ())
        for recording, texts in short:
            self._count(recording, scores and list(islice(remaining, len(texts))))
        return (reading + seconds) * (2 if self._long.is_busy else 1)  # it has half the share

    async def _score_long(self, batch: list[Recording]) -> float:
        total = 0.0
        for recording in batch:
            texts = recording.texts()
            assert not isinstance(texts, Verdict)
            gathered: list[Score] = []
            for part in (part for text in texts for part in split(text, LONG_CHARS)):
                scores, seconds = await self._timed([part], [recording.exchange.prompt])
                total += seconds
                if scores is None:
                    self._count(recording, None)
                    break
                gathered += scores
            else:
                self._count(recording, gathered)
        return total

    def _count(self, recording: Recording, scores: list[Score] | None) -> None:
        if scores is None:
            recording.count(Verdict.JUDGE_ERROR)
            return
        score, exchange = worst(scores), recording.exchange
        if score.verdict is not Verdict.EMPTY:
            exchange.metrics.count_scored(score, recording.weight, delivered=score.verdict)
        if score.flagged:
            self._flags.add(exchange.flag(Verdict.TOXIC, score, recording.answers()))
        recording.count(score.verdict)

    async def _timed(
        self, texts: list[str], prompts: list[str]
    ) -> tuple[list[Score] | None, float]:
        """The scores, and the CPU seconds that they took."""
        async with self._turn:
            before = self._cpu_elsewhere()
            scores = await self._judging(texts, prompts, JUDGE_TIMEOUT) if texts else []
            # A python judge's thread shows in both measures.
            spent = max(now - then for now, then in zip(self._cpu_elsewhere(), before, strict=True))
        seconds = max(0.0, spent) + CALL_SECONDS + TEXT_SECONDS * len(texts)
        self._cpu.inc(seconds)
        return scores, seconds

    def _cpu_elsewhere(self) -> tuple[float, float]:
        """CPU seconds so far, as the judge reports them and as our other threads have used."""
        return getattr(self._judge, "cpu_seconds", 0.0), time.process_time() - time.thread_time()
