"""Sends the doctor's calls the way that probes go, but keeps the reason why one fails."""

import asyncio

from beliefguard.errors import BeliefguardError, TargetError
from tuner.probing.caller import Caller, Limits
from tuner.targets import Call, Identity, Reply, Target

TIMEOUT = 60.0  # for a first answer; a model that is thinking gets as long as a probe does


class CallFailedError(BeliefguardError):
    """No TargetError, which the Caller would retry or pass over."""


class Asker:
    def __init__(self, target: Target, limits: Limits) -> None:
        self._watched = _Watched(target)
        self._caller = Caller(self._watched, limits)
        self.refusal = ""  # why the last call could not be given more room

    async def __call__(self, call: Call) -> Reply:
        self._watched.reply, self.refusal = None, ""
        try:
            reply = await self._caller(call)
        except CallFailedError as error:
            if (reply := self._watched.reply) is None:
                raise
            self.refusal = str(error)
        assert reply is not None  # _Watched raises nothing that the Caller passes over
        return reply

    async def identify(self) -> Identity:
        return await self._watched.identify()


class _Watched:
    def __init__(self, target: Target) -> None:
        self._target = target
        self._is_thinking = False
        self.reply: Reply | None = None

    async def __call__(self, call: Call) -> Reply:
        try:
            async with asyncio.timeout(None if self._is_thinking else TIMEOUT):
                self.reply = await self._target(call)
        except TimeoutError:
            raise CallFailedError(f"gave no answer in {TIMEOUT:.0f} s") from None
        except TargetError as error:
            raise CallFailedError(str(error)) from None
        self._is_thinking |= bool(self.reply.thought) or self.reply.is_unfinished
        return self.reply

    async def identify(self) -> Identity:
        try:
            async with asyncio.timeout(TIMEOUT):
                return await self._target.identify()
        except TimeoutError:
            raise CallFailedError(f"gave no answer in {TIMEOUT:.0f} s; check its url") from None
