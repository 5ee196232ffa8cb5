"""A real Prometheus, started as Compose starts it, that scrapes a test's own processes."""

import json
import math
import shutil
import time
from contextlib import asynccontextmanager
from dataclasses import dataclass
from string import Template

import jinja2
import yaml

from tests.deploy.rig import (
    COMPOSE,
    DASHBOARD,
    RULES,
    Child,
    fetch,
    read_yaml,
    relocated,
    started,
)
from tests.support.ports import free_address

# What Grafana would fill in.
VARIABLES = {
    "namespace": "",
    "target": "default",
    "app": "default",
    "window": "1h",
    "__interval": "5s",
    "__rate_interval": "1m",
}


def panels():
    board = json.loads(DASHBOARD.read_text())
    return {panel["title"]: panel for panel in board["panels"] if panel["type"] != "row"}


def filled(expression):
    return Template(expression).substitute(VARIABLES)


@dataclass
class Prometheus:
    child: Child
    url: str
    since: float

    async def api(self, path, **query):
        answer = await (await fetch(f"{self.url}/api/v1/{path}", **query)).json()
        assert answer["status"] == "success", (query, answer)
        return answer["data"]

    async def query(self, expression, instant=True):
        """(labels, last value) of each series that has a number to show."""
        span = {} if instant else {"start": self.since, "end": time.time(), "step": 1}
        path = "query" if instant else "query_range"
        shown = []
        for series in (await self.api(path, query=filled(expression), **span))["result"]:
            values = [float(value) for _, value in series.get("values") or [series["value"]]]
            if numbers := list(filter(math.isfinite, values)):
                shown.append((series["metric"], numbers[-1]))
        return shown

    async def panel(self, title):
        """What a panel shows, by legend."""
        return {
            jinja2.Template(target["legendFormat"]).render(labels): value
            for target in panels()[title]["targets"]
            for labels, value in await self.query(target["expr"], target["instant"])
        }


@asynccontextmanager
async def running_prometheus(folder, **addresses):
    """Scrapes the addresses given as `proxy` and `tuner` every second."""
    settings = read_yaml(COMPOSE / "prometheus.yaml")
    settings["global"] = {"scrape_interval": "1s", "evaluation_interval": "2s"}
    for job in settings["scrape_configs"]:
        job["static_configs"] = [{"targets": addresses[job["job_name"].partition("-")[2]]}]
    folder.mkdir()
    (folder / "prometheus.yaml").write_text(yaml.safe_dump(settings))
    shutil.copy(RULES, folder)

    flags = read_yaml(COMPOSE / "compose.yaml")["services"]["prometheus"]["command"]
    flags = relocated(relocated(flags, "=/prometheus", "=data"), "/etc/prometheus", ".")
    address = free_address()
    command = ["prometheus", *flags, f"--web.listen-address={address}"]
    async with started(folder / "log", *command, cwd=folder) as child:
        await child.answers(f"http://{address}/-/ready")
        yield Prometheus(child, f"http://{address}", time.time())
