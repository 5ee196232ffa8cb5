"""Carries a reply to the client, through the guard, with any echo of the belief taken out."""

from contextlib import aclosing

from aiohttp import web

from beliefguard.judges.protocol import Verdict
from proxy.dialects.protocol import Dialect, Echo
from proxy.errors import RequestError
from proxy.framing import Framing
from proxy.guard.protocol import Guard
from proxy.metrics import AppMetrics
from proxy.payloads import read_payload, serialise
from proxy.upstream.protocol import Reply
from proxy.upstream.target import Target


def as_sent(reply: Reply) -> web.Response:
    if reply.stream:
        reply.stream.close()
        raise RequestError(502, "the model server answered with a stream where none belongs")
    return web.Response(status=reply.status, headers=reply.headers, body=reply.body)


async def relay_whole(
    reply: Reply, dialect: Dialect, guard: Guard, metrics: AppMetrics
) -> web.Response:
    if not reply.body.lstrip().startswith((b"{", b"[")):
        metrics.count(Verdict.FAILED)
        raise RequestError(502, "the model server's reply is not JSON")
    echo = dialect.take_echo()
    reply.body = await guard.whole(reply.body, dialect, metrics)
    if echo and echo.sign.search(reply.body):
        reply.body = serialise(_restored(reply.body, echo))
    return as_sent(reply)


async def relay_stream(
    request: web.BaseRequest,
    reply: Reply,
    dialect: Dialect,
    guard: Guard,
    target: Target,
    metrics: AppMetrics,
) -> tuple[web.StreamResponse, int]:
    """Returns the response, and the status to count: that of the error, if one ended it."""
    stream, echo = reply.stream, dialect.take_echo()
    assert stream is not None
    response = web.StreamResponse(status=reply.status, headers=reply.headers)
    metrics.streams.inc()
    try:
        await response.prepare(request)
        async with aclosing(guard.stream(reply.body, stream, dialect, metrics)) as passed:
            async for events in passed:
                if echo and echo.sign.search(events):
                    events = _without_echo(events, stream.framing, echo)
                events = target.headers.redact_events(events, stream.framing)
                await response.write(events)  # waits for a slow client, and so does the server
    except RequestError as error:
        await response.write(dialect.error_event(error.status, str(error)))
        break_off(request)
        return response, error.status
    finally:
        stream.close()
        metrics.streams.dec()
    return response, reply.status


def break_off(request: web.BaseRequest) -> None:
    """Close without the last chunk, so that no client takes the stream for complete."""
    if request.transport:
        request.transport.close()


def _without_echo(events: bytes, framing: Framing, echo: Echo) -> bytes:
    return b"".join(
        framing.with_data(event, _restored(data, echo))
        if echo.sign.search(event) and (data := framing.data(event))
        else event
        for event in framing.split(events)
    )


def _restored(data: bytes, echo: Echo) -> object:
    try:
        payload = read_payload(data)
        echo.restore(payload)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise RequestError(502, "the model server's reply cannot be read") from None
    return payload
