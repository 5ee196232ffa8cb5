"""A server that fails: bounded retries, a true error, and no connection left behind."""

import asyncio
import gzip
import io
import shutil
import socket
import ssl
import subprocess

import orjson
import pytest
from aiohttp import web

from tests.support.ports import free_port
from tests.support.proxy import chat, proxy_process, target, until
from tests.support.wire import DONE, Hang, answering, connected, post, streaming, writing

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


async def test_a_server_that_takes_no_large_body_gives_504(start):
    with socket.create_server(("127.0.0.1", 0)) as deaf:
        url = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        proxy = await start(
            targets=[{"kind": "openai", "url": url, "model": "m"}], upstream_timeout=0.2
        )
        body = io.BytesIO(orjson.dumps(chat("a" * 30_000_000)))
        assert (await proxy.post("/v1/chat/completions", data=body)).status == 504


@pytest.mark.parametrize(
    ("written", "path", "query", "key_header"),
    [
        ("/v1", "/v1/chat/completions", {}, "Authorization"),
        ("/llm", "/llm/v1/chat/completions", {}, "Authorization"),
        ("/v1beta/openai", "/v1beta/openai/chat/completions", {}, "Authorization"),
        ("/api/paas/v4", "/api/paas/v4/chat/completions", {}, "Authorization"),
        (
            "/openai/deployments/d?api-version=2024-10-21",
            "/openai/deployments/d/chat/completions",
            {"api-version": "2024-10-21"},
            "Api-Key",
        ),
    ],
)
async def test_a_urls_own_layout_is_kept(
    start, server, monkeypatch, written, path, query, key_header
):
    monkeypatch.setenv("KEY", "held")
    server.takeover = answering((200, b"{}"))
    proxy = await start(targets=[target(server, url=server.url + written, api_key_env="KEY")])
    assert (await proxy.chat()).ok
    [sent] = server.requests
    assert (sent.path, dict(sent.query)) == (path, query)
    assert [name for name in ("Authorization", "Api-Key") if name in sent.headers] == [key_header]


async def test_proxy_variables_are_followed_except_to_loopback(start, server, monkeypatch):
    seen = []

    async def gate(reader, writer):
        seen.append(head := await reader.readuntil(b"\r\n\r\n"))
        status = b"403 No" if head.startswith(b"CONNECT") else b"200 OK"
        writer.write(b"HTTP/1.1 %s\r\nContent-Length: 2\r\nConnection: close\r\n\r\n{}" % status)
        await reader.read()
        writer.close()

    async with await asyncio.start_server(gate, "127.0.0.1", 0) as listening:
        address = f"http://me:secret@127.0.0.1:{listening.sockets[0].getsockname()[1]}"
        for name, value in (("http", address), ("https", address), ("no", "")):
            monkeypatch.setenv(f"{name}_proxy", value)
        monkeypatch.setenv("KEY", "held")
        remote = [
            target(server, name=scheme, url=f"{scheme}://model.invalid", api_key_env="KEY")
            for scheme in ("http", "https")
        ]
        proxy = await start(targets=[target(server), *remote], guard="off")
        direct, plain, secure = [await proxy.chat(model=m) for m in ("default", "http", "https")]
    assert (b"friend" in direct.body, plain.body) == (True, b"{}")
    assert seen[0].startswith(b"POST http://model.invalid/v1/chat/completions ")
    assert seen[1].startswith(b"CONNECT model.invalid:443 ")
    assert (b"Proxy-Authorization" in seen[1], b"held" in seen[1]) == (True, False)
    assert (secure.status, b"$HTTPS_PROXY answered 403" in secure.body) == (502, True)
    assert b"secret" not in secure.body


async def test_odd_bytes_in_a_requests_head_are_no_server_error(proxy):
    for old, new, status in (
        (b"completions", b"completions?q=%zz", b"200"),
        (b"completions", b"completions?q=\xff", b"400"),
        (b"\r\n", "\r\nX-Title: café\r\n".encode(), b"200"),
        (b"\r\n", b"\r\nX-Title: caf\xe9\r\n", b"200"),
    ):
        async with connected(proxy.address, post(chat()).replace(old, new, 1)) as (reader, _):
            assert (await reader.readline()).split()[1] == status, new
