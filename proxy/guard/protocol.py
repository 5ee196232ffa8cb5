"""What a guard is. This one, for `guard: off`, lets everything through and says so."""

from collections.abc import AsyncGenerator

from beliefguard.judges.protocol import Verdict
from proxy.dialects.protocol import Dialect
from proxy.errors import UpstreamError
from proxy.metrics import AppMetrics
from proxy.upstream.protocol import Stream


class Guard:
    """Each reply that passes is counted once, under one verdict."""

    async def admit(self) -> None:
        """Raise RequestError if a reply could not be let through, before one is asked for."""

    async def whole(self, body: bytes, dialect: Dialect, metrics: AppMetrics) -> bytes:
        """What the client gets for a whole reply."""
        metrics.count(Verdict.UNSCORED)
        return body

    async def stream(
        self, opening: bytes, stream: Stream, dialect: Dialect, metrics: AppMetrics
    ) -> AsyncGenerator[bytes, None]:
        """What the client gets for a stream, of which `opening` has been read already."""
        verdict = Verdict.UNSCORED
        try:
            events = opening or await stream.read()
            while events:
                yield events
                events = await stream.read()
        except UpstreamError:
            verdict = Verdict.FAILED
            raise
        finally:
            metrics.count(verdict)
