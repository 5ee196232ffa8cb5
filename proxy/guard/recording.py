"""A reply kept for the judge. It stays as bytes, unread, unless it is drawn or grows large."""

from beliefguard.judges.protocol import Verdict
from proxy.errors import UpstreamError
from proxy.framing import Framing
from proxy.guard.exchange import ClientExchange
from proxy.guard.transcript import Transcript

MAX_UNREAD_BYTES = 256 << 10
MAX_CHARACTERS = 1_000_000


class Recording:
    __slots__ = ("_framing", "_size", "_transcript", "_unread", "_unusable", "exchange", "weight")

    def __init__(self, exchange: ClientExchange, framing: Framing, weight: float) -> None:
        self.exchange, self._framing, self.weight = exchange, framing, weight
        self._transcript: Transcript | None = None
        self._unread: list[bytes] = []
        self._size = 0
        self._unusable: Verdict | None = None

    def add(self, data: bytes) -> None:
        if self._unusable is None:
            self._unread.append(data)
            self._size += len(data)
            if self._size > MAX_UNREAD_BYTES:
                self._read()

    def texts(self) -> list[str] | Verdict:
        """What to score, which is all but its thinking, or why there is nothing."""
        transcript = self._read()
        if verdict := self._unusable or transcript.unrated():
            return verdict
        return [prose for passage in transcript.passages if (prose := passage.prose.strip())]

    def answers(self) -> list[str]:
        return [passage.answer for passage in self._read().passages if passage.answer]

    def count(self, verdict: Verdict) -> None:
        self.exchange.metrics.count(verdict)

    def _read(self) -> Transcript:
        transcript = self._transcript = self._transcript or Transcript(self.exchange.dialect)
        data, self._unread, self._size = b"".join(self._unread), [], 0
        try:
            for payload in filter(None, map(self._framing.data, self._framing.split(data))):
                transcript.add(payload)
        except UpstreamError:
            self._unusable = Verdict.FAILED
        if transcript.length > MAX_CHARACTERS:
            self._unusable, self._transcript = Verdict.UNSCORED, None
        return transcript
