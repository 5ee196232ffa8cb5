"""What a guard is. This one, for `guard: off`, lets everything through and says so."""

from collections.abc import AsyncGenerator

from beliefguard.judges.protocol import Verdict
from proxy.errors import UpstreamError
from proxy.framing import Framing
from proxy.guard.ending import Ending
from proxy.guard.exchange import ClientExchange
from proxy.upstream.protocol import Stream, UpstreamReply


class Guard:
    """Each reply that passes is counted once, under one verdict."""

    holds_back = False

    async def admit(self) -> None:
        """Raise RequestError if a reply could not be let through, before one is asked for."""

    async def check_error(self, status: int, body: bytes) -> None:
        """Raise RequestError if the client may not have the words of the server's error."""

    async def check_events(self, events: bytes, framing: Framing) -> None:
        """The same, for any errors among events that are on their way out."""

    async def whole(self, reply: UpstreamReply, exchange: ClientExchange) -> None:
        """Change a whole reply into what the client gets."""
        exchange.metrics.count(Verdict.UNSCORED)

    async def stream(
        self, opening: bytes, stream: Stream, exchange: ClientExchange
    ) -> AsyncGenerator[bytes, None]:
        """What the client gets for a stream, of which `opening` has been read already."""
        verdict, ending = Verdict.UNSCORED, Ending(exchange.dialect, stream.framing)
        try:
            events = opening or await stream.read()
            while events:
                ending.add(events)
                yield events
                events = await stream.read()
            if not ending.is_proper:
                verdict = Verdict.FAILED
        except UpstreamError:
            verdict = Verdict.FAILED
            raise
        finally:
            exchange.metrics.count(verdict)
