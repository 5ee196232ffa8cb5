"""$HTTPS_PROXY, $HTTP_PROXY and $NO_PROXY. Loopback is always direct.

aiohttp's `trust_env` would proxy loopback too, and send logins from ~/.netrc. Give the result to
a request as `proxy=`, and give keys to the request, not the session: aiohttp shows a session's
own headers to the proxy.
"""

import os
from contextlib import suppress
from ipaddress import ip_address, ip_network
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

from beliefguard.errors import ConfigError


def proxy_for(url: str) -> str | None:
    """The proxy to reach a URL through, or None. It may hold a password, so never show it."""
    parts, proxies = urlsplit(url), getproxies()
    proxy = proxies.get(parts.scheme)
    if not proxy or _is_direct(parts.hostname or "", proxies.get("no", "")):
        return None
    if proxy_bypass(parts.netloc):
        return None
    proxy = proxy if "://" in proxy else f"http://{proxy}"
    with suppress(ValueError):
        given = urlsplit(proxy)
        if given.scheme in ("http", "https") and given.hostname and given.port != 0:
            return proxy
    raise ConfigError(
        f"${parts.scheme.upper()}_PROXY must be a URL such as http://proxy:3128; "
        f"mend it, or add {parts.hostname} to $NO_PROXY"
    )


def exempt_if_direct(url: str) -> None:
    """Make a library that reads the variables by itself agree with `proxy_for` on this URL."""
    parts, proxies = urlsplit(url), getproxies()
    exempt = proxies.get("no", "")
    if parts.scheme not in proxies or exempt == "*" or proxy_for(url):
        return
    if (host := parts.hostname) not in exempt.split(","):
        os.environ["no_proxy"] = os.environ["NO_PROXY"] = ",".join(filter(None, (exempt, host)))


def _is_direct(host: str, no_proxy: str) -> bool:
    """Loopback, or in a range such as 10.0.0.0/8, which urllib does not read."""
    try:
        address = ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
    for entry in no_proxy.split(","):
        with suppress(ValueError):
            if address in ip_network(entry.strip(), strict=False):
                return True
    return address.is_loopback or address.is_unspecified
