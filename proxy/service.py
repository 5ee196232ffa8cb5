"""Puts the proxy's parts together, each started and stopped in one place."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from prometheus_client import CollectorRegistry

from beliefguard.config import Config, HostPort, TargetConfig
from beliefguard.litellm import load_litellm
from proxy.beliefs import BeliefWatcher
from proxy.gateway import Gateway
from proxy.guard.blocker import Blocker
from proxy.guard.observer import Observer
from proxy.guard.protocol import Guard
from proxy.intake.access import Access
from proxy.listener import bind, listening
from proxy.metrics import Metrics, TargetMetrics
from proxy.upstream.directory import Directory
from proxy.upstream.headers import RequestHeaders
from proxy.upstream.http import HttpUpstream
from proxy.upstream.litellm import LitellmUpstream
from proxy.upstream.protocol import Upstream
from proxy.upstream.target import Target

FIRST_READ_SECONDS = 3.0  # then the proxy starts unready, and goes on trying


@asynccontextmanager
async def open_proxy(config: Config, registry: CollectorRegistry) -> AsyncIterator[HostPort]:
    """Serve for the length of the block, at the address that it is given."""
    access = Access(config)
    async with AsyncExitStack() as stack:
        listener = stack.enter_context(bind(config.proxy))
        metrics = Metrics(registry)
        targets = [await _open_target(stack, config, each, metrics) for each in config.targets]
        watcher = BeliefWatcher(config.store, targets, metrics.store_failures)
        stack.enter_context(watcher.running())
        guard = await _open_guard(stack, config, metrics)
        await asyncio.to_thread(watcher.has_tried.wait, FIRST_READ_SECONDS)

        address = HostPort(config.proxy.listen.host, listener.getsockname()[1])
        gateway = Gateway(config.proxy, access, Directory(targets), guard, metrics)
        await stack.enter_async_context(listening(listener, gateway, config.proxy))
        yield address


async def _open_target(
    stack: AsyncExitStack, config: Config, target: TargetConfig, metrics: Metrics
) -> Target:
    headers = RequestHeaders(target, keys_are_ours=config.proxy.client_keys_env is not None)
    timeout = config.proxy.upstream_timeout
    upstream: Upstream
    if target.kind == "litellm":
        upstream = LitellmUpstream(await load_litellm(), target, timeout)
    else:
        upstream = HttpUpstream(target.base_url, timeout)
    stack.callback(upstream.close)
    if target.kind == "local":
        from beliefguard.local import serving

        await stack.enter_async_context(serving(target))
    return Target(target, upstream, headers, TargetMetrics(metrics, target.name))


async def _open_guard(stack: AsyncExitStack, config: Config, metrics: Metrics) -> Guard:
    if config.proxy.guard == "off":
        return Guard()
    from beliefguard.judges import open_judge

    blocks = config.proxy.guard == "block"
    judge = await stack.enter_async_context(open_judge(config.judge, threads=None if blocks else 1))
    metrics.judge_restarts.read = lambda: judge.restarts
    if blocks:
        return Blocker(judge, config.proxy)
    observer = Observer(judge, config.proxy.judge_share, metrics.judge_cpu)
    stack.callback(asyncio.create_task(observer.run()).cancel)
    return observer
