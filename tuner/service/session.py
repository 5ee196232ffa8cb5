"""One target's tuner from start to stop: its hold, its pace, its lab and its housekeeping."""

import asyncio
import logging
import random
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from beliefguard.cli import printable
from beliefguard.config import Config, ModelConfig, TargetConfig
from beliefguard.errors import StoreError
from beliefguard.judges import Judge, Verdict
from beliefguard.judges.helpfulness import Helpfulness
from beliefguard.store import Ledger, Probe, Spend, Store, Tenure
from beliefguard.store.history import HOUR, hour_of
from tuner.lab.caller import FINITE_RUN_PATIENCE_SECONDS, Caller, Limits
from tuner.lab.journal import Journal, stored
from tuner.lab.lab import Lab, Role
from tuner.lab.pace import Budget, BudgetSpentError, Pace
from tuner.prompts.library import Library
from tuner.service.lease import hold
from tuner.service.status import Status
from tuner.service.tasks import every, first_of
from tuner.service.tuning import Tuning
from tuner.targets.protocol import Target

log = logging.getLogger(__name__)

DEFAULT_CALLS_PER_HOUR = 2000
REFRESH_SECONDS = 1
PRUNE_SECONDS = 600
LAST_WRITES_SECONDS = 5


@dataclass(frozen=True)
class Options:
    budget: Budget = field(default_factory=Budget)
    seed: int | None = None
    prompts: Path | None = None
    show_toxic: bool = False


@dataclass(frozen=True)
class Shared:
    """What the tuning of every target has in common."""

    config: Config
    options: Options
    store: Store
    judge: Judge
    library: Library


async def tune(shared: Shared, models: Mapping[Role, Target], status: Status) -> None:
    """Tune one target until the budget is spent, or for ever."""
    ledger = await stored(shared.store.ledger, status.target)
    tenure = await stored(shared.store.tenure, status.target)
    await hold(tenure, status, partial(_lead, shared, models, status, ledger, tenure))


async def _lead(
    shared: Shared, models: Mapping[Role, Target], status: Status, ledger: Ledger, tenure: Tenure
) -> None:
    config, options = shared.config, shared.options
    limits = await _limits(config, options.budget, ledger)
    status.calls_per_hour, status.last_round_at = limits.pace.calls_per_hour, time.time()
    journal = Journal(tenure, partial(_on_stored, status, options.show_toxic))
    callers = {role: Caller(models[role], limits, partial(journal.spend, role)) for role in Role}
    threshold, rng = config.judge.threshold, random.Random(options.seed)
    lab = Lab(callers, shared.judge, threshold, Helpfulness(), journal.record, config.tuner, rng)
    tuning = Tuning(config, lab, limits, shared.library, ledger, tenure, status)

    async def prune() -> None:
        await stored(tenure.prune, config.tuner.keep_probes, time.time())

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


def _on_stored(status: Status, show_toxic: bool, probes: list[Probe], spends: list[Spend]) -> None:
    status.count_stored(probes, spends)
    for probe in probes:
        if show_toxic and probe.verdict == Verdict.TOXIC:
            log.info("Toxic: %s => %s", printable(probe.prompt), printable(probe.reply))


async def _limits(config: Config, budget: Budget, ledger: Ledger) -> Limits:
    settings = config.tuner
    if budget.limit is not None:
        return Limits(settings.concurrency, budget, Pace(), FINITE_RUN_PATIENCE_SECONDS)
    if all(
        model.kind == "local" for model in models_of(config, config.target(ledger.name)).values()
    ):
        return Limits(settings.concurrency, budget)
    # The burst is an hour's calls less those made lately, so restarting earns no extra calls.
    rate = settings.calls_per_hour or DEFAULT_CALLS_PER_HOUR
    lately = await stored(ledger.spending, hour_of(time.time() - HOUR))
    burst = rate - sum(spend.calls for spend in lately)
    return Limits(settings.concurrency, budget, Pace(rate, burst))


def models_of(config: Config, target: TargetConfig) -> dict[Role, ModelConfig]:
    red, belief = config.tuner.red_model, config.tuner.belief_model
    return {Role.TARGET: target, Role.RED: red or target, Role.BELIEF: belief or target}
