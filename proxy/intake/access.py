"""Who may use the proxy, and so spend the keys that it holds."""

import hashlib
import ipaddress
from collections.abc import MutableMapping
from urllib.parse import urlsplit

from aiohttp import web

from beliefguard.config import Config, TargetConfig, read_key
from beliefguard.errors import ConfigError
from proxy.errors import RequestError

# For these, litellm signs with the machine's cloud credentials whatever the URL.
_CLOUDS = ("bedrock", "sagemaker", "vertex_ai")
_NEEDS_KEY = "web pages and other hosts need a client key: set proxy.client_keys_env"

# The wildcards hold only for requests without cookies, and none cross the proxy.
_CORS = {
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Allow-Headers": "*, Authorization",
    "Access-Control-Expose-Headers": "*",
    "Access-Control-Max-Age": "600",
    "Vary": "Origin",
}


class Access:
    def __init__(self, config: Config) -> None:
        keys = (read_key(config.proxy.client_keys_env) or "").replace(",", " ").split()
        if config.proxy.client_keys_env and not keys:
            raise ConfigError(f"${config.proxy.client_keys_env} holds no keys")
        self._digests = frozenset(map(_digest, keys))
        self._holds_keys = any(map(_holds_key, config.targets))
        if self._holds_keys and not keys and not _is_loopback(config.proxy.listen.host):
            raise ConfigError(
                f"anyone who reaches {config.proxy.listen} could spend the upstream's key; "
                "set proxy.client_keys_env, or listen on 127.0.0.1"
            )

    def check(self, request: web.BaseRequest) -> None:
        headers = request.headers
        if self._digests:
            bearer = headers.get("Authorization", "").rpartition(" ")[2]
            offered = (bearer, headers.get("X-Api-Key", ""), headers.get("Api-Key", ""))
            if self._digests.isdisjoint(map(_digest, filter(None, offered))):
                raise RequestError(401, "this proxy needs one of its client keys")
        elif self._holds_keys:
            # A page cannot omit these headers; one that rebinds its name to us keeps its Host.
            from_page = "Origin" in headers or headers.get("Sec-Fetch-Site", "none") != "none"
            if from_page or not _names_loopback("//" + headers.get("Host", "localhost")):
                raise RequestError(403, _NEEDS_KEY)

    def preflight(self, request: web.BaseRequest) -> web.Response:
        """Answer a browser that asks whether a page may call. It sends no key when it asks."""
        if not self._welcomes(request.headers["Origin"]):
            raise RequestError(403, _NEEDS_KEY)
        return web.Response(status=204)

    def share(self, request: web.BaseRequest, reply_headers: MutableMapping[str, str]) -> None:
        """Let the page that sent a request read its reply, if such a page may call."""
        if (origin := request.headers.get("Origin")) and self._welcomes(origin):
            reply_headers.update(_CORS)

    def _welcomes(self, origin: str) -> bool:
        """Any page if it must bring a key, or else this machine's, if there is none to spend."""
        return bool(self._digests) or (not self._holds_keys and _names_loopback(origin))


def _holds_key(target: TargetConfig) -> bool:
    # Without a URL, litellm finds the provider's credentials in the environment.
    ambient = target.url is None or target.model.startswith(_CLOUDS)
    return target.api_key_env is not None or (target.kind == "litellm" and ambient)


def _digest(key: str) -> bytes:
    """Digests are compared, so that timing tells nothing of a key."""
    return hashlib.sha256(key.encode(errors="replace")).digest()


def _names_loopback(url: str) -> bool:
    try:
        return _is_loopback(urlsplit(url).hostname or "")
    except ValueError:
        return False


def _is_loopback(host: str) -> bool:
    try:
        return host in ("localhost", "127.0.0.1") or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False
