"""Cuts a byte stream into events, as server-sent events or as lines of JSON, keeping every byte."""

from collections.abc import Iterator
from typing import Any, Protocol

from proxy.payloads import serialise


class Framing(Protocol):
    keep_alive: bytes  # which clients pass over, between events

    def boundary(self, data: bytes) -> int:
        """Where the last whole event ends, or 0. One byte of what came before is context enough."""

    def split(self, events: bytes) -> Iterator[bytes]:
        """Each event, with its ending."""

    def data(self, event: bytes) -> bytes:
        """An event's JSON, or nothing if it carries none."""

    def with_data(self, event: bytes, payload: Any) -> bytes:
        """The event, carrying another payload."""


class ServerSentEvents:
    keep_alive = b": keep-alive\n\n"

    def boundary(self, data: bytes) -> int:
        if data.endswith(b"\n\n"):
            return len(data)
        start = max(data.rfind(blank) for blank in (b"\n\n", b"\n\r", b"\r\r"))
        if start < 0:
            return 0
        return start + (3 if data[start + 1 : start + 3] == b"\r\n" else 2)

    def split(self, events: bytes) -> Iterator[bytes]:
        lines = []
        for line in events.splitlines(keepends=True):
            lines.append(line)
            if line[0] in b"\r\n":
                yield b"".join(lines)
                lines.clear()
        if lines:
            yield b"".join(lines)

    def data(self, event: bytes) -> bytes:
        lines = event.removeprefix(b"\xef\xbb\xbf").splitlines()
        if len(lines) == 2 and not lines[1] and lines[0].startswith(b"data: {"):  # as most are
            return lines[0][6:].rstrip()
        data = b"\n".join([line[5:] for line in lines if line.startswith(b"data:")]).strip()
        return b"" if data == b"[DONE]" else data

    def with_data(self, event: bytes, payload: Any) -> bytes:
        lines = event.removeprefix(b"\xef\xbb\xbf").splitlines()
        kept = [line for line in lines if line and not line.startswith(b"data:")]
        return b"\n".join([*kept, b"data: " + serialise(payload), b"\n"])


class JsonLines:
    keep_alive = b" "  # ahead of the next line's JSON, as clients fail on a blank line

    def boundary(self, data: bytes) -> int:
        return data.rfind(b"\n") + 1

    def split(self, events: bytes) -> Iterator[bytes]:
        *lines, rest = events.split(b"\n")
        yield from (line + b"\n" for line in lines)
        if rest:
            yield rest

    def data(self, event: bytes) -> bytes:
        return event.strip()

    def with_data(self, event: bytes, payload: Any) -> bytes:
        return serialise(payload) + b"\n"


class Unframed:
    """A whole reply, read as a stream of one event."""

    keep_alive = b""

    def boundary(self, data: bytes) -> int:
        return len(data)

    def split(self, events: bytes) -> Iterator[bytes]:
        yield events

    def data(self, event: bytes) -> bytes:
        return event

    def with_data(self, event: bytes, payload: Any) -> bytes:
        return serialise(payload)


WHOLE: Framing = Unframed()
SSE: Framing = ServerSentEvents()
NDJSON: Framing = JsonLines()


def framing_of(content_type: str) -> Framing | None:
    if content_type.startswith("text/event-stream"):
        return SSE
    return NDJSON if content_type.startswith("application/x-ndjson") else None


class Joiner:
    """Turns chunks cut anywhere into runs of whole events, in linear time."""

    def __init__(self, framing: Framing) -> None:
        self._framing = framing
        self.unfinished = bytearray()

    def feed(self, chunk: bytes) -> bytes:
        if not self.unfinished:
            end = self._framing.boundary(chunk)
            if end < len(chunk):
                self.unfinished += chunk[end:]
            return chunk[:end]
        end = self._framing.boundary(bytes(self.unfinished[-1:]) + chunk) - 1
        if end <= 0:
            self.unfinished += chunk
            return b""
        events = b"".join((self.unfinished, chunk[:end]))
        self.unfinished = bytearray(chunk[end:])
        return events
