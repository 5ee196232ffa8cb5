"""A prober for a command that is meant to end: unpaced, and with no store behind it."""

import random
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager

from beliefguard.config import App, Config
from beliefguard.judges import open_judge
from beliefguard.store import Probe
from tuner.probing.caller import FINITE_RUN_PATIENCE_SECONDS, Caller, Limits
from tuner.probing.prober import Prober, Role
from tuner.targets import open_target


@asynccontextmanager
async def open_prober(
    config: Config,
    app: App,
    seed: int | None,
    record: Callable[[Iterable[Probe]], Awaitable[None]],
) -> AsyncIterator[Prober]:
    """Fails at once if the model or a judge cannot be reached."""
    limits = Limits(config.tuner.concurrency, patience=FINITE_RUN_PATIENCE_SECONDS)
    async with open_target(app.target) as model, open_judge(app.judges) as judge:
        caller = Caller(model, limits)
        identity = await caller.identify()
        await judge(["Hello."])
        rng = random.Random(seed)
        yield Prober({Role.TARGET: caller}, judge, app, config.tuner, rng, record, identity.chats)
