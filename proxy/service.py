"""Puts the proxy's parts together, each started and stopped in one place."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from prometheus_client import CollectorRegistry

from beliefguard.config import App, Config, HostPort, TargetConfig
from beliefguard.litellm import load_litellm
from proxy.apps import ServedApp
from proxy.beliefs import BeliefWatcher
from proxy.directory import Directory
from proxy.gateway import Gateway
from proxy.guard.blocker import Blocker
from proxy.guard.flags import open_flags
from proxy.guard.observer import Observer
from proxy.guard.protocol import Guard
from proxy.intake.access import Access
from proxy.listener import bind, listening
from proxy.metrics import Metrics
from proxy.upstream.headers import RequestHeaders
from proxy.upstream.http import HttpUpstream
from proxy.upstream.litellm import LitellmUpstream
from proxy.upstream.protocol import Upstream
from proxy.upstream.target import ServedTarget

FIRST_READ_SECONDS = 3.0  # then the proxy starts unready, and goes on trying


@asynccontextmanager
async def open_proxy(config: Config, registry: CollectorRegistry) -> AsyncIterator[HostPort]:
    """Serve for the length of the block, at the address that it is given."""
    access = Access(config)
    async with AsyncExitStack() as stack:
        listener = stack.enter_context(bind(config.proxy))
        metrics = Metrics(registry)
        used = {app.target.name: app.target for app in config.apps}
        targets = {name: await _open_target(stack, config, each) for name, each in used.items()}
        guards = await _open_guards(stack, config, metrics)
        apps = [
            ServedApp(app, targets[app.target.name], guards[_guard_key(app)], metrics)
            for app in config.apps
        ]
        watcher = BeliefWatcher(config.store, apps, metrics.store_failures)
        stack.enter_context(watcher.running())
        await asyncio.to_thread(watcher.has_tried.wait, FIRST_READ_SECONDS)

        address = HostPort(config.proxy.listen.host, listener.getsockname()[1])
        gateway = Gateway(config.proxy, access, Directory(config.targets, apps), metrics)
        await stack.enter_async_context(listening(listener, gateway, config.proxy))
        yield address


async def _open_target(stack: AsyncExitStack, config: Config, target: TargetConfig) -> ServedTarget:
    headers = RequestHeaders(target, keys_are_ours=config.proxy.client_keys_env is not None)
    timeout = config.proxy.upstream_timeout
    upstream: Upstream
    if target.kind == "litellm":
        upstream = LitellmUpstream(await load_litellm(), target, timeout)
    else:
        upstream = HttpUpstream(target.server, timeout)
    stack.push_async_callback(upstream.close)
    if target.kind == "local":
        from beliefguard.local import serving

        await stack.enter_async_context(serving(target))
    return ServedTarget(target, upstream, headers)


async def _open_guards(stack: AsyncExitStack, config: Config, metrics: Metrics) -> dict[str, Guard]:
    """Apps that are guarded alike share a guard, and guards share the judges that are equal."""
    apps = {_guard_key(app): app for app in config.apps}
    guards = dict.fromkeys(apps, Guard())
    if not (judged := {key: app for key, app in apps.items() if app.guard != "off"}):
        return guards
    from beliefguard.judges import JudgePool

    flags = await stack.enter_async_context(open_flags(config.proxy.flags, metrics))
    observers = sum(app.guard == "observe" for app in judged.values())
    pool = await stack.enter_async_context(JudgePool(1 if observers == len(judged) else None))
    metrics.judge_restarts.read = lambda: pool.restarts
    for key, app in judged.items():
        judge = await pool.open(app.judges)
        if app.guard == "observe":
            observer = Observer(
                judge, config.proxy.judge_share / observers, metrics.judge_cpu, flags
            )
            stack.callback(asyncio.create_task(observer.run()).cancel)
            guards[key] = observer
        else:
            guards[key] = Blocker(judge, config.proxy, flags)
    return guards


def _guard_key(app: App) -> str:
    return app.model_dump_json(include={"guard", "judges"})
