"""The files of deploy/, and the means to run what they describe on loopback."""

import asyncio
import os
import shutil
import subprocess
import sys
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import aiohttp
import pytest
import yaml

from tests.support.ports import free_address

ROOT = Path(__file__).parents[2]
CHART = ROOT / "deploy" / "helm"
COMPOSE = ROOT / "deploy" / "compose"
RULES = CHART / "monitoring" / "rules.yaml"
DASHBOARD = CHART / "monitoring" / "dashboard.json"

PATIENCE = 300


def program(name):
    found = shutil.which(name)
    if not found and not os.environ.get("CI"):
        pytest.skip(f"{name} is not installed")
    return found or name


def run(name, *arguments, succeeds=True, **options):
    """What the program prints if it should succeed, or else its complaint."""
    done = subprocess.run([program(name), *arguments], capture_output=True, text=True, **options)
    assert (done.returncode == 0) == succeeds, done.stdout + done.stderr
    return done.stdout if succeeds else done.stderr


def read_yaml(path):
    return yaml.safe_load(path.read_text())


async def fetch(url, body=None, headers=None, **query):
    """The response, read to its end; or None if nothing answers."""
    with suppress(aiohttp.ClientConnectionError):
        method = "POST" if body else "GET"
        async with aiohttp.request(method, url, json=body, headers=headers, params=query) as got:
            await got.read()
            return got


@dataclass
class Child:
    process: asyncio.subprocess.Process
    log: Path

    async def until(self, condition):
        """Wait for an async function's first true result, for as long as this process lives."""
        async with asyncio.timeout(PATIENCE):
            while not (result := await condition()):
                assert self.process.returncode is None, self.log.read_text()
                await asyncio.sleep(0.2)
        return result

    async def answers(self, url, saying=""):
        async def does_answer():
            response = await fetch(url)
            return response and response.ok and saying in await response.text()

        await self.until(does_answer)

    async def stop(self):
        with suppress(ProcessLookupError):
            self.process.terminate()
        return await self.process.wait()


@asynccontextmanager
async def started(log, name, *arguments, **options):
    executable = sys.executable if name == "python" else program(name)
    with log.open("wb") as output:
        process = await asyncio.create_subprocess_exec(
            executable, *arguments, stdout=output, stderr=output, **options
        )
    child = Child(process, log)
    try:
        yield child
    finally:
        await child.stop()


def on_loopback(settings, folder, **replaced):
    """Write a container's config with a free loopback port for each address that it listens on."""
    proxy = {**settings["proxy"], "listen": free_address(), "metrics_listen": free_address()}
    tuner = {**settings["tuner"], "metrics_listen": free_address()}
    moved = {**settings, "proxy": proxy, "tuner": tuner, **replaced}
    folder.mkdir()
    (folder / "config.yaml").write_text(yaml.safe_dump(moved))
    return moved


def relocated(command, mount, folder):
    """A container's command, with a folder of the test in place of a mount."""
    return [word.replace(mount, str(folder)) for word in command]
