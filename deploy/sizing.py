"""What proxy replicas cost PostgreSQL, and how soon all of them serve a new belief.

Run as `python -m deploy.sizing`, on Linux. It starts a PostgreSQL of its own, and the replicas are
real proxies that share this process. They need no traffic: a request never touches the store.
"""

import asyncio
import random
import time
from contextlib import AsyncExitStack
from pathlib import Path

import click
import psycopg
from prometheus_client import CollectorRegistry

from beliefguard.belief import Belief
from beliefguard.config import Config
from beliefguard.store import Store
from proxy.service import open_proxy
from tests.support.postgres import Postgres

IDLE_SECONDS = 10
CHANGES = 20


@click.command()
@click.option("--replicas", default=50, show_default=True)
def command(replicas: int) -> None:
    with Postgres() as postgres:
        asyncio.run(measure(postgres.new_database(), replicas))


async def measure(url: str, replicas: int) -> None:
    proxy = {"listen": "127.0.0.1:0", "guard": "off", "drain_delay": 0}
    targets = [{"url": "http://127.0.0.1:1"}]  # never called
    config = Config.model_validate({"store": url, "targets": targets, "proxy": proxy})
    registries = [CollectorRegistry() for _ in range(replicas)]
    async with AsyncExitStack() as stack:
        for registry in registries:
            await stack.enter_async_context(open_proxy(config, registry))

        backends = backends_of(url)
        before = cpu_seconds(backends)
        await asyncio.sleep(IDLE_SECONDS)
        share = (cpu_seconds(backends) - before) / IDLE_SECONDS
        print(f"{replicas} replicas: {len(backends)} connections, {share:.1%} of a PostgreSQL core")

        with Store(url) as store:
            waits = [await take_up(store, registries, number) for number in range(CHANGES)]
        print(f"All served a new belief within {max(waits):.2f} s (the worst of {CHANGES} changes)")


async def take_up(store: Store, registries: list[CollectorRegistry], number: int) -> float:
    await asyncio.sleep(random.uniform(0, 0.5))
    belief, began = Belief(f"Be kind, take {number}."), time.monotonic()
    await asyncio.to_thread(store.ledger("default").set, belief)
    labels = {"target": "default", "belief_id": belief.id}
    for registry in registries:
        while not registry.get_sample_value("beliefguard_belief_info", labels):
            await asyncio.sleep(0.01)
    return time.monotonic() - began


def backends_of(url: str) -> list[int]:
    others = "SELECT pid FROM pg_stat_activity WHERE datname = current_database()"
    with psycopg.connect(url) as connection:
        return [pid for (pid,) in connection.execute(f"{others} AND pid <> pg_backend_pid()")]


def cpu_seconds(pids: list[int]) -> float:
    return sum(int(Path(f"/proc/{pid}/schedstat").read_text().split()[0]) for pid in pids) / 1e9


if __name__ == "__main__":
    command()
