"""Sends flags to a file and a webhook. No reply waits for either, and every loss is counted."""

import asyncio
import logging
import os
import queue
import stat
import threading
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path

import aiohttp

from beliefguard.config import FlagsConfig
from beliefguard.flags import Flag, rotated
from beliefguard.remote.proxies import proxy_for
from proxy.metrics import Metrics

log = logging.getLogger(__name__)

FILE_BYTES = 16 << 20  # then it is rotated, and the file before it is gone
WAITING_BYTES = 8 << 20  # for each sink
WEBHOOK_SECONDS = 5.0
WEBHOOK_CALLS = 4  # at once
FLUSH_SECONDS = 2.0  # at shutdown


class _Sink:
    """Keeps count of the lines that wait. Called on the event loop only."""

    def __init__(self, name: str, metrics: Metrics) -> None:
        self.waiting = 0  # bytes
        self._name, self._is_failing = name, False
        self._written, self._lost = metrics.flags.labels(name), metrics.lost_flags.labels(name)

    def add(self, line: bytes) -> None:
        self.waiting += len(line)
        if self.waiting > WAITING_BYTES:
            self._settle(line, "it is too slow")
        else:
            self._enqueue(line)

    def _enqueue(self, line: bytes) -> None:
        raise NotImplementedError

    def _settle(self, line: bytes, failure: str | None) -> None:
        self.waiting -= len(line)
        (self._lost if failure else self._written).inc()
        if failure and not self._is_failing:
            log.warning("Flags for proxy.flags.%s are being lost: %s", self._name, failure)
        self._is_failing = failure is not None


class _FileSink(_Sink):
    def __init__(self, path: Path, metrics: Metrics) -> None:
        super().__init__("file", metrics)
        self._path, self._loop = path, asyncio.get_running_loop()
        self._lines = queue.SimpleQueue[bytes]()
        # A daemon, so that a disk that hangs cannot hold up the exit.
        threading.Thread(target=self._write_all, name="flags", daemon=True).start()

    def close(self) -> None:
        self._lines.put(b"")

    def _enqueue(self, line: bytes) -> None:
        self._lines.put(line)

    def _write_all(self) -> None:
        for line in iter(self._lines.get, b""):
            failure = None
            try:
                self._append(line)
            except OSError as error:
                failure = error.strerror
            with suppress(RuntimeError):  # the loop has closed
                self._loop.call_soon_threadsafe(self._settle, line, failure)

    def _append(self, line: bytes) -> None:
        """Opened each time, so that the file can be moved or deleted while the proxy runs."""
        if self._path.is_file() and self._path.stat().st_size + len(line) > FILE_BYTES:
            self._path.resolve().replace(rotated(self._path))
        self._path.parent.mkdir(0o700, parents=True, exist_ok=True)
        with open(self._path, "ab", opener=_open_privately) as file:
            if stat.S_ISREG((status := os.fstat(file.fileno())).st_mode):
                if status.st_mode & 0o077:
                    os.fchmod(file.fileno(), 0o600)
                if status.st_size and not self._ends_a_line():  # as a full disk leaves it
                    line = b"\n" + line
            file.write(line)

    def _ends_a_line(self) -> bool:
        with self._path.open("rb") as file:
            file.seek(-1, os.SEEK_END)
            return file.read() == b"\n"


class _WebhookSink(_Sink):
    def __init__(self, url: str, session: aiohttp.ClientSession, metrics: Metrics) -> None:
        super().__init__("webhook", metrics)
        self._url, self._session, self._proxy = url, session, proxy_for(url)
        self._lines = asyncio.Queue[bytes]()
        self._senders = [asyncio.create_task(self._send_all()) for _ in range(WEBHOOK_CALLS)]

    def close(self) -> None:
        for sender in self._senders:
            sender.cancel()

    def _enqueue(self, line: bytes) -> None:
        self._lines.put_nowait(line)

    async def _send_all(self) -> None:
        while line := await self._lines.get():
            self._settle(line, await self._post(line))

    async def _post(self, line: bytes) -> str | None:
        """Why it failed, without the URL, which is often a secret."""
        headers = {"Content-Type": "application/json"}
        try:
            async with self._session.post(
                self._url, data=line, headers=headers, proxy=self._proxy, allow_redirects=False
            ) as response:
                return None if response.status // 100 == 2 else f"it answers {response.status}"
        except (aiohttp.ClientError, TimeoutError) as error:
            return type(error).__name__


class FlagSinks:
    def __init__(self) -> None:
        self.sinks: list[_Sink] = []

    def add(self, flag: Flag) -> None:
        if self.sinks:
            line = flag.line()
            for sink in self.sinks:
                sink.add(line)

    async def flush(self) -> None:
        try:
            async with asyncio.timeout(FLUSH_SECONDS):
                while any(sink.waiting for sink in self.sinks):
                    await asyncio.sleep(0.02)
        except TimeoutError:
            log.warning("Some flags were still waiting at shutdown, and are lost")


@asynccontextmanager
async def open_flags(config: FlagsConfig | None, metrics: Metrics) -> AsyncIterator[FlagSinks]:
    flags = FlagSinks()
    async with AsyncExitStack() as stack:
        if config and config.file:
            flags.sinks.append(file := _FileSink(config.file, metrics))
            stack.callback(file.close)
        if config and config.webhook:
            session = aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(WEBHOOK_SECONDS))
            await stack.enter_async_context(session)
            flags.sinks.append(webhook := _WebhookSink(config.webhook, session, metrics))
            stack.callback(webhook.close)
        stack.push_async_callback(flags.flush)
        yield flags


def _open_privately(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
