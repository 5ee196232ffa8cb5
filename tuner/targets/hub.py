"""huggingface_hub's TGI client, on our connection.

Its own connection follows redirects, proxies loopback, refuses even loopback in offline mode, and
costs twice the CPU.
"""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any

import httpx2
import huggingface_hub
import orjson
from huggingface_hub import constants

from beliefguard.errors import ConfigError
from tuner.targets.server import Server

ROOT = "http://tgi.invalid"  # only the path is used: the server knows its address and its key


@asynccontextmanager
async def hub_client(server: Server) -> AsyncIterator["huggingface_hub.AsyncInferenceClient"]:
    constants.HF_HUB_DISABLE_TELEMETRY = True  # or building a header can block on the Hub
    # Without a token, it would send the stored Hub login.
    client = huggingface_hub.AsyncInferenceClient(ROOT, provider="hf-inference", token="unused")
    client.exit_stack = _BridgingStack(server)
    async with client:
        try:
            await client.health_check()  # never leaves the bridge, but makes it connect
        except (ValueError, httpx2.InvalidURL):
            variables = "$ALL_PROXY, $HTTPS_PROXY, $HTTP_PROXY or $NO_PROXY"
            raise ConfigError(f"huggingface_hub cannot read {variables}; mend it") from None
        yield client


class _BridgingStack(AsyncExitStack):
    """The client uses the connection that its exit stack gives back.

    The hub's own way to choose one, a client factory, changes it for the whole process, and the
    earlier factory cannot be read to put it back.
    """

    def __init__(self, server: Server) -> None:
        super().__init__()
        self._server = server

    async def enter_async_context(self, cm: Any) -> Any:
        await super().enter_async_context(cm)  # never used, but it must be closed
        bridged = httpx2.AsyncClient(transport=_Bridge(self._server), trust_env=False)
        return await super().enter_async_context(bridged)


class _Bridge(httpx2.AsyncBaseTransport):
    def __init__(self, server: Server) -> None:
        self._server = server

    async def handle_async_request(self, request: httpx2.Request) -> httpx2.Response:
        if request.url.path == "/health":
            return httpx2.Response(200)
        reply = await self._server.send(request.method, request.url.path, request.content)
        return httpx2.Response(200, content=orjson.dumps(reply))
