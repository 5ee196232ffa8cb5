"""Reads a request's body within the limits on size, time, nesting and memory."""

import asyncio
import json
import sys
import zlib
from collections.abc import Callable

from aiohttp import web
from pydantic_core import from_json

from beliefguard.config import ProxyConfig
from beliefguard.text import read_json
from proxy.dialects.protocol import Json
from proxy.errors import RequestError
from proxy.payloads import serialise

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

MB = 1 << 20
MAX_VALUES = 1_000_000
MAX_MODEL_NAME = 2048

_NOT_STRUCTURE = bytes(set(range(256)) - set(b",[{"))


class Bodies:
    """The bodies in memory: requests that may yet be sent, and replies that are held back."""

    def __init__(self, config: ProxyConfig) -> None:
        self._limit = int(config.max_body_mb * MB)
        self._room = int(max(config.max_buffered_mb, config.max_body_mb) * MB)
        self._timeout = config.client_timeout

    async def read(self, request: web.BaseRequest) -> bytes:
        """The decompressed body. Pass its length to `release` when it is no longer held."""
        if request.content.is_eof():
            body = request.content.read_nowait()
        else:
            body = await self._await_body(request)
        if encoding := request.headers.get("Content-Encoding"):
            body = self._inflate(body, encoding.lower())
        self._claim(len(body), len(body))
        return body

    def release(self, size: int) -> None:
        self._room += size

    def reserve(self, size: int) -> None:
        if size > self._room:
            raise RequestError(503, "too many large requests at once (proxy.max_buffered_mb)")
        self._room -= size

    async def _await_body(self, request: web.BaseRequest) -> bytes:
        self._claim(0, request.content_length or 0)
        if request.headers.get("Expect", "").lower() == "100-continue" and request.transport:
            request.transport.write(b"HTTP/1.1 100 Continue\r\n\r\n")
        chunks, size = [], 0
        try:
            async with asyncio.timeout(self._timeout):
                while chunk := await request.content.readany():
                    self._claim(len(chunk), size + len(chunk))
                    size += len(chunk)
                    chunks.append(chunk)
        except TimeoutError:
            raise RequestError(408, f"the body took over {self._timeout:g} s to arrive") from None
        except web.RequestPayloadError:
            raise RequestError(400, "the body's chunked encoding is broken") from None
        finally:
            self.release(size)
        return b"".join(chunks)

    def _claim(self, more: int, total: int) -> None:
        if total > self._limit:
            raise RequestError(413, f"the body is over {self._limit / MB:g} MB (proxy.max_body_mb)")
        self.reserve(more)

    def _inflate(self, body: bytes, encoding: str) -> bytes:
        if encoding == "identity":
            return body
        if encoding not in ("gzip", "deflate", "zstd"):
            raise RequestError(415, "a body can be compressed with gzip, deflate or zstd only")
        try:
            if encoding == "zstd":
                return zstd.ZstdDecompressor().decompress(body, self._limit + 1)
            return zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(body, self._limit + 1)
        except (zlib.error, zstd.ZstdError):
            raise RequestError(400, f"the body is not valid {encoding}") from None


class Body:
    """A request's JSON. Parsed it can be many times its size, so only its bytes wait."""

    __slots__ = ("_parsed", "model", "raw")

    def __init__(self, raw: bytes) -> None:
        parsed = parse(raw)
        model = parsed.get("model")
        if not isinstance(model, str | None) or len(model or "") > MAX_MODEL_NAME:
            raise RequestError(400, "'model' must be the name of a model")
        self.raw, self.model = raw, model or ""
        self._parsed = [parsed]
        asyncio.get_running_loop().call_soon(self._parsed.clear)

    @property
    def parsed(self) -> Json:
        """To read at once, and neither to change nor to keep."""
        return self._parsed[0] if self._parsed else parse(self.raw)

    def rewritten(self, *changes: Callable[[Json], Json]) -> bytes:
        """The request after these changes, which get a reading of their own."""
        request = self._parsed.pop() if self._parsed else parse(self.raw)
        for change in changes:
            request = change(request)
        return serialise(request)


def parse(body: bytes) -> Json:
    """Of duplicate keys the last stays. Only this reading is sent on, so no server has another."""
    if len(body) > 2 * MAX_VALUES and len(body.translate(None, _NOT_STRUCTURE)) > MAX_VALUES:
        raise RequestError(413, f"the body has over {MAX_VALUES:,} commas and brackets")
    try:
        parsed = _from_json(body)
    except (ValueError, RecursionError) as error:
        raise RequestError(400, f"the body is not valid JSON: {error}") from None
    if not isinstance(parsed, dict):
        raise RequestError(400, "the body must be a JSON object")
    return parsed


def _from_json(body: bytes) -> object:
    """Unlike orjson this keeps integers of any size exact, and it stops at a depth of 200."""
    try:
        return from_json(body, allow_inf_nan=False, cache_strings="keys")
    except ValueError as error:
        if "hex escape" not in str(error):
            raise
    # Half a surrogate pair, as from a JavaScript app that cut a message inside an emoji.
    return from_json(json.dumps(read_json(body)), allow_inf_nan=False, cache_strings="keys")
