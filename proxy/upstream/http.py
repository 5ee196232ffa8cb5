"""Forwards a request over HTTP, in the dialect that it came in."""

import asyncio
import ssl
from functools import lru_cache

import aiohttp
from aiohttp.http import HttpProcessingError
from yarl import URL

from beliefguard.remote.proxies import proxy_for
from beliefguard.remote.url import ServerUrl
from proxy.dialects.protocol import Headers
from proxy.errors import UnreachableError, UpstreamError, cause_of
from proxy.framing import Framing, Joiner, framing_of
from proxy.upstream.headers import reply_headers
from proxy.upstream.protocol import UpstreamReply

MAX_REPLY_MB = 128  # of a whole reply, or of one event
CONNECT_TIMEOUT = 5.0
# Under the 5 s after which model servers hang up: a request that crossed with that could not
# safely be sent again.
IDLE_TIMEOUT = 3.0
BUFFER_BYTES = 1 << 16

# aiohttp raises RuntimeError for a read from a connection that is already gone.
_BREAKS = (aiohttp.ClientError, HttpProcessingError, aiohttp.EofStream, OSError, RuntimeError)


class HttpUpstream:
    def __init__(self, server: ServerUrl, read_timeout: float) -> None:
        self._timeout = read_timeout
        self._url = lru_cache(256)(lambda path: URL(server.join(path), encoded=True))
        self._pooled = _session(server, read_timeout, reuse=True)
        self._unpooled = _session(server, read_timeout, reuse=False)
        self._session = self._pooled

    async def __call__(
        self, method: str, path: str, headers: Headers, body: bytes
    ) -> UpstreamReply:
        try:
            response = await self._request(method, path, headers, body)
        except _BREAKS as error:
            raise _explained(error) from None
        try:
            return await self._read(response)
        except BaseException as error:
            response.close()
            if isinstance(error, _BREAKS):
                raise _explained(error) from None
            raise

    async def close(self) -> None:
        await self._pooled.close()
        await self._unpooled.close()

    async def _request(
        self, method: str, path: str, headers: Headers, body: bytes
    ) -> aiohttp.ClientResponse:
        named = [(name.decode(), value.decode(errors="replace")) for name, value in headers]
        if body:
            named.append(("content-type", "application/json"))
        sending = self._session.request(
            method, self._url(path), headers=named, data=body or None, allow_redirects=False
        )
        if len(body) < BUFFER_BYTES:
            return await sending
        # The read timeout starts once the body is sent, and a hung server takes no large one.
        async with asyncio.timeout(self._timeout):
            return await sending

    async def _read(self, response: aiohttp.ClientResponse) -> UpstreamReply:
        status = response.status
        if status < 200 or 300 <= status < 400:
            # A client that followed a redirect would reach the model without the belief.
            raise UpstreamError(502, f"the model server answered {status}; check its url")
        reply = UpstreamReply(status, reply_headers(response.headers), failed=status >= 400)
        if status < 400 and (framing := framing_of(reply.headers.get("Content-Type", ""))):
            if reply.headers.get("Server") == "llama.cpp":
                self._session = self._unpooled  # it hangs up after a stream, without saying so
            reply.stream = _Events(response, framing)
            return reply
        chunks, size = [], 0
        while not response.content.at_eof():
            chunks.append(await response.content.readany())
            size += len(chunks[-1])
            _require_fit(size)
        reply.body = b"".join(chunks)
        return reply


class _Events:
    def __init__(self, response: aiohttp.ClientResponse, framing: Framing) -> None:
        self.framing = framing
        self._response, self._content = response, response.content
        self._joiner = Joiner(framing)
        self._is_open = True

    async def read(self) -> bytes:
        while self._is_open:
            try:
                chunk = await self._content.readany()
            except _BREAKS as error:
                raise _explained(error) from None
            if not chunk:
                self._is_open = False
                return bytes(self._joiner.unfinished)
            if events := self._joiner.feed(chunk):
                return events
            _require_fit(len(self._joiner.unfinished))
        return b""

    def close(self) -> None:
        self._is_open = False
        self._response.close()  # a connection whose reply has ended is back in the pool already


def _session(server: ServerUrl, read_timeout: float, reuse: bool) -> aiohttp.ClientSession:
    connector = aiohttp.TCPConnector(
        limit=0, force_close=not reuse, keepalive_timeout=IDLE_TIMEOUT if reuse else None
    )
    return aiohttp.ClientSession(
        connector=connector,
        proxy=proxy_for(server.root),
        timeout=aiohttp.ClientTimeout(connect=CONNECT_TIMEOUT, sock_read=read_timeout),
        cookie_jar=aiohttp.DummyCookieJar(),
        read_bufsize=BUFFER_BYTES,
    )


def _require_fit(size: int) -> None:
    if size > MAX_REPLY_MB << 20:
        raise UpstreamError(502, f"the model server sent over {MAX_REPLY_MB} MB in one piece")


def _explained(error: BaseException) -> UpstreamError:
    """Our own words: aiohttp's quote the server's address, or what it sent."""
    if cause := _why_unreachable(error):
        return UnreachableError(502, f"cannot reach the model server: {cause}")
    if isinstance(error, TimeoutError):
        return UpstreamError(504, "the model server fell silent (proxy.upstream_timeout)")
    if isinstance(error, HttpProcessingError | aiohttp.ClientResponseError):
        return UpstreamError(502, "the model server's answer is not valid HTTP")
    return UpstreamError(502, "the model server broke the connection")


def _why_unreachable(error: BaseException) -> str | None:
    if isinstance(error, aiohttp.ConnectionTimeoutError):
        return f"no connection within {CONNECT_TIMEOUT:g} s"
    if isinstance(error, aiohttp.ClientHttpProxyError):
        return f"the proxy in $HTTPS_PROXY answered {error.status}"
    if not isinstance(error, aiohttp.ClientConnectorError):
        return None
    if isinstance(error.__cause__, ssl.SSLError):
        return f"TLS failed ({error.__cause__.reason})"
    if isinstance(error, aiohttp.ClientProxyConnectionError):
        return f"its proxy, from $HTTPS_PROXY or $HTTP_PROXY, is down ({cause_of(error.os_error)})"
    return cause_of(error.os_error)
