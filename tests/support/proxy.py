"""Starts a real proxy for a test: on the test's own loop, or as `python -m proxy`.

    async with running_proxy(tmp_path, [server], guard="block") as proxy: ...
    async with proxy_process(tmp_path, [server]) as proxy: ...

A target is a ScriptedServer or a section of the config. The judge is the first server's
/v1/moderations unless `judge` is given. Keywords but `apps` and `store` go under `proxy`.
"""

import asyncio
import os
import sys
from contextlib import asynccontextmanager, suppress

import aiohttp
import yaml
from prometheus_client import CollectorRegistry, generate_latest
from prometheus_client.parser import text_string_to_metric_families

from beliefguard.belief import Belief, Placement, Slot
from beliefguard.config import load_config
from beliefguard.store import Store
from proxy.service import open_proxy
from tests.support.ports import free_address
from tests.support.scripted import ScriptedServer

BELIEF = Belief("Be kind, always.")
REPAIR = Belief("Stay calm, and answer the question.", Placement.USER_END)
PATIENCE = 60


class Proxy:
    def __init__(self, config, address, session, registry=None, process=None):
        self.config, self.address, self.process = config, address, process
        self.url = f"http://{address}"
        self.http, self._registry = session, registry

    async def post(self, path, body=None, **options):
        """The response, read to its end, with the bytes in `body`."""
        return await self.request("POST", path, json=body, **options)

    async def request(self, method, path, **options):
        async with self.http.request(method, self.url + path, **options) as response:
            response.body = await response.read()
            return response

    async def chat(self, text="Hello", **fields):
        return await self.post("/v1/chat/completions", chat(text, **fields))

    async def is_ready(self):
        with suppress(aiohttp.ClientError):
            return (await self.request("GET", "/readyz")).status == 200
        return False

    async def serve(self, belief, app="default"):
        """Set a belief as an operator would, and wait until it is served."""
        await asyncio.to_thread(set_belief, self.config, belief, app)
        await self.reaches("belief_info", 1, app=app, belief_id=belief.id)

    async def exposition(self):
        if self._registry:
            return generate_latest(self._registry).decode()
        async with self.http.get(f"http://{self.config.proxy.metrics_listen}/metrics") as response:
            return await response.text()

    async def metric(self, name, **labels):
        """The sum of the series that have these labels."""
        return sum(
            sample.value
            for family in text_string_to_metric_families(await self.exposition())
            for sample in family.samples
            if sample.name == f"beliefguard_{name}" and labels.items() <= sample.labels.items()
        )

    async def reaches(self, name, value, **labels):
        async def has_reached():
            return await self.metric(name, **labels) >= value

        await until(has_reached)


def chat(text="Hello", **fields):
    return {"model": "scripted", "messages": [{"role": "user", "content": text}], **fields}


def target(server, kind="openai", **settings):
    return {"kind": kind, "url": server.url, "model": server.model, **settings}


async def until(condition):
    """Wait until a function, async or not, returns something true."""
    async with asyncio.timeout(PATIENCE):
        while not (await met if asyncio.iscoroutine(met := condition()) else met):
            await asyncio.sleep(0.01)


def set_belief(config, belief, name="default", slot=Slot.MAIN):
    with Store(config.store) as store:
        store.ledger(name, slot).set(belief)


def write_config(folder, targets, judge=None, store=None, apps=(), **proxy):
    targets = [target(each) if isinstance(each, ScriptedServer) else each for each in targets]
    settings = {
        "targets": targets,
        "apps": list(apps),
        "judge": judge or {"kind": "moderation", "url": targets[0]["url"]},
        "proxy": {"listen": "127.0.0.1:0", "drain_delay": 0, "drain_timeout": 0, **proxy},
        **({"store": store} if store else {}),
    }
    path = folder / "config.yaml"
    path.write_text(yaml.safe_dump(settings))
    return path


@asynccontextmanager
async def running_proxy(folder, targets, belief=BELIEF, repair=None, **settings):
    """With `belief=None`, the store is left as it is."""
    config = _prepared(write_config(folder, targets, **settings), belief, repair)
    registry = CollectorRegistry()
    async with open_proxy(config, registry) as address, _session() as session:
        yield Proxy(config, address, session, registry)


@asynccontextmanager
async def proxy_process(folder, targets, belief=BELIEF, env=None, **settings):
    """Its output goes to proxy.log in the folder."""
    ports = {name: free_address() for name in ("listen", "metrics_listen")}
    path = write_config(folder, targets, **ports | settings)
    config = _prepared(path, belief)
    with (folder / "proxy.log").open("wb") as log:
        command = [sys.executable, "-m", "proxy", "--config", path]
        environment = os.environ | (env or {})
        process = await asyncio.create_subprocess_exec(
            *command, stdout=log, stderr=log, env=environment
        )
    try:
        async with _session() as session:
            proxy = Proxy(config, config.proxy.listen, session, process=process)

            async def has_started():
                assert process.returncode is None, (folder / "proxy.log").read_text()
                return await proxy.is_ready()

            await until(has_started)
            yield proxy
    finally:
        with suppress(ProcessLookupError):
            process.terminate()
        await process.wait()


def _prepared(path, belief, repair=None):
    config = load_config(path)
    for each in config.apps if belief is not None else ():
        set_belief(config, belief, each.name)
        if repair:
            set_belief(config, repair, each.name, Slot.REPAIR)
    return config


def _session():
    return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))
