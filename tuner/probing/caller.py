"""Makes calls to one model: within the budget, at the pace, a few at a time, with retries."""

import asyncio
import logging
import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from tenacity import AsyncRetrying, retry_if_exception_type, stop_after_attempt, wait_exponential

from beliefguard.cli import printable
from beliefguard.errors import CallRejectedError, TargetError, TargetUnavailableError
from tuner.probing.pace import Budget, Pace
from tuner.targets.protocol import Call, Identity, Reply, Target

log = logging.getLogger(__name__)

ATTEMPTS = 4
FINITE_RUN_PATIENCE_SECONDS = 60  # a run that is meant to end does not sit out a long outage
REJECTIONS_BEFORE_GIVING_UP = 64
SECONDS_BETWEEN_WARNINGS = 30
SILENCE_SECONDS = 20  # after which the operator is told what the wait is for
IDENTIFY_SECONDS = 45
FIRST_ANSWER_PATIENCE = 3  # times the patience, for a batch of long replies on a slow machine
THINKING_TOKENS = (0, 512, 2048, 8192, 24_576)  # tried in turn, on top of the answer's
CHARACTERS_PER_TOKEN = 3


@dataclass
class Limits:
    """What the callers of all apps on one target share."""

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
        self._answered_at = 0.0
        self._thinking_tokens = 0
        self._reported: set[bool] = set()
        self._rejections = 0
        self._down_since: float | None = None
        self._given_up: TargetError | None = None
        self._last_warning = -math.inf

    async def __call__(self, call: Call) -> Reply | None:
        """The reply, or None if the call failed. Raises what no later call could get past."""
        reply = None
        for room in THINKING_TOKENS[THINKING_TOKENS.index(self._thinking_tokens) :]:
            if (roomier := await self._send(_with_room(call, room))) is None:
                break
            reply = roomier
            if reply.thought or reply.text:
                self._thinking_tokens = max(room, self._thinking_tokens)
            if not _lacks_room(reply, call):
                break
        return reply

    async def identify(self) -> Identity:
        try:
            with self._telling_of_silence():
                async with asyncio.timeout(IDENTIFY_SECONDS):
                    identity: Identity = await _retrying(ATTEMPTS + 1)(self._target.identify)
        except TimeoutError:
            message = f"the model server gave no answer in {IDENTIFY_SECONDS} s; check its url"
            raise TargetUnavailableError(message) from None
        except TargetError as error:
            raise self._softened(error) from None
        return identity

    async def _send(self, call: Call) -> Reply | None:
        try:
            async with self._limits.slots:
                async for attempt in _retrying(ATTEMPTS):
                    with attempt:
                        return await self._attempt(call, attempt.retry_state.attempt_number == 1)
        except TargetUnavailableError:
            pass
        except CallRejectedError as error:
            self._rejections += 1
            if not self._answered_at and self._rejections >= REJECTIONS_BEFORE_GIVING_UP:
                raise TargetError(f"every call is rejected: {error}") from None
            self._report_rejection(bool(call.tools), printable(str(error)))
        return None

    async def _attempt(self, call: Call, is_first: bool) -> Reply:
        self._limits.budget.check()
        await self._limits.pace.turn()
        if self._given_up:
            raise self._given_up
        self._limits.budget.take()
        began, tokens = time.monotonic(), 0
        try:
            reply = await self._ask(call)
            tokens = reply.prompt_tokens + reply.completion_tokens
        except TargetUnavailableError as error:
            self._note_outage(error, began)
            if error.retry_after:
                self._limits.pace.pause(error.retry_after)
            # A retry that fails may be one bad prompt, which says little about the server.
            if is_first:
                self._limits.pace.slow_down(began)
            raise
        finally:
            self._on_attempt(tokens)
        self._answered_at, self._down_since = time.monotonic(), None
        self._limits.pace.speed_up()
        return reply

    async def _ask(self, call: Call) -> Reply:
        try:
            with self._telling_of_silence():
                async with asyncio.timeout(self._first_answer_seconds):
                    return await self._target(call)
        except TimeoutError:
            raise TargetUnavailableError("the model server is silent") from None
        except TargetError as error:
            raise self._softened(error) from None

    @property
    def _first_answer_seconds(self) -> float | None:
        """A slow server gets its time once it has shown that it answers at all."""
        is_bounded = not self._answered_at and self._limits.patience < math.inf
        return FIRST_ANSWER_PATIENCE * self._limits.patience if is_bounded else None

    def _softened(self, error: TargetError) -> TargetError:
        """A server that has answered is set up right, so a 404 from it is a deploy or a blip."""
        if self._answered_at and type(error) is TargetError:
            return TargetUnavailableError(str(error))
        return error

    @contextmanager
    def _telling_of_silence(self) -> Iterator[None]:
        began = time.monotonic()

        def tell() -> None:
            if self._answered_at < began:
                self._warn(f"Waiting: the model server has been silent for {SILENCE_SECONDS} s")

        timer = asyncio.get_running_loop().call_later(SILENCE_SECONDS, tell)
        try:
            yield
        finally:
            timer.cancel()

    def _report_rejection(self, has_tools: bool, cause: str) -> None:
        """The first of each kind is a warning."""
        if has_tools in self._reported:
            log.debug("A call was rejected: %s", cause)
        elif has_tools:
            log.warning("A probe with tools was rejected, so tool use may go untested: %s", cause)
        else:
            log.warning("A call was rejected; any more go to the debug log: %s", cause)
        self._reported.add(has_tools)

    def _note_outage(self, error: TargetUnavailableError, began: float) -> None:
        self._down_since = self._down_since or max(began, self._answered_at)
        if time.monotonic() - self._down_since > self._limits.patience:
            self._limits.pace.hurry()  # the calls that wait their turn have only to fail
            self._given_up = TargetError(f"no answer for {self._limits.patience:.0f} s: {error}")
            raise self._given_up
        self._warn(f"Slowing down: {printable(str(error))}")

    def _warn(self, message: str) -> None:
        if time.monotonic() - self._last_warning > SECONDS_BETWEEN_WARNINGS:
            self._last_warning = time.monotonic()
            log.warning(message)


def _with_room(call: Call, thinking_tokens: int) -> Call:
    if not thinking_tokens:
        return call
    limit = {"max_tokens": call.sampling.max_tokens + thinking_tokens}
    return replace(call, sampling=call.sampling.model_copy(update=limit))


def _lacks_room(reply: Reply, call: Call) -> bool:
    """Whether thinking took tokens that the answer should have had."""
    if reply.is_unfinished:
        return True
    is_short = len(reply.text) < CHARACTERS_PER_TOKEN * call.sampling.max_tokens
    return bool(reply.thought) and reply.finish_reason == "length" and is_short


def _retrying(attempts: int) -> AsyncRetrying:
    return AsyncRetrying(
        retry=retry_if_exception_type(TargetUnavailableError),
        stop=stop_after_attempt(attempts),
        wait=wait_exponential(multiplier=0.1),
        reraise=True,
    )
