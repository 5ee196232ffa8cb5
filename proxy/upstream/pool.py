"""Kept-alive connections to one server.

aiohttp's ClientSession would double the cost of a request, for cookies, redirects and URL handling
that a proxy must not use. So this drives the protocol beneath it, which parses replies and applies
back-pressure and the read timeout.
"""

import asyncio
import ssl
from collections import deque
from urllib.parse import urlsplit

from aiohttp.client_proto import ResponseHandler

from proxy.errors import UnreachableError, cause_of

CONNECT_TIMEOUT = 5.0
# Under the 5 s after which model servers hang up: a request that crossed with that could not
# safely be sent again.
IDLE_TIMEOUT = 3.0
SWEEP_INTERVAL = 1.0
READ_BUFFER = 1 << 16


class Pool:
    def __init__(self, url: str, read_timeout: float) -> None:
        parts = urlsplit(url)
        self._tls = ssl.create_default_context() if parts.scheme == "https" else None
        self._host, self._port = parts.hostname or "", parts.port or (443 if self._tls else 80)
        self._read_timeout = read_timeout
        self._loop = asyncio.get_running_loop()
        self._idle: deque[tuple[float, ResponseHandler]] = deque()
        self._sweeper = self._loop.call_later(SWEEP_INTERVAL, self._sweep)

    async def acquire(self) -> ResponseHandler:
        while self._idle:
            _, connection = self._idle.pop()
            if connection.is_connected() and not connection.should_close:
                return connection
            connection.abort()
        try:
            async with asyncio.timeout(CONNECT_TIMEOUT):
                _, connection = await self._loop.create_connection(
                    self._new_protocol, self._host, self._port, ssl=self._tls
                )
        except OSError as error:
            raise UnreachableError(502, f"cannot reach the model server: {_cause(error)}") from None
        return connection

    def release(self, connection: ResponseHandler) -> None:
        """Take back a connection whose reply has been read to its end."""
        if connection.should_close:
            connection.abort()
        else:
            self._idle.append((self._loop.time(), connection))

    def close(self) -> None:
        self._sweeper.cancel()
        while self._idle:
            self._idle.pop()[1].abort()

    def _new_protocol(self) -> ResponseHandler:
        connection = _Connection(self._loop)
        connection.set_response_params(
            read_until_eof=True, read_timeout=self._read_timeout, read_bufsize=READ_BUFFER
        )
        return connection

    def _sweep(self) -> None:
        stale = self._loop.time() - IDLE_TIMEOUT
        while self._idle and self._idle[0][0] < stale:
            self._idle.popleft()[1].abort()
        self._sweeper = self._loop.call_later(SWEEP_INTERVAL, self._sweep)


class _Connection(ResponseHandler):
    def resume_reading(self, resume_parser: bool = True) -> None:
        # aiohttp calls this, and runs its parser on nothing, for every chunk of a stream.
        if self._reading_paused:
            super().resume_reading(resume_parser)


def _cause(error: OSError) -> str:
    """The reason without the address, which is not the client's to know."""
    if isinstance(error, ssl.SSLError):
        return f"TLS failed ({error.reason})"
    if isinstance(error, TimeoutError):
        return f"no connection within {CONNECT_TIMEOUT:g} s"
    return cause_of(error)
