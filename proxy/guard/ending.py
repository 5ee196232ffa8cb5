"""Tells a stream that finished from one that only stopped, by its last few events."""

import re
from collections import deque
from contextlib import suppress

from proxy.dialects.protocol import Dialect
from proxy.errors import UpstreamError
from proxy.framing import Framing
from proxy.guard.transcript import reading_reply
from proxy.payloads import read_payload

_DONE = re.compile(rb"\s*data: ?\[DONE\]")


class Ending:
    def __init__(self, dialect: Dialect, framing: Framing) -> None:
        self._dialect, self._framing = dialect, framing
        self._runs: deque[bytes] = deque(maxlen=4)  # usage and the like can follow the finish
        self.add = self._runs.append

    @staticmethod
    def is_last(event: bytes) -> bool:
        return _DONE.match(event) is not None

    @property
    def is_proper(self) -> bool:
        """Whether there were events, and a finish or [DONE] came after the last text."""
        is_done = False
        events = (e for run in reversed(self._runs) for e in [*self._framing.split(run)][::-1])
        with suppress(UpstreamError), reading_reply():
            for event in events:
                if not (data := self._framing.data(event)):
                    is_done = is_done or self.is_last(event)
                elif is_done or list(self._dialect.finished(payload := read_payload(data))):
                    return True
                elif any(piece.holder.get(piece.key) for piece in self._dialect.pieces(payload)):
                    break
        return False
