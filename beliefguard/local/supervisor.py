"""Keeps a local model answering at its URL for as long as a command needs it.

The port is the lock. Whoever binds it starts the server and hands it the socket; everybody else
borrows that server, and keeps trying the port in case its owner leaves.
"""

import asyncio
import logging
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager, suppress
from typing import IO
from urllib.parse import urlsplit

from beliefguard.cli import printable
from beliefguard.config import HostPort, ModelConfig
from beliefguard.errors import InputError, ModelError

POLL_SECONDS = 0.2
SILENCE_SECONDS = 20  # how long the holder of the port may take to say what it is
RESTART_PAUSE_SECONDS = 10

log = logging.getLogger(__name__)


@asynccontextmanager
async def serving(config: ModelConfig) -> AsyncIterator[None]:
    """Have a `local` model answer at `config.base_url`. Other kinds need nothing."""
    if config.kind != "local":
        yield
        return
    with ExitStack() as cleanup:
        supervisor = _Supervisor(config, cleanup)
        await supervisor.until_ready()
        watch = asyncio.create_task(supervisor.watch())
        try:
            yield
        finally:
            watch.cancel()
            await asyncio.wait([watch])


def claim_port(config: ModelConfig) -> socket.socket:
    url = urlsplit(config.base_url)
    address = HostPort(url.hostname or "", url.port or 80)
    family = socket.AF_INET6 if ":" in address.host else socket.AF_INET
    try:
        return socket.create_server(address, family=family, backlog=1024)
    except OSError as error:
        reason = str(error.strerror).partition(" (")[0]
        raise InputError(
            f"cannot serve {config.model} on {address}: {reason}; give the model another url"
        ) from None


class _Supervisor:
    def __init__(self, config: ModelConfig, cleanup: ExitStack) -> None:
        self._config = config
        self._cleanup = cleanup
        self._own: tuple[subprocess.Popen[bytes], IO[bytes]] | None = None

    async def until_ready(self) -> None:
        heard = time.monotonic()
        while True:
            self._raise_if_failed()
            try:
                self._start()
            except InputError:
                if time.monotonic() - heard > SILENCE_SECONDS:
                    raise
            ready = await self._ask()
            if ready:
                return
            if ready is not None or self._own:
                heard = time.monotonic()
            await asyncio.sleep(POLL_SECONDS)

    async def watch(self) -> None:
        while True:
            await asyncio.sleep(POLL_SECONDS)
            try:
                self._raise_if_failed()
            except ModelError as error:
                log.error("%s", printable(str(error)))
                await asyncio.sleep(RESTART_PAUSE_SECONDS)
            with suppress(InputError):
                self._start()

    def _start(self) -> None:
        """Start a server of our own unless we have one. Raises InputError if the port is held."""
        if self._own:
            return
        with claim_port(self._config) as listener:
            log.info("Starting %s (the first time, it is downloaded)", self._config.model)
            errors = self._cleanup.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
            options = [f"--model={self._config.model}", f"--socket={listener.fileno()}"]
            process = subprocess.Popen(
                [sys.executable, "-P", "-m", "beliefguard", "serve", *options],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=errors,
                pass_fds=[listener.fileno()],
                process_group=0,  # Ctrl-C is for the starter, which may have calls to finish
            )
        self._cleanup.enter_context(process)
        self._cleanup.callback(process.kill)
        self._own = process, errors

    def _raise_if_failed(self) -> None:
        if self._own is None or self._own[0].poll() is None:
            return
        (process, errors), self._own = self._own, None
        errors.seek(0)
        last_line = errors.read().decode(errors="replace").strip().rpartition("\n")[2]
        self._cleanup.close()
        if process.returncode == 2:
            raise ModelError(last_line.removeprefix("Error: "))
        cause = f": {last_line}" if process.returncode == 1 else ""
        raise ModelError(
            f"the server of {self._config.model} ended with status {process.returncode}{cause}"
        )

    async def _ask(self) -> bool | None:
        """Whether our model is ready or still loading; None if nothing answers."""
        import aiohttp  # slow to import, and of no use to commands without a local model

        url = self._config.base_url
        try:
            timeout = aiohttp.ClientTimeout(total=SILENCE_SECONDS / 4)
            async with aiohttp.request(
                "GET", f"{url}/info", timeout=timeout, allow_redirects=False
            ) as response:
                info = await response.json()
        except (aiohttp.ClientConnectionError, TimeoutError):
            return None
        except (aiohttp.ClientError, ValueError):
            info = None
        found = info.get("model_id") if isinstance(info, dict) else None
        if found != self._config.model:
            raise InputError(
                f"cannot serve {self._config.model} at {url}: the port is in use by "
                f"{found or 'another program'}; give the model another url"
            )
        return response.ok
