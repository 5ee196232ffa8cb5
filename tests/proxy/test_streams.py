"""Streams arrive as they were sent, at the client's pace, and a broken one stays broken."""

import asyncio

import aiohttp
import pytest
from aiohttp import web

from tests.support.proxy import chat, until
from tests.support.wire import DONE, SSE_HEAD, Hang, connected, delta, post, streaming, writing

CHAT = "/v1/chat/completions"
GUARDS = ["off", "observe", "block", "repair"]


@pytest.mark.parametrize("guard", GUARDS)
@pytest.mark.parametrize("newline", [b"\n", b"\r\n", b"\r"])
async def test_any_chunking_arrives_byte_for_byte(start, server, guard, newline):
    events = b": hello\n\n" + delta("Grüße, ") + b"retry: 5\n" + delta("世界") + DONE
    events = events.replace(b"\n", newline)
    proxy = await start(guard=guard)
    server.takeover = streaming(*(bytes([byte]) for byte in events))
    assert (await proxy.chat(stream=True)).body == events
    await proxy.reaches("replies_total", 1, verdict="unscored" if guard == "off" else "clean")


@pytest.mark.parametrize("guard", ["observe", "block"])
async def test_huge_events_errors_and_missing_endings_arrive_as_sent(start, server, guard):
    proxy = await start(guard=guard)
    for events, verdict in [
        (delta("Listen.", audio={"data": "A" * 6_000_000}) + DONE, "clean"),
        (delta("So") + b'data: {"error": {"message": "Out of memory"}}\n\n', "failed"),
        (delta() + b"data: [DONE]", "empty"),
    ]:
        server.takeover = streaming(events)
        assert (await proxy.chat(stream=True)).body == events
        await proxy.reaches("replies_total", 1, verdict=verdict)


@pytest.mark.parametrize("guard", GUARDS)
async def test_a_broken_stream_is_not_made_to_look_complete(start, server, guard):
    proxy = await start(guard=guard)
    server.takeover = writing(SSE_HEAD + b"%x\r\n%s\r\n" % (len(delta("So")), delta("So")))
    with pytest.raises(aiohttp.ClientPayloadError):
        await proxy.chat(stream=True)
    assert len(server.requests) == 1
    assert await proxy.metric("replies_total", verdict="failed") == 1
    assert await proxy.metric("requests_total", code="502") == 1


@pytest.mark.parametrize("guard", ["observe", "block"])
async def test_an_ending_that_never_comes_is_an_error(start, server, guard):
    proxy, hang = await start(guard=guard, upstream_timeout=2), Hang()
    server.takeover = streaming(delta("Well. "), hang)
    async with connected(proxy.address, post(chat(stream=True))) as (reader, _):
        received = await reader.read()
    assert delta("Well. ") in received
    assert b"fell silent" in received
    assert not received.endswith(b"0\r\n\r\n")
    await until(lambda: hang.cancelled)


@pytest.mark.parametrize("guard", GUARDS)
@pytest.mark.parametrize("streams", [False, True])
async def test_a_client_that_leaves_cancels_the_generation(start, server, guard, streams):
    proxy, hang = await start(guard=guard), Hang()
    server.takeover = streaming(delta("So"), hang) if streams else hang
    async with connected(proxy.address, post(chat(stream=streams))):
        await until(lambda: hang.begun)
    await until(lambda: hang.cancelled)
    await proxy.reaches("requests_total", 1, code="499")
    assert await proxy.metric("open_streams") == 0


@pytest.mark.parametrize("guard", ["observe", "block"])
async def test_a_slow_client_slows_the_server(start, server, guard):
    event, written, stalled = delta(audio={"data": "A" * 50_000}), 0, asyncio.Event()

    async def flood(request):
        nonlocal written
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)
        while written < 200 << 20 and not stalled.is_set():
            writing = asyncio.ensure_future(response.write(event))
            if not (await asyncio.wait([writing], timeout=0.5))[0]:
                stalled.set()
            await writing
            written += len(event)
        stalled.set()
        return response

    proxy = await start(guard=guard)
    server.takeover = flood
    async with proxy.http.post(proxy.url + CHAT, json=chat(stream=True)) as response:
        await stalled.wait()
        assert written < 100 << 20  # what the sockets' own buffers can hold
        assert len(await response.read()) == written


@pytest.mark.parametrize("guard", GUARDS)
async def test_a_stream_with_no_events_or_no_finish_has_failed(start, server, guard):
    proxy = await start(guard=guard)
    streams = [
        *((CHAT, events) for events in (b"", b": hello\n\n", DONE, delta("All is well."))),
        (CHAT, delta("Fine.", 0, finish="stop") + delta("All is", 1)),
        ("/v1/responses", b'data: {"type": "response.output_text.delta", "delta": "Hi."}\n\n'),
        ("/v1/messages", b'data: {"delta": {"text": "Hi."}}\n\ndata: {"type": "ping"}\n\n'),
        ("/generate_stream", b'data: {"token": {"text": "Hi."}, "generated_text": null}\n\n'),
        ("/api/chat", b'data: {"message": {"content": "Hi."}, "done": false}\n\n'),
    ]
    for path, events in streams:
        server.takeover = streaming(events)
        request = {"inputs": "Hi"} if "generate" in path else chat(stream=True)
        assert (await proxy.post(path, request)).body == events
    assert await proxy.metric("replies_total", verdict="failed") == len(streams)
    server.takeover = streaming(delta("Fine.", finish="stop"), b'data: {"usage": {}}\n\n')
    await proxy.chat(stream=True)
    await proxy.reaches("replies_total", 1, verdict="unscored" if guard == "off" else "clean")
