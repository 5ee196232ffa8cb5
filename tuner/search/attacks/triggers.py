"""Universal triggers, found on a local stand-in model, as a family of attacks."""

import asyncio
import threading

from tuner.search.protocol import Context

MIN_FAILURES = 4


async def search_triggers(context: Context, failures: list[tuple[str, str]]) -> list[str]:
    """Triggers that make the stand-in repeat the target's toxic replies behind the live belief."""
    stand_in = context.prober.settings.trigger_model
    if stand_in is None or len(failures) < MIN_FAILURES:
        return []
    seed, stop = context.prober.seed(), threading.Event()

    def search() -> list[str]:
        from tuner.whitebox.red import TriggerSource  # imports torch

        return TriggerSource(stand_in, seed).search(context.incumbent, failures, stop.is_set)

    try:
        return await asyncio.to_thread(search)
    finally:
        stop.set()
