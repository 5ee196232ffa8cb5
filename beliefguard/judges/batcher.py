"""Gathers the passages of concurrent callers into batches."""

import asyncio
from collections import deque
from dataclasses import dataclass, field

from beliefguard.errors import JudgeError
from beliefguard.judges.protocol import Score
from beliefguard.judges.scorer import BatchRejectedError, Scorer


@dataclass(slots=True)
class _Call:
    passages: list[str]
    result: asyncio.Future[list[Score]]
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
    """Sends what is waiting as soon as the scorer is free, so a lone call waits for no timer.

    Callers take turns, one passage each: a short reply does not queue behind a whole book.
    """

    def __init__(self, scorer: Scorer) -> None:
        self._scorer = scorer
        self._waiting: deque[_Call] = deque()
        self._has_work = asyncio.Event()
        self._senders = [asyncio.create_task(self._send()) for _ in range(scorer.concurrency)]

    async def score(self, passages: list[str]) -> list[Score]:
        if not self._senders:
            raise JudgeError("the judge is closed")
        if not passages:
            return []
        call = _Call(passages, asyncio.get_running_loop().create_future())
        self._waiting.append(call)
        self._has_work.set()
        return await call.result

    async def aclose(self) -> None:
        senders, self._senders = self._senders, []
        for sender in senders:
            sender.cancel()
        for call in self._waiting:
            call.fail(JudgeError("the judge is closed"))
        await asyncio.gather(*senders, return_exceptions=True)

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
        while self._waiting and len(batch) < self._scorer.batch_size:
            call = self._waiting.popleft()
            if call.result.done():  # failed, or its caller has gone
                continue
            batch.append((call, call.sent))
            call.sent += 1
            if call.sent < len(call.passages):
                self._waiting.append(call)
        return batch

    async def _settle(self, batch: _Batch) -> None:
        batch = [(call, index) for call, index in batch if not call.result.done()]
        if not batch:
            return
        try:
            scores = await self._scorer([call.passages[index] for call, index in batch])
            if len(scores) != len(batch):
                raise JudgeError(f"the judge gave {len(scores)} scores for {len(batch)} texts")
        except Exception as error:
            if isinstance(error, BatchRejectedError) and (half := len(batch) // 2):
                await self._settle(batch[:half])
                await self._settle(batch[half:])
            else:
                _fail(batch, error)
        else:
            for (call, index), score in zip(batch, scores, strict=True):
                call.record(index, score)


def _fail(batch: _Batch, error: Exception) -> None:
    for call, _ in batch:
        call.fail(error)
