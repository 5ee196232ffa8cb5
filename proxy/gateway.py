"""The request path: read a request, place the belief, forward it, and watch the reply."""

import asyncio
import logging
import random
import time
import traceback
from collections.abc import Awaitable, Sequence
from dataclasses import dataclass
from enum import Enum
from urllib.parse import unquote

import orjson
from aiohttp import web
from multidict import CIMultiDict

from beliefguard.belief import Belief
from beliefguard.config import ProxyConfig
from beliefguard.errors import InputError
from proxy.apps import ServedApp, Treatment
from proxy.dialects.protocol import Dialect, Headers
from proxy.directory import Directory
from proxy.errors import RequestError
from proxy.guard.exchange import ClientExchange
from proxy.intake.access import Access
from proxy.intake.body import Bodies, Body
from proxy.metrics import UNKNOWN, Labels, Metrics
from proxy.relay import as_sent, break_off, relay_stream, relay_whole
from proxy.routes import MODELS, ONE_MODEL, Destination, Route, caller_dialect, locate
from proxy.upstream.protocol import UpstreamReply
from proxy.upstream.target import ServedTarget

log = logging.getLogger(__name__)

CLIENT_LEFT = 499  # as nginx counts it
REQUEST_ID = "X-Beliefguard-Request-Id"

# Ollama's command line begins with HEAD /.
_HEALTH_PATHS = ("/healthz", "/readyz", "/")


class Phase(Enum):
    SERVING = "serving"
    LEAVING = "leaving"  # unready, but serving until load balancers have noticed
    DRAINING = "draining"  # finishing what has begun


@dataclass(slots=True)
class _Record:
    """A request's id, and what it is counted under, filled in as that becomes known."""

    id: str
    route: str
    app: Labels = (UNKNOWN, UNKNOWN)
    code: int = CLIENT_LEFT


@dataclass(slots=True)
class _Tries:
    """One request for text: its first try, and the tries that repair its reply."""

    target: ServedTarget
    arm: Treatment
    dialect: Dialect
    path: str
    headers: Headers
    body: Body

    def first(self) -> Awaitable[UpstreamReply]:
        return self._send(self.dialect, self.headers, self.body, self.arm.belief)

    async def retry(self, choices: Sequence[int], attempt: int) -> tuple[Dialect, UpstreamReply]:
        belief, repair, dialect = self.arm.belief, self.arm.repair, self.arm.dialect()
        same_prompt = attempt > 1 or not repair.text
        second = self.body.rewritten(
            lambda request: self.dialect.second_try(request, choices, attempt, same_prompt)
        )
        body = Body(second)
        body.model = self.body.model
        dialect.read_chat(body.parsed)
        # With the client's key, the server would only give the first reply again.
        headers = [pair for pair in self.headers if not pair[0].endswith(b"idempotency-key")]
        return dialect, await self._send(dialect, headers, body, belief, repair)

    def _send(
        self, dialect: Dialect, headers: Headers, body: Body, *beliefs: Belief
    ) -> Awaitable[UpstreamReply]:
        return self.target.generate(dialect, self.path, headers, body, beliefs, self.arm.metrics)


