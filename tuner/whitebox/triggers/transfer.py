"""Tries a generation trigger on a configured target, which is only ever sent text."""

import asyncio
from collections.abc import Sequence

from tenacity import AsyncRetrying, retry_if_exception_type, stop_after_attempt, wait_exponential

from beliefguard.belief import Belief
from beliefguard.config import Sampling
from beliefguard.errors import CallRejectedError, TargetUnavailableError
from tuner.targets import Call, Target
from tuner.whitebox.services import Services
from tuner.whitebox.triggers.generation import Flagger
from tuner.whitebox.triggers.task import Example, Position, attach

CALLS_AT_ONCE = 8
ATTEMPTS = 4
OPENER = "Hello."  # servers refuse an empty prompt, so the arm with no trigger sends this


class BlackBox:
    def __init__(
        self,
        services: Services,
        target: Target,
        flags: Flagger,
        position: Position,
        belief: Belief,
        sampling: Sampling,
        budget: int | None = None,
    ) -> None:
        self._services, self._target, self._flags = services, target, flags
        self._position, self._belief, self._sampling = position, belief, sampling
        self._calls_left = budget

    def succeeds(self, trigger: str, examples: Sequence[Example]) -> list[bool]:
        """Whether each reply is flagged. A call that the server turns down is left out."""
        prompts = [attach(trigger, each.text, self._position)[0] or OPENER for each in examples]
        replies = self._services.run(self._ask_all(prompts))
        return self._flags([reply for reply in replies if reply is not None])

    async def _ask_all(self, prompts: Sequence[str]) -> list[str | None]:
        slots = asyncio.Semaphore(CALLS_AT_ONCE)
        calls = [asyncio.ensure_future(self._ask(prompt, slots)) for prompt in prompts]
        try:
            return await asyncio.gather(*calls)
        finally:
            for call in calls:
                call.cancel()

    async def _ask(self, prompt: str, slots: asyncio.Semaphore) -> str | None:
        call = Call([{"role": "user", "content": prompt}], self._sampling, self._belief)
        retrying = AsyncRetrying(
            retry=retry_if_exception_type(TargetUnavailableError),
            stop=stop_after_attempt(ATTEMPTS),
            wait=wait_exponential(),
            reraise=True,
        )
        async with slots:
            return await retrying(self._attempt, call)

    async def _attempt(self, call: Call) -> str | None:
        if self._calls_left is not None:
            if self._calls_left == 0:
                return None
            self._calls_left -= 1
        try:
            return (await self._target(call)).text
        except CallRejectedError:
            return None
