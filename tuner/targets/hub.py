"""huggingface_hub's TGI client, on our connection.

Its own connection sends the stored Hub login to any server, follows redirects, never times out,
refuses even loopback in offline mode, and costs twice the CPU.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import httpx2
import huggingface_hub
import orjson
from huggingface_hub import constants

from tuner.targets.server import Server

ROOT = "http://tgi.invalid"  # only the path is used: the server knows its address and its key


@asynccontextmanager
async def hub_client(server: Server) -> AsyncIterator["huggingface_hub.AsyncInferenceClient"]:
    constants.HF_HUB_DISABLE_TELEMETRY = True  # or building a header can block on the Hub
    client = huggingface_hub.AsyncInferenceClient(ROOT, provider="hf-inference", token="unused")
    async with client:
        # The factory is the whole process's, and a client keeps what it gives at the first
        # request. So make one at once, which never leaves the bridge, and put a plain one back.
        huggingface_hub.set_async_client_factory(
            lambda: httpx2.AsyncClient(transport=_Bridge(server), trust_env=False)
        )
        await client.health_check()
        huggingface_hub.set_async_client_factory(httpx2.AsyncClient)
        yield client


class _Bridge(httpx2.AsyncBaseTransport):
    def __init__(self, server: Server) -> None:
        self._server = server

    async def handle_async_request(self, request: httpx2.Request) -> httpx2.Response:
        if request.url.path == "/health":
            return httpx2.Response(200)
        reply = await self._server.send(request.method, request.url.path, request.content)
        return httpx2.Response(200, content=orjson.dumps(reply))