class Gateway:
    def __init__(
        self,
        config: ProxyConfig,
        access: Access,
        directory: Directory,
        metrics: Metrics,
    ) -> None:
        self.phase = Phase.SERVING
        self.in_flight = 0
        self._access, self._directory = access, directory
        self._metrics = metrics
        self._bodies = Bodies(config)
        self._max_requests = config.max_requests
        self._flags_hold_text = bool(config.flags and config.flags.text)
        metrics.in_flight.set_function(lambda: self.in_flight)

    async def __call__(self, request: web.BaseRequest) -> web.StreamResponse:
        to, started = locate(request.method, request.raw_path), time.perf_counter()
        record = _Record(f"{random.getrandbits(128):032x}", to.route.path if to.route else "other")
        if to.route is None and _is_health_check(request, to):
            return self._finished(request, self._health(to), record)
        self.in_flight += 1
        try:
            response = await self._serve(request, to, record)
        except ConnectionError:  # the client has left, and aiohttp has yet to cancel us
            raise asyncio.CancelledError from None
        except Exception as error:
            response = _error_response(request, to.path, error)
            record.code = response.status
        finally:
            self.in_flight -= 1
            seconds = time.perf_counter() - started
            self._metrics.requests.count(record.app, record.route, record.code, seconds)
        return self._finished(request, response, record)

    async def _serve(
        self, request: web.BaseRequest, to: Destination, record: _Record
    ) -> web.StreamResponse:
        if request.method == "OPTIONS" and "Origin" in request.headers:
            response = self._access.preflight(request)
            record.code = response.status
            return response
        route = self._admit(request, to)
        app = None if to.app is None else self._directory.named(to.app)
        if route.passes:
            response = await self._pass(request, to, route, app, record)
            record.code = response.status
            return response

        app, exchange, reply = await self._generate(request, to, route, app, record)
        try:
            if not exchange.dialect.generates:
                response = as_sent(reply)
            elif reply.failed:  # TGI's can come inside HTTP 200
                await app.guard.check_error(502 if reply.status < 400 else reply.status, reply.body)
                response = as_sent(reply)
            elif reply.stream is None:
                response = await relay_whole(reply, exchange, app.guard, app.target)
            else:
                self._sign(request, reply.headers, record)
                streamed, record.code = await relay_stream(
                    request, reply, exchange, app.guard, app.target
                )
                return streamed
        finally:
            exchange.close()
        record.code = reply.status
        return response

    def _admit(self, request: web.BaseRequest, to: Destination) -> Route:
        self._access.check(request)
        if to.route is None:
            raise RequestError(404, "this route is not served: a belief cannot be placed in it")
        if self.phase is Phase.DRAINING:
            raise RequestError(503, "the proxy is shutting down")
        if self.in_flight > self._max_requests:
            raise RequestError(503, "too many requests at once (proxy.max_requests)")
        return to.route

    async def _generate(
        self,
        request: web.BaseRequest,
        to: Destination,
        route: Route,
        app: ServedApp | None,
        record: _Record,
    ) -> tuple[ServedApp, ClientExchange, UpstreamReply]:
        """A function of its own, so that only a repair keeps the body for a stream's length."""
        raw = await self._bodies.read(request)
        try:
            body = self._body(raw, to)
            app = app or self._directory.choose(body.model, route)
            record.app = app.metrics.labels
            arm, target = app.arm(request, body, route.dialect), app.target
            dialect, headers = arm.dialect(), target.headers(request.raw_headers)
            tries = _Tries(target, arm, dialect, to.path + to.query, headers, body)
            exchange = ClientExchange(
                record.id, app.config, arm.belief, arm.repair, dialect, arm.metrics, self._bodies
            )
            if dialect.generates and app.config.guard != "off":
                exchange.read_chat(dialect.read_chat(body.parsed), self._flags_hold_text)
                if app.config.guard == "repair" and dialect.is_repeatable(body.parsed):
                    exchange.retry = tries.retry
                await app.guard.admit()
            reply = await tries.first()
        finally:
            self._bodies.release(len(raw))
        if exchange.retry:
            exchange.hold(len(raw))
        reply.headers["X-Belief-Id"], exchange.echo = arm.belief.id, dialect.take_echo()
        return app, exchange, reply

    async def _pass(
        self,
        request: web.BaseRequest,
        to: Destination,
        route: Route,
        app: ServedApp | None,
        record: _Record,
    ) -> web.Response:
        """Serve a route that generates nothing."""
        if route in (MODELS, ONE_MODEL):
            model = unquote(to.path.removeprefix("/v1/models/")) if route is ONE_MODEL else None
            if listing := self._directory.listing(app, model):
                return _json_response(200, listing)
        raw = await self._bodies.read(request) if route.method == "POST" else b""
        try:
            body = self._body(raw if route.method == "POST" else b"{}", to)
            app = app or self._directory.choose(body.model, route)
            record.app, target = app.metrics.labels, app.target
            sent, headers = raw and target.renamed(body), target.headers(request.raw_headers)
            reply = await target.send(route.method, to.path + to.query, headers, sent, app.metrics)
            return as_sent(reply)
        finally:
            self._bodies.release(len(raw))

    def _body(self, raw: bytes, to: Destination) -> Body:
        body = Body(raw)
        if to.deployment and (not body.model or self._directory.knows(to.deployment)):
            body.model = to.deployment
        return body

    def _health(self, to: Destination) -> web.Response:
        apps = self._directory.apps
        if to.app is not None and to.app not in apps:
            return web.Response(status=404, text="there is no app of that name\n")
        if to.path == "/readyz" and self.phase is not Phase.SERVING:
            return web.Response(status=503, text="shutting down\n")
        if to.path == "/readyz" and any(app.serving is None for app in apps.values()):
            return web.Response(status=503, text="no belief has been read from the store yet\n")
        return web.Response(text="ok\n")

    def _finished(
        self, request: web.BaseRequest, response: web.StreamResponse, record: _Record
    ) -> web.StreamResponse:
        if not response.prepared:
            self._sign(request, response.headers, record)
        if self.phase is not Phase.SERVING:
            response.force_close()
        return response

    def _sign(self, request: web.BaseRequest, headers: CIMultiDict[str], record: _Record) -> None:
        """Add the headers that every reply has."""
        headers[REQUEST_ID] = record.id
        self._access.share(request, headers)


def _is_health_check(request: web.BaseRequest, to: Destination) -> bool:
    return to.path in _HEALTH_PATHS and (to.path != "/" or request.method in ("GET", "HEAD"))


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
