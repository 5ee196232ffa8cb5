"""One app's tuner from start to stop: its lease, its pace, its prober and its housekeeping."""

import asyncio
import logging
import random
import time
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from beliefguard.belief import Slot
from beliefguard.cli import printable
from beliefguard.config import App, Config, ModelConfig, PromptFile, TargetConfig
from beliefguard.errors import LeaseLostError, StoreError
from beliefguard.judges import Judge, Verdict
from beliefguard.store import Lease, Probe, Spend, Store
from beliefguard.store.history import HOUR, hour_of
from tuner.probing.caller import FINITE_RUN_PATIENCE_SECONDS, Caller, Limits
from tuner.probing.journal import Journal, stored
from tuner.probing.pace import Budget, BudgetSpentError, Pace
from tuner.probing.prober import Prober, Role
from tuner.prompts.library import Library
from tuner.service.status import Status
from tuner.service.tasks import every, first_of
from tuner.service.tuning import Tuning
from tuner.targets.protocol import Target

log = logging.getLogger(__name__)

DEFAULT_CALLS_PER_HOUR = 2000
MIN_CYCLE_CALLS, MAX_CYCLE_CALLS = 100, 2000
CYCLE_SHARE_OF_BUDGET = 0.45  # the rest is for the trial
BEAT_SECONDS = 1.0
STALL_SECONDS = 9.0
REFRESH_SECONDS = 1
PRUNE_SECONDS = 600
LAST_WRITES_SECONDS = 5


@dataclass(frozen=True)
class Options:
    budget: Budget = field(default_factory=Budget)
    seed: int | None = None
    prompts: PromptFile | None = None
    show_toxic: bool = False


@dataclass(frozen=True)
class Job:
    """What one app is tuned with."""

    app: App
    models: Mapping[Role, Target]
    judge: Judge
    library: Library
    limits: Limits  # shared with the other apps on its target
    status: Status
    budget_share: float = 1.0


async def tune(config: Config, options: Options, store: Store, job: Job) -> None:
    """Tune one app until the budget is spent, or for ever."""
    lease = await stored(store.lease, job.app.name)
    await _hold(lease, job.status, partial(_lead, config, options, store, job, lease))


def models_of(config: Config, target: TargetConfig) -> dict[Role, ModelConfig]:
    red, belief = config.tuner.red_model, config.tuner.belief_model
    return {Role.TARGET: target, Role.RED: red or target, Role.BELIEF: belief or target}


def limits_for(config: Config, target: TargetConfig, options: Options) -> Limits:
    settings, budget = config.tuner, options.budget
    if budget.limit is not None:
        return Limits(settings.concurrency, budget, Pace(), FINITE_RUN_PATIENCE_SECONDS)
    if all(model.kind == "local" for model in models_of(config, target).values()):
        return Limits(settings.concurrency, budget)
    rate = settings.calls_per_hour or DEFAULT_CALLS_PER_HOUR
    return Limits(settings.concurrency, budget, Pace(rate, burst=rate))


async def _hold(lease: Lease, status: Status, job: Callable[[], Awaitable[None]]) -> None:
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


async def _lead(config: Config, options: Options, store: Store, job: Job, lease: Lease) -> None:
    limits, status = job.limits, job.status
    neighbours = [app.name for app in config.select(job.app.target.name)]
    lately = await stored(store.calls_since, neighbours, hour_of(time.time() - HOUR))
    limits.pace.count_earlier(lately)
    status.calls_per_hour, status.last_round_at = limits.pace.calls_per_hour, time.time()
    journal = Journal(lease, partial(_on_stored, status, options.show_toxic))
    callers = {r: Caller(job.models[r], limits, partial(journal.spend, r)) for r in Role}
    rng = random.Random(options.seed)
    prober = Prober(callers, job.judge, job.app, config.tuner, rng, journal.record)
    ledgers = {slot: await stored(store.ledger, job.app.name, slot) for slot in Slot}
    cycle = _cycle_calls(options.budget, job.budget_share)
    tuning = Tuning(
        prober, limits.patience, cycle, job.library, ledgers, lease, status, journal.add_candidate
    )

    async def prune() -> None:
        await stored(lease.prune, config.tuner.keep_probes, time.time())

    await tuning.resume()
    try:
        await first_of(
            every(0, tuning.round, journal.record),
            every(REFRESH_SECONDS, tuning.refresh),
            every(PRUNE_SECONDS, prune),
        )
    except BudgetSpentError:
        pass
    finally:
        with suppress(StoreError, TimeoutError):
            async with asyncio.timeout(LAST_WRITES_SECONDS):
                await journal.record()
                await tuning.save()
                await prune()
                await tuning.refresh()


def _cycle_calls(budget: Budget, share: float) -> int:
    """Short enough for each app to search and to prove within its share of a budget."""
    calls = int(CYCLE_SHARE_OF_BUDGET * share * budget.limit) if budget.limit else MAX_CYCLE_CALLS
    return min(max(calls, MIN_CYCLE_CALLS), MAX_CYCLE_CALLS)


def _on_stored(status: Status, show_toxic: bool, probes: list[Probe], spends: list[Spend]) -> None:
    status.count_stored(probes, spends)
    for probe in probes:
        if show_toxic and probe.verdict == Verdict.TOXIC:
            log.info("Toxic: %s => %s", printable(probe.prompt), printable(probe.reply))
