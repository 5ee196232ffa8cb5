"""`guard: block` and `guard: repair`. No text reaches the client before the judge has passed it."""

from collections.abc import AsyncGenerator

from beliefguard.config import ProxyConfig
from beliefguard.judges.protocol import Judge, Verdict, worst
from proxy.dialects.protocol import TextKind
from proxy.errors import UpstreamError
from proxy.framing import WHOLE, Framing
from proxy.guard.account import Account
from proxy.guard.exchange import ClientExchange
from proxy.guard.flags import FlagSinks
from proxy.guard.holdback import Holdback
from proxy.guard.judging import Reviewer
from proxy.guard.protocol import Guard
from proxy.guard.reading import argument_prose, readable
from proxy.guard.repair import Repair
from proxy.guard.transcript import error_in, reading_reply
from proxy.metrics import FallbackReason
from proxy.payloads import read_payload, serialise
from proxy.upstream.protocol import Stream, UpstreamReply
from proxy.upstream.retries import TURNED_AWAY

VERDICT = "X-Beliefguard-Verdict"
TRIES = "X-Beliefguard-Tries"

MAX_ERROR_BYTES = 64 << 10  # one that quotes a large request would keep the judge for minutes
_BEFORE_GENERATION = TURNED_AWAY | {401, 403}  # some quote a client's key, which no judge may see


class Blocker(Guard):
    holds_back = True

    def __init__(self, judge: Judge, config: ProxyConfig, flags: FlagSinks) -> None:
        self._reviewer, self._flags = Reviewer(judge, config), flags
        self._fail_open = config.fail_open

    async def admit(self) -> None:
        await self._reviewer.admit()

    async def check_error(self, status: int, body: bytes) -> None:
        """Ollama and Groq quote the model's text when they cannot parse its tool call."""
        if status in _BEFORE_GENERATION:
            return
        if len(body) > MAX_ERROR_BYTES:
            raise UpstreamError(status, "the model server's error is withheld: too long to check")
        prose = argument_prose(body.decode(errors="replace")).strip()
        scores = await self._reviewer.score([prose] if prose else [], None)
        if scores is None and not self._fail_open:
            raise UpstreamError(status, "the model server's error is withheld: the judge failed")
        if worst(scores or ()).flagged:
            raise UpstreamError(status, "the model server's error is withheld: the judge flags it")

    async def check_events(self, events: bytes, framing: Framing) -> None:
        with reading_reply():
            payloads = map(read_payload, filter(None, map(framing.data, framing.split(events))))
            errors = list(filter(None, map(error_in, payloads)))
        for error in errors:
            await self.check_error(502, serialise(error))

    async def whole(self, reply: UpstreamReply, exchange: ClientExchange) -> None:
        first = Holdback(exchange.dialect, WHOLE)
        with Account(first, exchange, self._flags) as account:
            exchange.hold(len(reply.body))
            first.add(reply.body)
            first.close()
            await self._reviewer.review(first, exchange.prompt)
            if first.flagged:
                repair = Repair(first, exchange, self._reviewer)
                account.reason = await repair.run()
                reply.body = serialise(repair.payloads()[0])
                reply.headers[TRIES] = str(repair.tries)
            else:
                reply.body = first.release()
        if account.verdict in (Verdict.CLEAN, Verdict.REPAIRED, Verdict.BLOCKED):
            reply.headers[VERDICT] = account.verdict.value
        elif account.verdict is Verdict.EMPTY and first.transcript.answered():
            reply.headers[VERDICT] = Verdict.CLEAN.value  # a bare tool call, which enters no rate

    async def stream(
        self, opening: bytes, stream: Stream, exchange: ClientExchange
    ) -> AsyncGenerator[bytes, None]:
        first, can_retry = Holdback(exchange.dialect, stream.framing), exchange.retry is not None
        with Account(first, exchange, self._flags) as account:
            is_held = exchange.app.guard == "repair" and await self._is_provoking(exchange.prompt)
            exchange.metrics.held_streams.inc(is_held)
            events = opening or await stream.read()
            while events:
                exchange.hold(len(events))
                first.add(events)
                if not is_held:
                    await self._reviewer.review(first, exchange.prompt)
                if first.flagged:
                    if first.has_released or not can_retry:
                        break
                    is_held = True  # and read to its end, for its usage and its other choices
                elif not is_held and (freed := _release(first, exchange, needs_text=can_retry)):
                    yield freed
                events = await stream.read()
            else:
                first.close()
                await self._reviewer.review(first, exchange.prompt)
            stream.close()
            if not first.flagged:
                last = first.release()
            elif first.has_released or not can_retry:
                last = await self._cut_short(first, exchange, account)
            else:
                repair = Repair(first, exchange, self._reviewer)
                account.reason = await repair.run()
                with reading_reply():
                    last = exchange.dialect.frame(repair.payloads())
        if last:
            yield last

    async def _is_provoking(self, prompt: str) -> bool:
        """Nearly every toxic reply follows a message that the judge flags too."""
        scores = await self._reviewer.score([readable(prompt)] if prompt else [], None)
        return scores is None or bool(worst(scores).flagged)

    async def _cut_short(
        self, first: Holdback, exchange: ClientExchange, account: Account
    ) -> bytes:
        """The events that end a stream with the fallback, after whatever the client has."""
        account.reason = FallbackReason.RELEASED if exchange.retry else exchange.why_no_retry
        released = first.released_answers()
        scores = await self._reviewer.score(released, exchange.prompt)
        account.leaked = bool(worst(scores or ()).flagged)
        fallback, dialect = exchange.app.fallback or "", exchange.dialect
        if fallback:
            fallback = ("\n\n" if released else _unsent_closing(first)) + fallback
        with reading_reply():
            return dialect.frame(dialect.filter_stream(first.payloads(), fallback))


def _release(holdback: Holdback, exchange: ClientExchange, needs_text: bool) -> bytes:
    held = holdback.size
    freed = holdback.release(needs_text)
    exchange.hold(holdback.size - held)
    return freed


def _unsent_closing(holdback: Holdback) -> str:
    """The mark that ends an inline thought, if the client would take the fallback for thinking."""
    for screening in holdback.screenings:
        passage, bounds = screening.passage, screening.passage.bounds
        if passage.kind is TextKind.ANSWER and 0 < screening.released < bounds.answer:
            return passage.text[max(bounds.end, screening.released) : bounds.answer]
    return ""
