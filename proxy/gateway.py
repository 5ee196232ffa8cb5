"""The request path: read a request, place the belief, forward it, and watch the reply."""

import asyncio
import logging
import time
import traceback
from dataclasses import dataclass
from enum import Enum
from urllib.parse import unquote

import orjson
from aiohttp import web

from beliefguard.config import ProxyConfig
from beliefguard.errors import InputError
from proxy.dialects.protocol import Dialect
from proxy.errors import RequestError
from proxy.guard.protocol import Guard
from proxy.intake.access import Access
from proxy.intake.body import Bodies, Body
from proxy.metrics import NO_TARGET, Metrics
from proxy.relay import as_sent, break_off, relay_stream, relay_whole
from proxy.routes import MODELS, ONE_MODEL, Route, caller_dialect, find_route
from proxy.upstream.directory import Directory
from proxy.upstream.protocol import Reply
from proxy.upstream.target import Target

log = logging.getLogger(__name__)

CLIENT_LEFT = 499  # as nginx counts it


class Phase(Enum):
    SERVING = "serving"
    LEAVING = "leaving"  # unready, but serving until load balancers have noticed
    DRAINING = "draining"  # finishing what has begun


@dataclass(slots=True)
class _Labels:
    """What a request is counted under, filled in as it becomes known."""

    route: str
    target: str = NO_TARGET
    code: int = CLIENT_LEFT


class Gateway:
    def __init__(
        self,
        config: ProxyConfig,
        access: Access,
        directory: Directory,
        guard: Guard,
        metrics: Metrics,
    ) -> None:
        self.phase = Phase.SERVING
        self.in_flight = 0
        self._access, self._directory = access, directory
        self._guard, self._metrics = guard, metrics
        self._bodies = Bodies(config)
        self._max_requests = config.max_requests
        metrics.in_flight.set_function(lambda: self.in_flight)

    async def __call__(self, request: web.BaseRequest) -> web.StreamResponse:
        path = request.raw_path.partition("?")[0]
        route = find_route(request.method, path)
        if route is None and path in ("/healthz", "/readyz"):
            return self._health(path)
        labels, started = _Labels(route.path if route else "other"), time.perf_counter()
        self.in_flight += 1
        try:
            response = await self._serve(request, path, route, labels)
        except ConnectionError:  # the client has left, and aiohttp has yet to cancel us
            raise asyncio.CancelledError from None
        except Exception as error:
            response = _error_response(request, path, error)
            labels.code = response.status
        finally:
            self.in_flight -= 1
            seconds = time.perf_counter() - started
            self._metrics.count_request(labels.target, labels.route, labels.code, seconds)
        if not response.prepared:
            self._access.share(request, response.headers)
        if self.phase is not Phase.SERVING:
            response.force_close()
        return response

    async def _serve(
        self, request: web.BaseRequest, path: str, route: Route | None, labels: _Labels
    ) -> web.StreamResponse:
        if request.method == "OPTIONS" and "Origin" in request.headers:
            response = self._access.preflight(request)
            labels.code = response.status
            return response
        self._access.check(request)
        if route is None:
            raise RequestError(404, "this route is not served: a belief cannot be placed in it")
        if self.phase is Phase.DRAINING:
            raise RequestError(503, "the proxy is shutting down")
        if self.in_flight > self._max_requests:
            raise RequestError(503, "too many requests at once (proxy.max_requests)")
        if route.passes and route in (MODELS, ONE_MODEL) and not self._directory.forwards_lists:
            model = unquote(path.removeprefix("/v1/models/")) if route is ONE_MODEL else None
            response = _json_response(200, self._directory.listing(model))
            labels.code = 200
            return response

        dialect = route.dialect()
        target, reply = await self._forward(request, route, dialect, labels)
        if reply.failed or route.passes or not dialect.generates:
            response = as_sent(reply)
        elif reply.stream is None:
            response = await relay_whole(reply, dialect, self._guard, target.metrics)
        else:
            self._access.share(request, reply.headers)
            streamed, labels.code = await relay_stream(request, reply, dialect, self._guard, target)
            return streamed
        labels.code = reply.status
        return response

    async def _forward(
        self, request: web.BaseRequest, route: Route, dialect: Dialect, labels: _Labels
    ) -> tuple[Target, Reply]:
        """A function of its own, so that the body is not kept for the length of a stream."""
        raw = await self._bodies.read(request) if route.method == "POST" else b""
        try:
            body = Body(raw if route.method == "POST" else b"{}")
            target = self._directory.choose(body.model, route)
            labels.target = target.config.name
            headers = target.headers(request.raw_headers)
            if route.passes:
                return target, await target.send(route.method, request.raw_path, headers, raw)
            if (belief := target.belief) is None:
                raise RequestError(503, "no belief has been read from the store yet")
            if dialect.generates:
                await self._guard.admit()
            reply = await target.generate(dialect, request.raw_path, headers, body, belief)
            reply.headers["X-Belief-Id"] = belief.id
            return target, reply
        finally:
            self._bodies.release(len(raw))

    def _health(self, path: str) -> web.Response:
        if path == "/readyz" and self.phase is not Phase.SERVING:
            return web.Response(status=503, text="shutting down\n")
        if path == "/readyz" and any(target.belief is None for target in self._directory.targets):
            return web.Response(status=503, text="no belief has been read from the store yet\n")
        return web.Response(text="ok\n")


def _error_response(request: web.BaseRequest, path: str, error: Exception) -> web.Response:
    if isinstance(error, RequestError | InputError):
        status, message = getattr(error, "status", 400), str(error)
        log.debug("Answered %d: %s", status, message)
    else:
        # Without the exception's words, which may quote the request.
        frames = "".join(traceback.format_tb(error.__traceback__))
        log.error("A request failed with %s, which is a bug:\n%s", type(error).__name__, frames)
        status, message = 500, "the proxy failed; its log tells where"
    if request.writer.output_size:
        break_off(request)
    response = _json_response(status, caller_dialect(path, request.headers).error(status, message))
    if status == 503:
        response.headers["Retry-After"] = "1"
    if not request.content.is_eof():
        response.force_close()
    return response


def _json_response(status: int, payload: object) -> web.Response:
    return web.Response(status=status, body=orjson.dumps(payload), content_type="application/json")
