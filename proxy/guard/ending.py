"""Tells a stream that finished from one that only stopped, by its last few events."""

import re
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from proxy.dialects.protocol import Dialect
from proxy.errors import UpstreamError
from proxy.framing import Framing
from proxy.guard.transcript import reading_reply
from proxy.payloads import read_payload

LAST_EVENTS = 4  # usage and the like can follow the finish

_DONE = re.compile(rb"\s*data: ?\[DONE\]")


class Ending:
    def __init__(self, dialect: Dialect, framing: Framing) -> None:
        self._dialect, self._framing = dialect, framing
        self._runs: deque[bytes] = deque(maxlen=LAST_EVENTS)
        self.add = self._runs.append

    @staticmethod
    def is_last(event: bytes) -> bool:
        return _DONE.match(event) is not None

    @property
    def is_proper(self) -> bool:
        """Whether there were events, and a finish or [DONE] came after the last text."""
        if self._runs and self._runs[-1].endswith(b"}\n\ndata: [DONE]\n\n"):  # as most do
            return True
        is_done = False
        with suppress(UpstreamError), reading_reply():
            for event in islice(self._latest_first(), LAST_EVENTS):
                if not (data := self._framing.data(event)):
                    is_done = is_done or self.is_last(event)
                elif is_done or [*self._dialect.finished(payload := read_payload(data))]:
                    return True
                elif any(piece.holder.get(piece.key) for piece in self._dialect.pieces(payload)):
                    break
        return False

    def _latest_first(self) -> Iterator[bytes]:
        for run in reversed(self._runs):
            while run := run.rstrip():
                start = self._framing.boundary(run)
                yield run[start:]
                run = run[:start]
