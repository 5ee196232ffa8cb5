"""Carries a reply to the client, through the guard, with any echo of the belief taken out."""

import asyncio
from contextlib import aclosing, suppress

from aiohttp import web

from beliefguard.judges.protocol import Verdict
from proxy.dialects.protocol import Echo
from proxy.errors import RequestError
from proxy.framing import WHOLE, Framing
from proxy.guard.exchange import ClientExchange
from proxy.guard.protocol import Guard
from proxy.guard.transcript import reading_reply
from proxy.payloads import read_payload, serialise
from proxy.upstream.protocol import UpstreamReply
from proxy.upstream.target import ANY_ERROR, ServedTarget

KEEP_ALIVE_SECONDS = 2.0


def as_sent(reply: UpstreamReply) -> web.Response:
    if reply.stream:
        reply.stream.close()
        raise RequestError(502, "the model server answered with a stream where none belongs")
    return web.Response(status=reply.status, headers=reply.headers, body=reply.body)


async def relay_whole(
    reply: UpstreamReply, exchange: ClientExchange, guard: Guard, target: ServedTarget
) -> web.Response:
    if not reply.body.lstrip().startswith((b"{", b"[")):
        exchange.metrics.count(Verdict.FAILED)
        raise RequestError(502, "the model server's reply is not JSON")
    await guard.whole(reply, exchange)
    if (echo := exchange.echo) and echo.sign.search(reply.body):
        reply.body = serialise(_restored(reply.body, echo))
    if ANY_ERROR.search(reply.body):
        reply.body = target.redact_errors(reply.body, WHOLE, exchange.belief)
        await guard.check_events(reply.body, WHOLE)
    return as_sent(reply)


async def relay_stream(
    request: web.BaseRequest,
    reply: UpstreamReply,
    exchange: ClientExchange,
    guard: Guard,
    target: ServedTarget,
) -> tuple[web.StreamResponse, int]:
    """Returns the response, and the status to count: that of the error, if one ended it."""
    stream, pulse, writes = reply.stream, None, 0
    assert stream is not None
    response = web.StreamResponse(status=reply.status, headers=reply.headers)

    async def keep_alive() -> None:
        with suppress(ConnectionError):
            while True:
                seen = writes
                await asyncio.sleep(KEEP_ALIVE_SECONDS)
                if writes == seen:
                    await response.write(stream.framing.keep_alive)

    exchange.metrics.streams.inc()
    try:
        await response.prepare(request)
        pulse = asyncio.create_task(keep_alive()) if guard.holds_back else None
        async with aclosing(guard.stream(reply.body, stream, exchange)) as passed:
            async for events in passed:
                if (echo := exchange.echo) and echo.sign.search(events):
                    events = _without_echo(events, stream.framing, echo)
                if ANY_ERROR.search(events):
                    events = target.redact_errors(events, stream.framing, exchange.belief)
                    await guard.check_events(events, stream.framing)
                await response.write(events)  # waits for a slow client, and so does the server
                writes += 1
    except RequestError as error:
        await response.write(exchange.dialect.error_event(error.status, str(error)))
        break_off(request)
        return response, error.status
    finally:
        if pulse:
            pulse.cancel()
        stream.close()
        exchange.metrics.streams.dec()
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
    with reading_reply():
        payload = read_payload(data)
        echo.restore(payload)
    return payload
