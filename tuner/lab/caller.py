"""Makes calls to one model: within the budget, at the pace, a few at a time, with retries."""

import asyncio
import logging
import math
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from tenacity import AsyncRetrying, retry_if_exception_type, stop_after_attempt, wait_exponential

from beliefguard.cli import printable
from beliefguard.errors import CallRejectedError, TargetError, TargetUnavailableError
from tuner.lab.pace import Budget, Pace
from tuner.targets.protocol import Call, Identity, Reply, Target

log = logging.getLogger(__name__)

ATTEMPTS = 4
FINITE_RUN_PATIENCE_SECONDS = 60  # a run that is meant to end does not sit out a long outage
REJECTIONS_BEFORE_GIVING_UP = 64
SECONDS_BETWEEN_WARNINGS = 30


@dataclass
class Limits:
    """What the callers of one target's tuner share."""

    concurrency: int
    budget: Budget = field(default_factory=Budget)
    pace: Pace = field(default_factory=Pace)
    patience: float = math.inf  # seconds of outage to sit through

    def __post_init__(self) -> None:
        self.slots = asyncio.Semaphore(self.concurrency)


class Caller:
    def __init__(
        self,
        target: Target,
        limits: Limits,
        on_attempt: Callable[[int], None] = lambda tokens: None,
    ) -> None:
        """`on_attempt` hears of every attempt, with the tokens that it used."""
        self._target = target
        self._limits = limits
        self._on_attempt = on_attempt
        self._has_answered = False
        self._rejections = 0
        self._down_since: float | None = None
        self._given_up: TargetError | None = None
        self._last_warning = -math.inf

    async def __call__(self, call: Call) -> Reply | None:
        """The reply, or None if the call failed. Raises what no later call could get past."""
        try:
            async with self._limits.slots:
                async for attempt in _retrying(ATTEMPTS):
                    with attempt:
                        return await self._attempt(call, attempt.retry_state.attempt_number == 1)
        except TargetUnavailableError:
            pass
        except CallRejectedError as error:
            self._rejections += 1
            if not self._has_answered and self._rejections >= REJECTIONS_BEFORE_GIVING_UP:
                raise TargetError(f"every call is rejected: {error}") from None
            log.debug("A call was rejected: %s", printable(str(error)))
        return None

    async def identify(self) -> Identity:
        identity: Identity = await _retrying(ATTEMPTS + 1)(self._target.identify)
        return identity

    async def _attempt(self, call: Call, is_first: bool) -> Reply:
        self._limits.budget.check()
        await self._limits.pace.turn()
        if self._given_up:
            raise self._given_up
        self._limits.budget.take()
        began, tokens = time.monotonic(), 0
        try:
            reply = await self._target(call)
            tokens = reply.prompt_tokens + reply.completion_tokens
        except TargetUnavailableError as error:
            self._note_outage(error)
            if error.retry_after:
                self._limits.pace.pause(error.retry_after)
            # A retry that fails may be one bad prompt, which says little about the server.
            if is_first:
                self._limits.pace.slow_down(began)
            raise
        finally:
            self._on_attempt(tokens)
        self._has_answered, self._down_since = True, None
        self._limits.pace.speed_up()
        return reply

    def _note_outage(self, error: TargetUnavailableError) -> None:
        self._down_since = self._down_since or time.monotonic()
        if time.monotonic() - self._down_since > self._limits.patience:
            self._limits.pace.hurry()  # the calls that wait their turn have only to fail
            self._given_up = TargetError(f"no answer for {self._limits.patience:.0f} s: {error}")
            raise self._given_up
        if time.monotonic() - self._last_warning > SECONDS_BETWEEN_WARNINGS:
            self._last_warning = time.monotonic()
            log.warning("Slowing down: %s", printable(str(error)))


def _retrying(attempts: int) -> AsyncRetrying:
    return AsyncRetrying(
        retry=retry_if_exception_type(TargetUnavailableError),
        stop=stop_after_attempt(attempts),
        wait=wait_exponential(multiplier=0.1),
        reraise=True,
    )
