"""The least that a proxy can do, with a choice of HTTP client: `forwarder.py CLIENT PORT UPSTREAM`.

Each client returns a function that posts a body and yields the reply's bytes as they come.
"""

import asyncio
import sys
from datetime import timedelta

import uvloop
from aiohttp import web

HEADERS = {"content-type": "application/json", "authorization": "Bearer sk-bench"}
READ_TIMEOUT = 600


def with_aiohttp(url):
    import aiohttp
    import yarl

    url, timeout = yarl.URL(url), aiohttp.ClientTimeout(sock_read=READ_TIMEOUT)
    session = aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar(), timeout=timeout)

    async def post(body):
        async with session.post(url, data=body, headers=HEADERS) as response:
            while chunk := await response.content.readany():
                yield chunk

    return post


def with_aiosonic(url):
    import aiosonic
    from aiosonic.pools import PoolConfig

    client = aiosonic.HTTPClient(aiosonic.TCPConnector({":default": PoolConfig(size=64)}))
    timeouts = aiosonic.Timeouts(sock_read=READ_TIMEOUT, request_timeout=None)

    async def post(body):
        response = await client.post(url, data=body, headers=HEADERS, timeouts=timeouts)
        if not response.chunked:
            yield await response.content()
            return
        async for chunk in response.read_chunks():
            yield chunk

    return post


def with_curl_cffi(url):
    import curl_cffi

    session = curl_cffi.AsyncSession(max_clients=64, timeout=READ_TIMEOUT, trust_env=False)

    async def post(body):
        async with session.stream("POST", url, data=body, headers=HEADERS) as response:
            async for chunk in response.aiter_content():
                yield chunk

    return post


def with_httpx2(url):
    import httpx2

    limits = httpx2.Limits(max_keepalive_connections=64)
    client = httpx2.AsyncClient(timeout=READ_TIMEOUT, limits=limits, trust_env=False)

    async def post(body):
        async with client.stream("POST", url, content=body, headers=HEADERS) as response:
            async for chunk in response.aiter_raw():
                yield chunk

    return post


def with_pyqwest(url):
    import pyqwest

    client = pyqwest.Client(pyqwest.HTTPTransport(read_timeout=READ_TIMEOUT))

    async def post(body):
        async with client.stream("POST", url, HEADERS, body) as response:
            async for chunk in response.content:
                yield bytes(chunk)

    return post


def with_pyreqwest(url):
    from pyreqwest.client import ClientBuilder

    client = ClientBuilder().no_proxy().read_timeout(timedelta(seconds=READ_TIMEOUT)).build()

    async def post(body):
        # With a larger buffer it waits for that many bytes, and a stream's first token with them.
        request = client.post(url).headers(HEADERS).body_bytes(body).streamed_read_buffer_limit(1)
        async with request.build_streamed() as response:
            while chunk := await response.body_reader.read_chunk():
                yield bytes(chunk)

    return post


CLIENTS = {name[5:]: start for name, start in globals().items() if name.startswith("with_")}


async def serve(client, port, upstream):
    post = CLIENTS[client](f"{upstream}/v1/chat/completions")

    async def forward(request):
        if request.method == "GET":
            return web.Response()
        body = await request.content.read()
        if b'"stream":true' not in body:
            return web.Response(body=b"".join([chunk async for chunk in post(body)]))
        response = web.StreamResponse()
        await response.prepare(request)
        async for chunk in post(body):
            await response.write(chunk)
        return response

    server = web.Server(forward, access_log=None)
    await asyncio.get_running_loop().create_server(server, "127.0.0.1", int(port))
    await asyncio.Event().wait()


if __name__ == "__main__":
    uvloop.run(serve(*sys.argv[1:]))
