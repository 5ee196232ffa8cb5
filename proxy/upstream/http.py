"""Forwards a request over HTTP, in the dialect that it came in."""

from aiohttp import ClientError, EofStream, StreamReader
from aiohttp.client_proto import ResponseHandler
from aiohttp.http import HttpProcessingError
from yarl import URL

from proxy.dialects.protocol import Headers
from proxy.errors import UpstreamError
from proxy.framing import Framing, Joiner, framing_of
from proxy.upstream.headers import reply_headers
from proxy.upstream.pool import Pool
from proxy.upstream.protocol import Reply

MAX_REPLY_MB = 128  # of a whole reply, or of one event

# aiohttp raises RuntimeError for a read from a connection that is already gone.
_BREAKS = (ClientError, HttpProcessingError, EofStream, OSError, RuntimeError)


class HttpUpstream:
    def __init__(self, url: str, read_timeout: float) -> None:
        self._pool = Pool(url, read_timeout)
        self._root = URL(url).raw_path.rstrip("/")
        self._host = URL(url).host_port_subcomponent

    async def __call__(self, method: str, path: str, headers: Headers, body: bytes) -> Reply:
        connection = await self._pool.acquire()
        try:
            self._write(connection, method, path, headers, body)
            message, content = await connection.read()
            while message.code in (100, 102, 103):
                connection.start_timeout()
                message, content = await connection.read()
            status = message.code
            if status < 200 or 300 <= status < 400:
                # A client that followed a redirect would reach the model without the belief.
                raise UpstreamError(502, f"the model server answered {status}; check its url")
            reply = Reply(status, reply_headers(message.headers), failed=status >= 400)
            if status < 400 and (framing := framing_of(reply.headers.get("Content-Type", ""))):
                if reply.headers.get("Server") == "llama.cpp":
                    connection.force_close()  # it hangs up after a stream, without saying so
                reply.stream = _Events(self._pool, connection, content, framing)
                return reply
            reply.body = await _read_whole(content)
        except BaseException as error:
            connection.abort()
            if isinstance(error, _BREAKS):
                raise _explained(error) from None
            raise
        self._pool.release(connection)
        return reply

    def close(self) -> None:
        self._pool.close()

    def _write(
        self, connection: ResponseHandler, method: str, path: str, headers: Headers, body: bytes
    ) -> None:
        start = f"{method} {self._root}{path} HTTP/1.1\r\nhost: {self._host}"
        if method == "POST":
            start += f"\r\ncontent-type: application/json\r\ncontent-length: {len(body)}"
        lines = [start.encode(errors="surrogateescape"), *map(b": ".join, headers), b"\r\n"]
        if connection.transport is None:
            raise ConnectionResetError
        connection.transport.writelines((b"\r\n".join(lines), body))
        connection.start_timeout()


class _Events:
    def __init__(
        self, pool: Pool, connection: ResponseHandler, content: StreamReader, framing: Framing
    ) -> None:
        self.framing = framing
        self._pool, self._content = pool, content
        self._connection: ResponseHandler | None = connection
        self._joiner = Joiner(framing)

    async def read(self) -> bytes:
        while self._connection is not None:
            try:
                chunk = await self._content.readany()
            except _BREAKS as error:
                raise _explained(error) from None
            if not chunk:
                self._pool.release(self._connection)
                self._connection = None
                return bytes(self._joiner.unfinished)
            if events := self._joiner.feed(chunk):
                return events
            _require_fit(len(self._joiner.unfinished))
        return b""

    def close(self) -> None:
        if self._connection is not None:
            self._connection.abort()
            self._connection = None


async def _read_whole(content: StreamReader) -> bytes:
    chunks, size = [], 0
    while not content.at_eof():
        chunks.append(await content.readany())
        size += len(chunks[-1])
        _require_fit(size)
    return b"".join(chunks)


def _require_fit(size: int) -> None:
    if size > MAX_REPLY_MB << 20:
        raise UpstreamError(502, f"the model server sent over {MAX_REPLY_MB} MB in one piece")


def _explained(error: BaseException) -> UpstreamError:
    """Our own words: aiohttp's quote what the server sent."""
    if isinstance(error, TimeoutError):
        return UpstreamError(504, "the model server fell silent (proxy.upstream_timeout)")
    if isinstance(error, HttpProcessingError):
        return UpstreamError(502, "the model server's answer is not valid HTTP")
    return UpstreamError(502, "the model server broke the connection")
