"""What the proxy needs of a model server, however it is reached."""

from dataclasses import dataclass
from typing import Protocol

from multidict import CIMultiDict

from proxy.dialects.protocol import Headers
from proxy.framing import Framing


class Stream(Protocol):
    framing: Framing

    async def read(self) -> bytes:
        """One or more whole events, or nothing at a proper end. Raises UpstreamError."""

    def close(self) -> None:
        """Let go of the stream. If it has not ended, this cancels the generation."""


@dataclass(slots=True)
class UpstreamReply:
    status: int
    headers: CIMultiDict[str]
    body: bytes = b""  # of a stream, the events read so far
    stream: Stream | None = None
    failed: bool = False  # the body is an error, whatever the status


class Upstream(Protocol):
    async def __call__(
        self, method: str, path: str, headers: Headers, body: bytes
    ) -> UpstreamReply:
        """Make one attempt. Raises UpstreamError."""

    async def close(self) -> None: ...
