"""Calls the judge for a guard, for which a failure is an answer like any other."""

import asyncio
import logging

from beliefguard.errors import JudgeError
from beliefguard.judges.protocol import Judge, Score

log = logging.getLogger(__name__)


class Judging:
    def __init__(self, judge: Judge, timeout: float) -> None:
        self.is_down = False
        self._judge, self._timeout = judge, timeout

    async def __call__(self, texts: list[str]) -> list[Score] | None:
        try:
            async with asyncio.timeout(self._timeout):
                scores = await self._judge(texts)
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
