"""Past each stated limit comes a quick, clear refusal, and the next request is served."""

import asyncio
import gzip
import io
import resource
import socket
import sys
import zlib
from contextlib import AsyncExitStack, suppress
from pathlib import Path

import orjson
import pytest

from proxy.intake.body import zstd
from tests.support.proxy import chat, proxy_process, until
from tests.support.wire import Hang, connected, delta, post, streaming

CHAT = "/v1/chat/completions"
MB = 1 << 20


async def test_size(start, server):
    async def chunks():
        for _ in range(30):
            yield b" " * 100_000

    proxy = await start(max_body_mb=2)
    async with connected(proxy.address, post(b"", length=3 * MB)) as (reader, _):
        assert b" 413 " in await reader.readline()  # before any of the body is sent
    response = await proxy.post(CHAT, data=chunks())
    assert (response.status, b"max_body_mb" in response.body) == (413, True)
    assert (await proxy.chat("x" * (2 * MB - 100))).status == 200


async def test_nesting_and_number_of_values(proxy):
    def nested(depth):
        return orjson.dumps(chat())[:-1] + b',"a":' + b"[" * depth + b"]" * depth + b"}"

    assert (await proxy.post(CHAT, data=nested(190))).status == 200
    for depth in (210, 100_000):
        assert (await proxy.post(CHAT, data=nested(depth))).status == 400
    assert (await proxy.chat(a=[[]] * 900_000)).status == 413


async def test_compression(start, server):
    proxy, body = await start(max_body_mb=1), orjson.dumps(chat("Hi"))
    for encoding, data, status in [
        ("gzip", gzip.compress(body), 200),
        ("deflate", zlib.compress(body), 200),
        ("gzip", gzip.compress(b" " * 20 * MB), 413),
        ("gzip", body, 400),
        ("zstd", zstd.compress(body), 200),
        ("zstd", zstd.compress(b" " * 20 * MB), 413),
        ("zstd", body, 400),
        ("br", body, 415),
    ]:
        response = await proxy.post(CHAT, data=data, headers={"Content-Encoding": encoding})
        assert response.status == status
    assert [request.user for request in server.requests] == ["Hi"] * 3
    assert "Content-Encoding" not in server.requests[0].headers


async def test_slow_senders(start):
    proxy = await start(client_timeout=1)
    async with (
        connected(proxy.address, post(b"{", length=9)) as (in_body, _),
        connected(proxy.address, b"POST / HTTP/1.1\r\nHo") as (in_headers, _),
    ):
        assert b" 408 " in await in_body.readline()
        assert await in_headers.read() == b""


@pytest.mark.skipif(not hasattr(socket, "TCP_USER_TIMEOUT"), reason="needs Linux")
async def test_a_client_that_stops_reading_is_dropped(start, server):
    proxy = await start(client_timeout=1, guard="off")
    server.takeover = streaming(*[delta("x" * 100_000)] * 2000)
    async with connected(proxy.address, post(chat(stream=True))):
        await proxy.reaches("requests_total", 1, code="499")


async def test_a_client_that_expects_100_continue_gets_it(proxy):
    head, _, body = post(chat(), headers=b"Expect: 100-continue\r\n").partition(b"\r\n\r\n")
    async with connected(proxy.address, head + b"\r\n\r\n") as (reader, writer):
        assert await reader.readuntil(b"\r\n\r\n") == b"HTTP/1.1 100 Continue\r\n\r\n"
        writer.write(body)
        assert b" 200 " in await reader.readline()


@pytest.mark.parametrize(
    ("limits", "size"),
    [({"max_requests": 2}, 1), ({"max_body_mb": 1, "max_buffered_mb": 2}, 900_000)],
)
async def test_concurrency_and_memory(start, server, limits, size):
    proxy = await start(**limits)
    server.takeover = hang = Hang()
    waiting = [asyncio.create_task(proxy.chat("x" * size)) for _ in range(2)]
    await until(lambda: hang.begun == 2)
    response = await proxy.chat("x" * size)
    assert (response.status, response.headers["Retry-After"]) == (503, "1")
    assert await proxy.is_ready()
    for task in waiting:
        task.cancel()
    await until(lambda: hang.cancelled == 2)
    server.takeover = None
    for _ in range(3):
        assert (await proxy.chat("x" * size)).status == 200


async def test_requests_that_wait_are_kept_as_bytes(proxy, server):
    body = orjson.dumps(chat(a=[[]] * 100_000))  # twenty times the size once parsed
    server.takeover = hang = Hang()
    objects = sys.getallocatedblocks()
    waiting = [asyncio.create_task(proxy.post(CHAT, data=body)) for _ in range(4)]
    await until(lambda: hang.begun == 4)
    assert sys.getallocatedblocks() - objects < 100_000
    for task in waiting:
        task.cancel()


def gigabyte_of_spaces():
    packer = zlib.compressobj()
    first, next_ = (packer.compress(b" " * MB) + packer.flush(zlib.Z_FULL_FLUSH) for _ in range(2))
    return first + next_ * 1023


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
async def test_refusals_fit_under_a_cap_on_memory(tmp_path, server):
    limits = {"max_body_mb": 16, "max_buffered_mb": 32}
    async with proxy_process(tmp_path, [server], guard="off", **limits) as proxy:
        status = Path(f"/proc/{proxy.process.pid}/status").read_text()
        cap = int(status.partition("VmData:")[2].split()[0]) * 1024 + 128 * MB
        resource.prlimit(proxy.process.pid, resource.RLIMIT_DATA, (cap, cap))

        for data, headers, refusal in [
            (gigabyte_of_spaces(), {"Content-Encoding": "deflate"}, 413),
            (b'{"a":[' + b"[]," * 5 * MB + b"0]}", {}, 413),
            (b"[" * MB, {}, 400),
        ]:
            sent = await proxy.post(CHAT, data=io.BytesIO(data), headers=headers)
            assert sent.status == refusal

        async with AsyncExitStack() as senders:
            for _ in range(24):  # each stops one byte short
                stalling = connected(proxy.address, post(b" " * 8 * MB, length=8 * MB + 1))
                _, writer = await senders.enter_async_context(stalling)
                with suppress(ConnectionError):
                    await writer.drain()
            await proxy.reaches("requests_total", 20, code="503")
        await proxy.reaches("requests_total", 3 + 24)
        assert (await proxy.chat()).status == 200
        assert await proxy.metric("requests_total", code="500") == 0
