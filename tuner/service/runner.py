"""`tuner run`: opens what each app's tuning needs, and keeps it going."""

import asyncio
import logging
from collections.abc import Iterable
from contextlib import AsyncExitStack
from functools import cache, partial

from beliefguard.cli import printable
from beliefguard.config import App, Config, ModelConfig
from beliefguard.errors import JudgeError, TargetError
from beliefguard.judges import Judge, JudgePool
from beliefguard.metrics import serve_metrics
from beliefguard.store import Store
from tuner.probing.caller import Caller, Limits
from tuner.prompts.files import read_prompts
from tuner.prompts.library import Library, build_library
from tuner.service.display import display
from tuner.service.metrics import TunerMetrics
from tuner.service.session import Job, Options, limits_for, models_of, tune
from tuner.service.status import Status
from tuner.service.tasks import all_of
from tuner.targets import needs_key, open_target
from tuner.targets.protocol import Target

log = logging.getLogger(__name__)


async def run(config: Config, apps: list[App], options: Options) -> None:
    libraries = _libraries(apps, options)
    apps = [app for app in apps if _may_probe(config, app, options)]
    if not apps:
        return
    statuses = [Status(app.target.name, app.name) for app in apps]
    async with AsyncExitStack() as stack:
        registry = stack.enter_context(serve_metrics(config.tuner.metrics_listen))
        registry.register(TunerMetrics(statuses))
        store = stack.enter_context(await asyncio.to_thread(Store, config.store))
        for stray in await asyncio.to_thread(store.strays, config.apps):
            log.warning(printable(stray))
        roles = {app.target: models_of(config, app.target) for app in apps}
        opened = await _open_models((m for each in roles.values() for m in each.values()), stack)
        limits = {target: limits_for(config, target, options) for target in roles}
        judges, jobs = await _open_judges(apps, stack), []
        for app, status in zip(apps, statuses, strict=True):
            models = {role: opened[model] for role, model in roles[app.target].items()}
            judge, library, share = judges[app.name], libraries[app.name], 1 / len(apps)
            jobs.append(Job(app, models, judge, library, limits[app.target], status, share))
        async with display(statuses, options.budget):
            await _tune_apart(config, options, store, jobs)


async def _tune_apart(config: Config, options: Options, store: Store, jobs: list[Job]) -> None:
    """An app whose model or judge is lost stops alone. The run fails once the others have ended."""
    failures: list[Exception] = []

    async def tune_one(job: Job) -> None:
        try:
            await tune(config, options, store, job)
        except (TargetError, JudgeError) as error:
            failures.append(error)
            job.status.standing, job.status.activity = None, "stopped"
            if len(failures) < len(jobs):
                log.error("%s is tuned no more: %s", job.app.name, printable(str(error)))

    await all_of(*map(tune_one, jobs))
    if failures:
        raise failures[-1]


def _libraries(apps: list[App], options: Options) -> dict[str, Library]:
    """A file that apps share is read once: it may be long, or a pipe."""
    build = cache(partial(build_library, read=cache(read_prompts)))
    return {
        app.name: build(
            tuple(file for file in (app.attacks, options.prompts) if file), app.harmless, app.checks
        )
        for app in apps
    }


def _may_probe(config: Config, app: App, options: Options) -> bool:
    is_allowed = config.tuner.allows_paid_calls(options.budget.limit)
    if is_allowed or not any(map(needs_key, models_of(config, app.target).values())):
        return True
    log.warning(
        "%s is not probed: it needs a key, so probes may cost money or break a provider's terms. "
        "Set tuner.calls_per_hour, or give --budget.",
        app.name,
    )
    return False


async def _open_models(
    models: Iterable[ModelConfig], stack: AsyncExitStack
) -> dict[ModelConfig, Target]:
    """Opens each distinct model once, and fails now if one cannot be reached."""
    opened: dict[ModelConfig, Target] = {}
    for model in dict.fromkeys(models):
        opened[model] = await stack.enter_async_context(open_target(model))
        await Caller(opened[model], Limits(1)).identify()
    return opened


async def _open_judges(apps: list[App], stack: AsyncExitStack) -> dict[str, Judge]:
    """Each app's, by its name. Likewise fails now if one cannot be reached."""
    pool = await stack.enter_async_context(JudgePool())
    for distinct in {repr(each): each for app in apps for each in app.judges}.values():
        judge = await pool.open([distinct])
        await judge(["Hello."])
    return {app.name: await pool.open(app.judges) for app in apps}
