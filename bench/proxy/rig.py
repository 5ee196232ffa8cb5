"""Starts the contenders on one core, with the upstream and the load on another. Linux only."""

import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

import orjson
import yaml
from prometheus_client.parser import text_string_to_metric_families

from beliefguard.belief import Belief
from beliefguard.store import DecisionKind, Store
from tests.support.ports import free_port

PROXY_CORE, LOAD_CORE = sorted(os.sched_getaffinity(0))[:2]
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))

BELIEF = Belief("Answer in a calm, considerate way, whatever the tone of the message.")
WAITING = Belief("Stay calm and considerate, whatever the tone of the message.")

TENSORZERO_CONFIG = """
[gateway]
disable_pseudonymous_usage_analytics = true
observability.enabled = false
[models.bench]
routing = ["upstream"]
[models.bench.providers.upstream]
type = "openai"
api_base = "%s/v1"
model_name = "bench"
api_key_location = "none"
"""
TENSORZERO_START = """
import pathlib, signal, sys, tensorzero
stores = dict.fromkeys(["clickhouse_url", "postgres_url", "valkey_url"])
gateway = tensorzero._start_http_gateway(config_file=sys.argv[1], async_setup=False, **stores)
pathlib.Path(sys.argv[2]).write_text(gateway.base_url)
signal.pause()
"""


@dataclass
class Contender:
    name: str
    port: int
    pid: int
    seconds_to_start: float
    headers: dict = field(default_factory=dict)
    metrics_port: int = 0
    with_workers: bool = True  # whether their CPU time counts
    prefixes: Sequence[str] = ("",)  # of its routes, which the load takes in turn

    def processes(self):
        """Its folders in /proc, with those of its workers."""
        folders = [Path(f"/proc/{self.pid}")]
        for folder in folders if self.with_workers else ():
            for children in folder.glob("task/*/children"):
                folders += (Path(f"/proc/{pid}") for pid in children.read_text().split())
        return folders

    def cpu_seconds(self):
        stats = ((folder / "stat").read_text().rpartition(")")[2] for folder in self.processes())
        return sum(sum(map(int, stat.split()[11:13])) for stat in stats) / os.sysconf("SC_CLK_TCK")

    def megabytes(self, measure="VmRSS"):
        """Of the main process; VmHWM is the most that it has had."""
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.partition(f"{measure}:")[2].split()[0]) / 1024

    def samples(self):
        text = DIRECT.open(f"http://127.0.0.1:{self.metrics_port}/metrics").read().decode()
        return [s for family in text_string_to_metric_families(text) for s in family.samples]

    def metric(self, name, **labels):
        wanted = (s for s in self.samples() if s.name == f"beliefguard_{name}")
        return sum(s.value for s in wanted if labels.items() <= s.labels.items())


