"""Holds an app against other tuners for as long as a job runs."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from beliefguard.errors import LeaseLostError, StoreError
from beliefguard.store import Lease
from tuner.probing.journal import stored
from tuner.service.status import Status
from tuner.service.tasks import every, first_of

log = logging.getLogger(__name__)

BEAT_SECONDS = 1.0
STALL_SECONDS = 9.0


async def hold(lease: Lease, status: Status, job: Callable[[], Awaitable[None]]) -> None:
    """Run the job as the app's only tuner. One that is replaced goes back to standing by."""
    while True:
        status.standing, status.activity = None, "standing by"
        await _acquire(lease, status.app)
        try:
            return await first_of(job(), every(BEAT_SECONDS, lambda: stored(lease.renew)))
        except LeaseLostError as error:
            log.warning("Standing down: %s", error)
        finally:
            with suppress(StoreError):
                await asyncio.to_thread(lease.release)


async def _acquire(lease: Lease, name: str) -> None:
    last, since = await stored(lease.claim), time.monotonic()
    if last is not None:
        log.info("%s: standing by, as another tuner holds this app or has just died", name)
    while last is not None:
        await asyncio.sleep(BEAT_SECONDS)
        is_stalled = time.monotonic() - since > STALL_SECONDS
        beat = await stored(lease.claim, last if is_stalled else None)
        if beat != last:
            last, since = beat, time.monotonic()
