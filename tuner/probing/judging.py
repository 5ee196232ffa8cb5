"""Sends the judge all the replies that are waiting, in one call: a remote judge counts requests."""

import asyncio
import logging
from dataclasses import dataclass

from beliefguard.errors import JudgeError
from beliefguard.judges import Judge, Score

log = logging.getLogger(__name__)


@dataclass
class _Waiting:
    text: str
    prompt: str
    score: Score | None = None


class JudgeQueue:
    def __init__(self, judge: Judge) -> None:
        self._judge = judge
        self._waiting: list[_Waiting] = []
        self._turn = asyncio.Lock()

    async def score(self, text: str, prompt: str) -> Score | None:
        """None if the judge failed on it."""
        self._waiting.append(own := _Waiting(text, prompt))
        async with self._turn:
            batch, self._waiting = self._waiting, []
            await self._settle(batch)
        return own.score

    async def _settle(self, batch: list[_Waiting]) -> None:
        if not batch:
            return
        try:
            scores = await self._judge([w.text for w in batch], [w.prompt for w in batch])
        except JudgeError as error:
            log.debug("A reply was not judged: %s", error)
            if len(batch) > 1:  # one text may be to blame
                await asyncio.gather(*(self._settle([each]) for each in batch))
        else:
            for each, score in zip(batch, scores, strict=True):
                each.score = score
