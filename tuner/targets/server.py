"""JSON over HTTP with one configured server, and no other."""

import os
from typing import Any, Self

import aiohttp
import orjson

from beliefguard.remote.proxies import proxy_for
from beliefguard.remote.status import StatusError
from beliefguard.remote.url import ServerUrl
from beliefguard.text import read_json
from tuner.targets.failures import BadReplyError, NoReplyError

CONNECT_TIMEOUT = 10.0
MAX_REPLY_BYTES = 16 << 20


class Server:
    def __init__(self, url: ServerUrl, headers: dict[str, str], timeout: float) -> None:
        self._url = url
        self._headers = {"Content-Type": "application/json", **headers}
        self._proxy = proxy_for(url.root)
        self._session = aiohttp.ClientSession(
            timeout=aiohttp.ClientTimeout(total=timeout, connect=CONNECT_TIMEOUT),
            connector=aiohttp.TCPConnector(limit=0),  # callers bound their own concurrency
            cookie_jar=aiohttp.DummyCookieJar(),
        )

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._session.close()

    async def post(self, path: str, body: dict[str, Any]) -> Any:
        return await self.send("POST", path, orjson.dumps(body))

    async def look_up(self, path: str, body: dict[str, Any] | None = None) -> Any:
        """Ask a route that a working server may lack, and get an empty object if it does."""
        try:
            return await (self.post(path, body) if body else self.send("GET", path))
        except BadReplyError:
            return {}
        except StatusError as error:
            if error.may_pass or error.denies_key:
                raise
            return {}

    async def send(self, method: str, path: str, body: bytes | None = None) -> Any:
        try:
            # A redirect would carry the probe, and perhaps the key, to a server nobody named.
            async with self._session.request(
                method,
                self._url.join(path),
                data=body,
                headers=self._headers,
                proxy=self._proxy,
                allow_redirects=False,
            ) as response:
                content = await _read(response)
        except TimeoutError:
            raise NoReplyError("did not answer in time") from None
        except aiohttp.ClientSSLError:
            advice = "failed the TLS handshake; check the url's scheme and the certificate"
            raise NoReplyError(advice, may_pass=False) from None
        except (aiohttp.ClientProxyConnectionError, aiohttp.ClientHttpProxyError) as error:
            fault = f"answered {error.status}" if hasattr(error, "status") else "is unreachable"
            advice = "check $HTTPS_PROXY and $HTTP_PROXY, or add the host to $NO_PROXY"
            raise NoReplyError(f"is behind a proxy that {fault}; {advice}") from None
        except aiohttp.ClientConnectorError as error:
            cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such host"
            raise NoReplyError(f"is unreachable ({cause}); check the url, and start it") from None
        except aiohttp.ClientError as error:
            # Only the name: the text of these errors can quote the request's headers.
            raise NoReplyError(f"broke off its reply ({type(error).__name__})") from None
        if response.status >= 300:
            raise StatusError(response.status, content, response.headers.get("Retry-After"))
        try:
            return read_json(content)
        except (ValueError, RecursionError):
            raise BadReplyError from None


async def _read(response: aiohttp.ClientResponse) -> bytes:
    content = bytearray()
    async for chunk in response.content.iter_any():
        content += chunk
        if len(content) > MAX_REPLY_BYTES:
            raise NoReplyError(f"sent a reply of over {MAX_REPLY_BYTES >> 20} MiB")
    return bytes(content)
