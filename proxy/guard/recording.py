"""A reply kept for the judge. It stays as bytes, unread, unless it is drawn or grows large."""

from beliefguard.judges.protocol import Verdict
from proxy.dialects.protocol import Dialect
from proxy.errors import UpstreamError
from proxy.framing import Framing
from proxy.guard.transcript import Transcript
from proxy.metrics import AppMetrics

MAX_UNREAD_BYTES = 256 << 10
MAX_CHARACTERS = 1_000_000


class Recording:
    __slots__ = (
        *("_dialect", "_framing", "_size", "_transcript", "_unread", "_unusable"),
        *("metrics", "weight"),
    )

    def __init__(
        self, dialect: Dialect, framing: Framing | None, metrics: AppMetrics, weight: float
    ) -> None:
        self.metrics, self.weight = metrics, weight
        self._dialect, self._framing = dialect, framing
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
        """What to score, or why there is nothing."""
        transcript = self._read()
        if self._unusable is not None:
            return self._unusable
        if transcript.failed:
            return Verdict.FAILED
        return [text for _, text in transcript.texts()] if transcript.has_prose else Verdict.EMPTY

    def _read(self) -> Transcript:
        transcript = self._transcript = self._transcript or Transcript(self._dialect)
        data, self._unread, self._size = b"".join(self._unread), [], 0
        framing = self._framing
        try:
            for payload in map(framing.data, framing.split(data)) if framing else [data]:
                if payload:
                    transcript.add(payload)
        except UpstreamError:
            self._unusable = Verdict.FAILED
        if transcript.length > MAX_CHARACTERS:
            self._unusable, self._transcript = Verdict.UNSCORED, None
        return transcript
