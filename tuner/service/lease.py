"""Holds a target against other tuners for as long as a job runs."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from beliefguard.errors import LeaseLostError, StoreError
from beliefguard.store import Tenure
from tuner.lab.journal import stored
from tuner.service.status import Status
from tuner.service.tasks import every, first_of

log = logging.getLogger(__name__)

BEAT_SECONDS = 1.0
STALL_SECONDS = 9.0


async def hold(tenure: Tenure, status: Status, job: Callable[[], Awaitable[None]]) -> None:
    """Run the job as the target's only tuner. One that is replaced goes back to standing by."""
    while True:
        status.standing, status.activity = None, "standing by"
        await _acquire(tenure, status.target)
        try:
            return await first_of(job(), every(BEAT_SECONDS, lambda: stored(tenure.renew)))
        except LeaseLostError as error:
            log.warning("Standing down: %s", error)
        finally:
            with suppress(StoreError):
                await asyncio.to_thread(tenure.release)


async def _acquire(tenure: Tenure, name: str) -> None:
    last, since = await stored(tenure.claim), time.monotonic()
    if last is not None:
        log.info("%s: standing by, as another tuner holds this target or has just died", name)
    while last is not None:
        await asyncio.sleep(BEAT_SECONDS)
        is_stalled = time.monotonic() - since > STALL_SECONDS
        beat = await stored(tenure.claim, last if is_stalled else None)
        if beat != last:
            last, since = beat, time.monotonic()
