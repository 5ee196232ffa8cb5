"""A server that fails: bounded retries, a true error, and no connection left behind."""

import asyncio
import gzip
import shutil
import ssl
import subprocess

import pytest
from aiohttp import web

from tests.support.proxy import proxy_process, until
from tests.support.wire import DONE, Hang, answering, streaming, writing
from tests.support.workspace import free_port

OK = b"HTTP/1.1 200 OK\r\n"


async def test_errors_arrive_as_sent_without_a_retry(proxy, server):
    for status in (400, 401, 404, 424, 500, 502, 504):
        server.requests.clear()
        server.takeover = answering((status, b"<p>No.</p>", {"X-Request-Id": "7"}))
        response = await proxy.chat()
        assert (response.status, response.body) == (status, b"<p>No.</p>")
        assert response.headers["X-Request-Id"] == "7"
        assert len(server.requests) == 1


@pytest.mark.parametrize("status", [408, 429, 503, 529])
async def test_a_request_that_was_turned_away_is_retried_twice(proxy, server, status):
    server.takeover = answering(*[(status, b"Busy", {"Retry-After": "0"})] * 4)
    response = await proxy.chat()
    assert (response.status, response.body, len(server.requests)) == (status, b"Busy", 3)
    assert (await proxy.chat()).status == 200
    assert await proxy.metric("upstream_retries_total") == 3


async def test_a_long_wait_is_left_to_the_client(proxy, server):
    for wait in ("30", "Fri, 01 Jan 2100 00:00:00 GMT", "nan"):
        server.takeover = answering((429, b"Busy", {"Retry-After": wait}))
        response = await proxy.chat()
        assert (response.status, response.headers["Retry-After"]) == (429, wait)
    assert len(server.requests) == 3


async def test_tgi_errors_inside_200_are_retried_only_for_overload(start, server):
    proxy = await start("tgi")
    for event, attempts in [
        (b'data:{"error":"Model is overloaded","error_type":"overloaded"}\n\n', 3),
        (
            b'data:{"error":"`inputs` must have less than 9 tokens","error_type":"validation"}\n\n',
            1,
        ),
    ]:
        server.requests.clear()
        server.takeover = streaming(event)
        response = await proxy.post("/generate_stream", {"inputs": "Hi"})
        assert (response.status, response.body, len(server.requests)) == (200, event, attempts)
    assert await proxy.metric("context_overflows_total") == 1


async def test_what_may_have_begun_is_not_retried(proxy, server):
    answers = [
        b"",
        b"garbage\r\n\r\n",
        OK + b'Content-Length: 99\r\n\r\n{"cho',
        OK + b"Transfer-Encoding: chunked\r\n\r\nnot a size\r\n",
        OK + b"Content-Length: 6\r\nConnection: close\r\n\r\n<html>",
        OK + b"Content-Encoding: gzip\r\nContent-Length: 2\r\n\r\n{}",
        b"HTTP/1.1 307 Moved\r\nLocation: /elsewhere\r\nContent-Length: 0\r\n\r\n",
    ]
    for answer in answers:
        server.takeover = writing(answer)
        response = await proxy.chat()
        assert response.status == 502, answer
        assert "model server" in (await response.json())["error"]["message"]
    assert len(server.requests) == len(answers)
    server.takeover = None
    assert (await proxy.chat()).status == 200


async def test_unusual_but_valid_replies_arrive(proxy, server):
    packed, close = gzip.compress(b"{}"), b"Connection: close\r\n"
    for answer in [
        OK + close + b"\r\n{}",
        b"HTTP/1.1 103 Early Hints\r\n\r\n" + OK + close + b"Content-Length: 2\r\n\r\n{}",
        OK + close + b"Content-Encoding: gzip\r\nContent-Length: %d\r\n\r\n" % len(packed) + packed,
    ]:
        server.takeover = writing(answer)
        assert (await proxy.chat()).body == b"{}"


async def test_a_server_that_hangs_gives_504_and_is_hung_up_on(start, server):
    proxy = await start(upstream_timeout=0.2)
    server.takeover = hang = Hang()
    assert (await proxy.chat()).status == 504
    await until(lambda: not server.connections)
    assert hang.begun <= 1


async def test_an_unreachable_server_is_tried_three_times(start):
    proxy = await start(targets=[{"url": f"http://127.0.0.1:{free_port()}"}])
    response = await proxy.post("/generate", {"inputs": "Hi"})
    assert response.status == 502
    assert b"cannot reach the model server: Connection refused" in response.body
    assert await proxy.metric("upstream_retries_total") == 2


async def test_a_connection_is_reused_and_then_let_go(proxy, server):
    ports = set()

    async def note(request):
        ports.add(request.transport.get_extra_info("peername"))

    server.takeover = note
    for stream in (False, True) * 3:
        await proxy.chat(stream=stream)
    assert len(ports) == 1
    await until(lambda: not server.connections)


async def test_a_connection_that_llama_server_streamed_on_is_not_reused(proxy, server):
    ports = set()

    async def stream(request):
        ports.add(request.transport.get_extra_info("peername"))
        headers = {"Server": "llama.cpp", "Content-Type": "text/event-stream"}
        return web.Response(body=DONE, headers=headers)

    server.takeover = stream
    for _ in range(2):
        await proxy.chat(stream=True)
    assert len(ports) == 2


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl")
async def test_https_is_verified(start, tmp_path, monkeypatch):
    async def answer(reader, writer):
        await reader.readuntil(b"}]}")
        writer.write(OK + b"Content-Length: 2\r\nConnection: close\r\n\r\n{}")
        writer.close()

    pem = tmp_path / "both.pem"
    command = "openssl req -x509 -newkey ed25519 -nodes -subj /CN=test"
    files = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", pem, "-out", pem]
    subprocess.run([*command.split(), *files], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(pem)
    async with await asyncio.start_server(answer, "127.0.0.1", 0, ssl=tls) as secure:
        url = f"https://127.0.0.1:{secure.sockets[0].getsockname()[1]}"
        targets = [{"kind": "openai", "url": url, "model": "m"}]
        assert b"CERTIFICATE_VERIFY_FAILED" in (await (await start(targets=targets)).chat()).body
        monkeypatch.setenv("SSL_CERT_FILE", str(pem))
        async with proxy_process(tmp_path, targets, guard="off") as trusting:
            assert (await trusting.chat()).body == b"{}"
