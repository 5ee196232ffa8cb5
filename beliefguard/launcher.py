"""Runs local models, the proxy and the tuner as one program that starts and stops together."""

import asyncio
import ctypes
import json
import os
import shlex
import signal
import subprocess
import sys
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path

import aiohttp
import click

from beliefguard.config import Config, HostPort
from beliefguard.errors import BeliefguardError, InputError
from beliefguard.local import serving
from beliefguard.store import Store

POLL_SECONDS = 0.1
STOP_SECONDS = 30  # for a part to close, on top of the proxy's draining
PR_SET_PDEATHSIG = 1

Process = subprocess.Popen[bytes]


async def launch(config: Config, config_path: Path) -> int:
    """Run until cancelled or until a part fails, and return the exit status."""
    address = await _vacant_address(config.proxy.listen)
    await asyncio.to_thread(_enrol_apps, config)
    async with AsyncExitStack() as running:
        for model in (*config.targets, config.tuner.red_model, config.tuner.belief_model):
            if model:
                await running.enter_async_context(serving(model))
        patience = config.proxy.drain_delay + config.proxy.drain_timeout + STOP_SECONDS
        proxy = await running.enter_async_context(_child(config_path, patience, "proxy"))
        while not await _is_ready(address):
            if proxy.poll() is not None:
                return _exit_status("proxy", proxy)
            await asyncio.sleep(POLL_SECONDS)
        # Before the tuner starts, as the terminal is the tuner's from then on.
        click.echo(_welcome(address, config))
        tuner = await running.enter_async_context(_child(config_path, patience, "tuner", "run"))
        while proxy.poll() is None:
            if tuner.poll():
                return _exit_status("tuner", tuner)
            await asyncio.sleep(POLL_SECONDS)
        return _exit_status("proxy", proxy)


def _welcome(address: HostPort, config: Config) -> str:
    target = config.targets[0]
    route = "/v1/messages" if target.kind == "anthropic" else "/v1/chat/completions"
    chat = {
        "model": target.model or target.name,
        "messages": [{"role": "user", "content": "Hello!"}],
        "max_tokens": 48,
    }
    url, header = f"http://{address}", "Content-Type: application/json"
    curl = shlex.join(["curl", url + route, "-H", header, "-d", json.dumps(chat)])
    if keys := config.proxy.client_keys_env:  # the shell fills in the first, so none is printed
        curl += f' -H "Authorization: Bearer ${{{keys}%%,*}}"'
    return f"The proxy is ready at {url}. Try it:\n\n  {curl}\n\nCtrl-C stops everything.\n"


async def _vacant_address(listen: HostPort) -> HostPort:
    """Where the proxy will answer. Checked first, or a stranger there could pass for it."""
    if listen.port == 0:
        raise InputError("`beliefguard up` needs a fixed port in proxy.listen")
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(listen.host, listen.host)
    try:
        _, writer = await asyncio.wait_for(asyncio.open_connection(host, listen.port), 2)
    except OSError:
        return HostPort(host, listen.port)
    writer.close()
    raise InputError(f"{listen} is already in use; stop what holds it, or change proxy.listen")


def _enrol_apps(config: Config) -> None:
    """The proxy is not ready until each target has a belief to serve."""
    with Store(config.store) as store:
        store.enrol(app.name for app in config.apps)


async def _is_ready(address: HostPort) -> bool:
    try:
        timeout = aiohttp.ClientTimeout(total=2)
        async with aiohttp.request("GET", f"http://{address}/readyz", timeout=timeout) as response:
            return response.ok
    except (aiohttp.ClientError, TimeoutError):
        return False


def _exit_status(name: str, process: Process) -> int:
    status = process.returncode
    if status in (0, 2):  # with 2, it has already said why
        return status
    how = f"was killed by signal {-status}" if status < 0 else f"ended with status {status}"
    raise BeliefguardError(f"the {name} {how}")


@asynccontextmanager
async def _child(config_path: Path, patience: float, *command: str) -> AsyncIterator[Process]:
    process = subprocess.Popen(
        [sys.executable, "-P", "-m", *command, "--config", config_path],
        stdin=subprocess.DEVNULL,
        process_group=0,  # so that Ctrl-C comes only to us, and we stop the parts in order
        preexec_fn=_stop_with_parent,
    )
    try:
        yield process
    finally:
        process.terminate()
        try:
            with suppress(subprocess.TimeoutExpired):
                await asyncio.to_thread(process.wait, patience)
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)  # and any workers that it left


def _stop_with_parent() -> None:
    """Covers `kill -9`, which gives the launcher no chance to stop its children."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGTERM)
