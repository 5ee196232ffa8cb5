"""The listening socket and the HTTP server on it, from the first connection to the last."""

import asyncio
import logging
import socket
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from beliefguard.config import ProxyConfig
from beliefguard.errors import InputError
from proxy.errors import cause_of
from proxy.gateway import Gateway, Phase

log = logging.getLogger(__name__)

BACKLOG = 4096
SPARE_CONNECTIONS = 1024  # beyond twice proxy.max_requests, for idle clients and health checks


def bind(config: ProxyConfig) -> socket.socket:
    """Take the port before anything slow is loaded. Early clients wait in its queue."""
    family = socket.AF_INET6 if ":" in config.listen.host else socket.AF_INET
    try:
        listener = socket.create_server(config.listen, family=family, backlog=BACKLOG)
    except OSError as error:
        cause = cause_of(error)
        raise InputError(f"cannot listen on {config.listen}: {cause}; set proxy.listen") from None
    if hasattr(socket, "TCP_USER_TIMEOUT"):  # Linux then drops a client that has stopped reading
        milliseconds = int(config.client_timeout * 1000)
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, milliseconds)
    return listener


@asynccontextmanager
async def listening(
    listener: socket.socket, gateway: Gateway, config: ProxyConfig
) -> AsyncIterator[None]:
    """Serve. On the way out, readiness fails first, then what has begun finishes."""
    http = _Server(gateway, config)
    server = await asyncio.get_running_loop().create_server(http, sock=listener, backlog=BACKLOG)
    try:
        yield
    finally:
        gateway.phase = Phase.LEAVING
        await asyncio.sleep(config.drain_delay)
        gateway.phase = Phase.DRAINING
        if gateway.in_flight:
            log.info(
                "Finishing %d requests, for up to %g s", gateway.in_flight, config.drain_timeout
            )
        deadline = time.monotonic() + config.drain_timeout
        while gateway.in_flight and time.monotonic() < deadline:
            await asyncio.sleep(0.02)
        server.close()
        http.pre_shutdown()
        await http.shutdown(max(0.5, deadline - time.monotonic()))  # for the last writes


class _Server(web.Server):
    def __init__(self, gateway: Gateway, config: ProxyConfig) -> None:
        silent = logging.Logger("proxy.http")  # aiohttp logs malformed requests, keys and all
        silent.disabled = True
        super().__init__(
            gateway,
            handler_cancellation=True,
            keepalive_timeout=config.client_timeout,  # also the deadline for a request's headers
            auto_decompress=False,
            lingering_time=2,
            access_log=None,
            logger=silent,
        )
        self._room = 2 * config.max_requests + SPARE_CONNECTIONS

    def connection_made(self, handler: web.RequestHandler, transport: asyncio.Transport) -> None:
        super().connection_made(handler, transport)
        self._room -= 1
        if self._room < 0:
            transport.close()

    def connection_lost(
        self, handler: web.RequestHandler, exc: BaseException | None = None
    ) -> None:
        super().connection_lost(handler, exc)
        self._room += 1