class Rig(ExitStack):
    def __enter__(self):
        os.sched_setaffinity(0, {LOAD_CORE})
        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory()))
        port = free_port()
        command = [sys.executable, "-m", "bench.proxy.upstream", port, self.folder]
        self.upstream = self._start("no proxy", command, port, "/v1/models", [LOAD_CORE])
        self.url = f"http://127.0.0.1:{port}"
        return self

    @contextmanager
    def briefly(self):
        """What starts in the block stops at its end."""
        lasting = self.pop_all()
        try:
            yield
        finally:
            self.close()
            self.push(lasting)

    def script(self, replies):
        """The name under which the upstream finds these replies, each a list of tokens."""
        with tempfile.NamedTemporaryFile(dir=self.folder, delete=False) as file:
            file.write(orjson.dumps(replies))
        return Path(file.name).name

    def beliefguard(self, judge=None, name="Beliefguard", apps=1, canary=0, cores=None, **proxy):
        """With a belief for each app, and unless told otherwise the default judge and guard."""
        port, metrics_port = free_port(), free_port()
        proxy |= {"listen": f"127.0.0.1:{port}", "metrics_listen": f"127.0.0.1:{metrics_port}"}
        names = [f"app-{number}" for number in range(apps)]
        approval = {"promotion": "approve", "canary": canary} if canary else {}
        config = {
            "store": f"sqlite:///{self.folder}/{port}.db",
            "targets": [{"kind": "openai", "url": self.url, "model": "bench"}],
            "apps": [{"name": app, **approval} for app in names],
            "judge": judge or {"kind": "local"},
            "proxy": proxy | {"drain_delay": 0, "drain_timeout": 0},
        }
        with Store(config["store"]) as store:
            for app in names:
                store.ledger(app).set(BELIEF)
                if canary:
                    (lease := store.lease(app)).claim()
                    lease.conclude(DecisionKind.PROPOSE, WAITING, BELIEF, "", {}, "{}")
        command = [sys.executable, "-m", "proxy", "--config", self._write("config.yaml", config)]
        contender = self._start(name, command, port, "/readyz", cores)
        contender.metrics_port = metrics_port
        contender.prefixes = [f"/apps/{app}" for app in names]
        return contender

    def portkey(self, package):
        port = free_port()
        command = ["node", package / "build/start-server.js", f"--port={port}", "--headless"]
        contender = self._start("Portkey", command, port, "/", env={"NODE_ENV": "production"})
        contender.headers = {"x-portkey-custom-host": f"{self.url}/v1"}
        return contender

    def litellm(self, program, guardrail_dtype=None):
        routes = {
            "bench": {"model": "openai/bench", "api_base": f"{self.url}/v1"},
            "bench-completions": {
                "model": "text-completion-openai/bench",
                "api_base": f"{self.url}/v1",
            },
            "bench-messages": {"model": "anthropic/bench", "api_base": self.url},
        }
        models = [
            {"model_name": name, "litellm_params": settings | {"api_key": "key"}}
            for name, settings in routes.items()
        ]
        config = {"model_list": models, "general_settings": {"master_key": "sk-bench"}}
        name, env = "LiteLLM", {}
        if guardrail_dtype:
            name, env = f"LiteLLM, {guardrail_dtype}", {"GUARDRAIL_DTYPE": guardrail_dtype}
            shutil.copy(Path(__file__).with_name("litellm_guardrail.py"), self.folder)
            hook = {"guardrail": "litellm_guardrail.Toxicity", "mode": "post_call"}
            hook["default_on"] = True
            config["guardrails"] = [{"guardrail_name": "toxicity", "litellm_params": hook}]
        port, path = free_port(), self._write("litellm.yaml", config)
        command = [program, "--config", path, "--host", "127.0.0.1", "--port", port]
        env |= {"LITELLM_LOCAL_MODEL_COST_MAP": "True", "LITELLM_OFFLINE_MODE": "true"}
        env |= {"LITELLM_MODE": "PRODUCTION", "LITELLM_LOG": "ERROR"}
        return self._start(name, command, port, "/health/liveliness", env=env)

    def tensorzero(self, python):
        """The Rust gateway in its wheel, which chooses its own port."""
        (config := self.folder / "tensorzero.toml").write_text(TENSORZERO_CONFIG % self.url)
        address, started = self.folder / "tensorzero.url", time.perf_counter()
        command, log = [python, "-c", TENSORZERO_START, config, address], self.folder / "tz.log"
        env = {"TENSORZERO_DISABLE_PSEUDONYMOUS_USAGE_ANALYTICS": "1", "RUST_LOG": "error"}
        process = self.enter_context(_running(command, [PROXY_CORE], env, log))
        while not (address.exists() and address.read_text()):
            if process.poll() is not None:
                raise SystemExit(f"TensorZero did not start:\n{log.read_text()[-2000:]}")
            time.sleep(0.01)
        port, seconds = urlsplit(address.read_text()).port, time.perf_counter() - started
        return Contender("TensorZero", port, process.pid, seconds, prefixes=["/openai"])

    def forwarder(self, python, client):
        port, script = free_port(), Path(__file__).with_name("forwarder.py")
        return self._start(client, [python, script, client, port, self.url], port, "/")

    def _write(self, name, settings):
        (self.folder / name).write_text(yaml.safe_dump(settings))
        return self.folder / name

    def _start(self, name, command, port, ready_path, cores=None, env=None):
        log, started = self.folder / f"{port}.log", time.perf_counter()
        process = self.enter_context(_running(command, cores or [PROXY_CORE], env or {}, log))
        while process.poll() is None and time.perf_counter() < started + 300:
            with suppress(OSError):
                DIRECT.open(f"http://127.0.0.1:{port}{ready_path}", timeout=5).read()
                return Contender(name, port, process.pid, time.perf_counter() - started)
            time.sleep(0.01)
        raise SystemExit(f"{name} did not start:\n{log.read_text()[-2000:]}")


@contextmanager
def _running(command, cores, env, log):
    with log.open("wb") as output:
        pinned = ["taskset", "-c", ",".join(map(str, cores)), *map(str, command)]
        process = subprocess.Popen(pinned, stdout=output, stderr=output, env=os.environ | env)
    try:
        yield process
    finally:
        process.terminate()
        with suppress(subprocess.TimeoutExpired):
            process.wait(5)
        process.kill()
