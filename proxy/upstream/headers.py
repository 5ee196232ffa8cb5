"""Which headers cross the proxy, and whose key goes to the server."""

from collections.abc import Iterable

from multidict import CIMultiDict, CIMultiDictProxy

from beliefguard.config import TargetConfig, read_key
from proxy.dialects.protocol import Headers

# These describe one connection, or a body that is framed anew.
_OWN = (
    *("connection", "keep-alive", "proxy-authenticate", "proxy-authorization", "proxy-connection"),
    *("te", "trailer", "transfer-encoding", "upgrade", "content-length", "content-encoding"),
)
_NOT_SENT = (*_OWN, "host", "expect", "accept-encoding", "content-type", "cookie", "http2-settings")
_NOT_RETURNED = frozenset((*_OWN, "set-cookie", "alt-svc", "x-belief-id"))
_KEYS = ("authorization", "x-api-key", "api-key")


class RequestHeaders:
    def __init__(self, target: TargetConfig, keys_are_ours: bool) -> None:
        """With `keys_are_ours`, a client's key is one for this proxy, and stops here."""
        self._key = (read_key(target.api_key_env) or "").encode()
        dropped: tuple[str, ...] = (*_NOT_SENT, *_KEYS) if self._key or keys_are_ours else _NOT_SENT
        if keys_are_ours:  # the proxy has let the page in, where the server might not
            dropped = (*dropped, "origin")
        self._dropped = frozenset(name.encode() for name in dropped)
        self._added: Headers = [(b"accept-encoding", b"identity")]
        for name, value in target.server.key_header(self._key.decode(), target.kind).items():
            self._added.append((name.encode(), value.encode()))
        self._is_azure = bool(target.server.query)

    def __call__(self, sent: Iterable[tuple[bytes, bytes]]) -> Headers:
        dropped = self._dropped
        kept = [(lower, value) for name, value in sent if (lower := name.lower()) not in dropped]
        # Azure's client sends its key in a header that only Azure reads.
        named = dict(kept)
        if b"api-key" in named and b"authorization" not in named and not self._is_azure:
            kept.append((b"authorization", b"Bearer " + named[b"api-key"]))
        return kept + self._added

    def redact(self, error: bytes) -> bytes:
        """Some servers quote the key that they turn down."""
        return error.replace(self._key, b"[key]") if self._key else error


def reply_headers(sent: CIMultiDictProxy[str]) -> CIMultiDict[str]:
    return CIMultiDict([pair for pair in sent.items() if pair[0].lower() not in _NOT_RETURNED])
