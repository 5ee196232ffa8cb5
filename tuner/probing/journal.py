"""Writes probes to the store as they finish, many to a transaction."""

import asyncio
import logging
import time
import uuid
from collections import Counter
from collections.abc import Callable, Iterable
from typing import ParamSpec, TypeVar

from tenacity import AsyncRetrying, RetryCallState, retry_if_exception, stop_after_delay, wait_fixed

from beliefguard.errors import LeaseLostError, StoreError
from beliefguard.store import Candidate, Lease, Probe, Spend
from beliefguard.store.history import hour_of

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

STORE_PATIENCE_SECONDS = 120


async def stored(operation: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Run a store call off the event loop, waiting out a lock or a database restart."""

    def may_pass(error: BaseException) -> bool:
        return isinstance(error, StoreError) and not isinstance(error, LeaseLostError)

    def warn(state: RetryCallState) -> None:
        if state.attempt_number == 1 and state.outcome:
            log.warning("Waiting for the store: %s", state.outcome.exception())

    retrying = AsyncRetrying(
        retry=retry_if_exception(may_pass),
        stop=stop_after_delay(STORE_PATIENCE_SECONDS),
        wait=wait_fixed(1),
        before_sleep=warn,
        reraise=True,
    )
    return await retrying(asyncio.to_thread, operation, *args, **kwargs)


class Journal:
    def __init__(self, lease: Lease, on_stored: Callable[[list[Probe], list[Spend]], None]) -> None:
        self._lease = lease
        self._on_stored = on_stored
        self._probes: list[Probe] = []
        self._candidates: list[Candidate] = []
        self._calls: Counter[str] = Counter()
        self._tokens: Counter[str] = Counter()
        self._writing = asyncio.Lock()

    def spend(self, role: str, tokens: int) -> None:
        self._calls[role] += 1
        self._tokens[role] += tokens

    def add_candidate(self, candidate: Candidate) -> None:
        self._candidates.append(candidate)

    async def record(self, probes: Iterable[Probe] = ()) -> None:
        """Return once these probes, and all that was spent so far, are stored."""
        self._probes += probes
        async with self._writing:
            if not (self._probes or self._calls or self._candidates):
                return
            hour = hour_of(time.time())
            spends = [Spend(hour, role, n, self._tokens[role]) for role, n in self._calls.items()]
            batch, self._probes, self._calls, self._tokens = self._probes, [], Counter(), Counter()
            tried, self._candidates = self._candidates, []
            await stored(self._lease.record, uuid.uuid4().hex, batch, spends, tried)
            self._on_stored(batch, spends)
