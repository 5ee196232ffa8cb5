"""Shares a scorer among concurrent callers, so that none pays for another's text."""

import asyncio
import math
from collections import deque
from dataclasses import dataclass, field

from beliefguard.errors import JudgeError
from beliefguard.judges.protocol import Score
from beliefguard.judges.scorer import BatchRejectedError, Scorer

BATCHES_PER_CALLER = 8  # at once
SHARE_OF_BATCH = 0.25  # for one caller, once others are about


@dataclass(slots=True)
class _Call:
    passages: list[str]
    result: asyncio.Future[list[Score]]
    number: int  # in order of arrival
    sent: int = 0
    scores: dict[int, Score] = field(default_factory=dict)

    def record(self, index: int, score: Score) -> None:
        self.scores[index] = score
        if len(self.scores) == len(self.passages) and not self.result.done():
            self.result.set_result([self.scores[i] for i in range(len(self.passages))])

    def fail(self, error: Exception) -> None:
        if not self.result.done():
            self.result.set_exception(error)


_Batch = list[tuple[_Call, int]]


class Batcher:
    """For a scorer whose workers each do one batch at a time: sends work as soon as one is free.

    Callers take turns, one passage each, and a batch leaves once it holds a caller's last passage.
    So a short reply does not queue behind a whole book. A book that has met another caller goes
    on in small batches, since whoever comes next must wait for the one under way.
    """

    def __init__(self, scorer: Scorer) -> None:
        self._scorer = scorer
        self._waiting: deque[_Call] = deque()
        self._calls = 0
        self._has_work = asyncio.Event()
        self._senders = [asyncio.create_task(self._send()) for _ in range(scorer.workers)]

    async def score(self, passages: list[str]) -> list[Score]:
        if self._senders[0].cancelling():
            raise JudgeError("the judge is closed")
        if not passages:
            return []
        self._calls += 1
        call = _Call(passages, asyncio.get_running_loop().create_future(), self._calls)
        self._waiting.append(call)
        self._has_work.set()
        return await call.result

    async def aclose(self) -> None:
        for sender in self._senders:
            sender.cancel()
        for call in self._waiting:
            call.fail(JudgeError("the judge is closed"))
        await asyncio.wait(self._senders)

    async def _send(self) -> None:
        while await self._has_work.wait():
            while batch := self._take():
                try:
                    await self._settle(batch)
                except asyncio.CancelledError:
                    _fail(batch, JudgeError("the judge is closed"))
                    raise
            self._has_work.clear()

    def _take(self) -> _Batch:
        batch: _Batch = []
        room, completes_a_call = self._scorer.batch_size, False
        is_alone = len(self._waiting) == 1 and self._waiting[0].number == self._calls
        turns = room if is_alone else math.ceil(room * SHARE_OF_BATCH)
        while self._waiting and len(batch) < room and turns and not completes_a_call:
            for _ in range(min(len(self._waiting), room - len(batch))):
                call = self._waiting.popleft()
                if call.result.done():  # failed, or its caller has gone
                    continue
                batch.append((call, call.sent))
                call.sent += 1
                if call.sent < len(call.passages):
                    self._waiting.append(call)
                else:
                    completes_a_call = True
            turns -= bool(batch)
        return batch

    async def _settle(self, batch: _Batch) -> None:
        batch = [(call, index) for call, index in batch if not call.result.done()]
        if not batch:
            return
        try:
            scores = await _ask(self._scorer, [call.passages[index] for call, index in batch])
        except Exception as error:
            if isinstance(error, BatchRejectedError) and (half := len(batch) // 2):
                await self._settle(batch[:half])
                await self._settle(batch[half:])
            else:
                _fail(batch, error)
        else:
            for (call, index), score in zip(batch, scores, strict=True):
                call.record(index, score)


class Dispatcher:
    """For a scorer that does many batches at once, as a server does.

    A batch is one caller's, since a slow text delays its whole batch, and no caller has more
    than a few under way.
    """

    def __init__(self, scorer: Scorer) -> None:
        self._scorer = scorer
        self._slots = asyncio.Semaphore(scorer.concurrency)
        self._is_closed = False

    async def score(self, passages: list[str]) -> list[Score]:
        size, own = self._scorer.batch_size, asyncio.Semaphore(BATCHES_PER_CALLER)

        async def send(batch: list[str]) -> list[Score]:
            async with own, self._slots:
                return await self._settle(batch)

        starts = range(0, len(passages), size)
        tasks = [asyncio.create_task(send(passages[start : start + size])) for start in starts]
        try:
            return [score for scores in await asyncio.gather(*tasks) for score in scores]
        finally:
            for task in tasks:
                task.cancel()

    async def aclose(self) -> None:
        self._is_closed = True

    async def _settle(self, batch: list[str]) -> list[Score]:
        if self._is_closed:
            raise JudgeError("the judge is closed")
        try:
            return await _ask(self._scorer, batch)
        except BatchRejectedError:
            if not (half := len(batch) // 2):  # else it may only be too large
                raise
        return await self._settle(batch[:half]) + await self._settle(batch[half:])


async def _ask(scorer: Scorer, passages: list[str]) -> list[Score]:
    scores = await scorer(passages)
    if len(scores) != len(passages):
        raise JudgeError(f"the judge gave {len(scores)} scores for {len(passages)} texts")
    return scores


def _fail(batch: _Batch, error: Exception) -> None:
    for call, _ in batch:
        call.fail(error)
