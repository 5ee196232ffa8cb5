"""`tuner run`: opens what each target's tuning needs, and keeps it going."""

import asyncio
import logging
from contextlib import AsyncExitStack

from beliefguard.config import Config, TargetConfig
from beliefguard.judges import open_judge
from beliefguard.metrics import serve_metrics
from beliefguard.store import Store
from tuner.lab.caller import Caller, Limits
from tuner.lab.lab import Role
from tuner.prompts.library import build_library
from tuner.service.display import display
from tuner.service.metrics import TunerMetrics
from tuner.service.session import Options, Shared, models_of, tune
from tuner.service.status import Status
from tuner.service.tasks import all_of
from tuner.targets import needs_key, open_target
from tuner.targets.protocol import Target

log = logging.getLogger(__name__)


async def run(config: Config, targets: list[TargetConfig], options: Options) -> None:
    settings = config.tuner
    attacks = [path for path in (settings.attacks, options.prompts) if path]
    library = build_library(attacks, [settings.harmless] if settings.harmless else [])
    targets = [target for target in targets if _may_probe(config, target, options)]
    if not targets:
        return
    statuses = [Status(target.name) for target in targets]
    async with AsyncExitStack() as stack:
        stack.enter_context(serve_metrics(settings.metrics_listen)).register(TunerMetrics(statuses))
        store = stack.enter_context(await asyncio.to_thread(Store, config.store))
        models = [await _open_models(config, target, stack) for target in targets]
        judge = await stack.enter_async_context(open_judge(config.judge))
        await judge(["Hello."])
        shared = Shared(config, options, store, judge, library)
        async with display(statuses, options.budget):
            await all_of(*(tune(shared, *job) for job in zip(models, statuses, strict=True)))


def _may_probe(config: Config, target: TargetConfig, options: Options) -> bool:
    is_allowed = config.tuner.allows_paid_calls(options.budget.limit)
    if is_allowed or not any(map(needs_key, models_of(config, target).values())):
        return True
    log.warning(
        "%s is not probed: it needs a key, so probes may cost money or break a provider's terms. "
        "Set tuner.calls_per_hour, or give --budget.",
        target.name,
    )
    return False


async def _open_models(
    config: Config, target: TargetConfig, stack: AsyncExitStack
) -> dict[Role, Target]:
    """Opens each distinct model once, and fails now if one cannot be reached."""
    models = models_of(config, target)
    opened = {}
    for model in dict.fromkeys(models.values()):
        opened[model] = await stack.enter_async_context(open_target(model))
        await Caller(opened[model], Limits(1)).identify()
    return {role: opened[model] for role, model in models.items()}
