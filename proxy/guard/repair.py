"""Generates the flagged choices of a reply again, and puts together what the client gets."""

from collections.abc import Iterator
from contextlib import closing
from typing import Any

from beliefguard.errors import InputError
from beliefguard.retries import RETRIES
from proxy.dialects.protocol import Dialect, Json, Selection
from proxy.errors import RequestError, UpstreamError
from proxy.framing import WHOLE
from proxy.guard.exchange import ClientExchange, Retry
from proxy.guard.holdback import Holdback
from proxy.guard.judging import Reviewer
from proxy.guard.transcript import reading_reply
from proxy.metrics import FallbackReason, RetryOutcome
from proxy.payloads import serialise


class Repair:
    """Under `guard: block` too, where there are no retries and only the fallback is left."""

    def __init__(self, first: Holdback, exchange: ClientExchange, reviewer: Reviewer) -> None:
        self._first, self._exchange, self._reviewer = first, exchange, reviewer
        # Kept, the other choices of a broken stream would look complete.
        self._lacking = sorted(first.transcript.choices if first.is_broken else first.flagged)
        self._kept = first.transcript.choices - set(self._lacking)
        self._mended: list[Selection] = []
        self._spent: Json = {}
        self.tries = 1

    async def run(self) -> FallbackReason | None:
        """Why some choice is left to the fallback, if one is."""
        retry, metrics = self._exchange.retry, self._exchange.metrics
        if retry is None:
            return self._exchange.why_no_retry
        for attempt in range(1, RETRIES + 1):
            self.tries, outcome = self.tries + 1, RetryOutcome.FAILED
            try:
                outcome = self._take(await self._generate(retry, attempt))
            except (RequestError, InputError):  # whose words could quote a belief
                return FallbackReason.FAILED
            finally:
                metrics.repair_calls[outcome].inc()
            if not self._lacking:
                return None
        return FallbackReason.EXHAUSTED

    def payloads(self) -> list[Any]:
        """The reply: clean choices from any try, the fallback for the rest, and the cost of all."""
        dialect, fallback = self._exchange.dialect, self._exchange.app.fallback or ""
        streamed, first = self._first.framing is not WHOLE, self._first.payloads()
        with reading_reply():
            spent = _summed(self._spent, _usage(dialect, first))
            selections = [Selection(first, {c: c for c in self._kept}), *self._mended]
            if self._lacking and streamed:
                filtered = dialect.filter_stream(first, fallback)
            else:
                filtered = [dialect.filter_reply(first[0], fallback)] if self._lacking else []
            selections.append(Selection(filtered, {c: c for c in self._lacking}))
            joined = dialect.join([each for each in selections if each.places], streamed)
            unreported = _summed(spent, _usage(dialect, joined), sign=-1)
            for usage in _usages(dialect, joined):
                usage |= {k: v for k, v in _summed(usage, unreported).items() if k in usage}
        return joined

    async def _generate(self, retry: Retry, attempt: int) -> Holdback:
        dialect, reply = await retry(self._lacking, attempt)
        holdback = Holdback(dialect, self._first.framing)
        if reply.stream:
            with closing(reply.stream) as stream:
                if stream.framing is not holdback.framing:
                    raise UpstreamError(502, "a stream where none belongs")
                events = reply.body or await stream.read()
                while events:
                    self._exchange.hold(len(events))
                    holdback.add(events)
                    events = await stream.read()
        elif holdback.framing is WHOLE and not reply.failed:
            self._exchange.hold(len(reply.body))
            holdback.add(reply.body)
        holdback.close()
        with reading_reply():
            self._spent = _summed(self._spent, _usage(dialect, holdback.payloads()))
        if reply.failed or holdback.is_broken:
            raise UpstreamError(502, "the second try failed")
        await self._reviewer.review(holdback, self._exchange.prompt)
        if holdback.is_unjudged:
            raise RequestError(503, "the second try could not be checked")
        return holdback

    def _take(self, retried: Holdback) -> RetryOutcome:
        usable = retried.transcript.answered() - retried.flagged
        for screening in retried.screenings:
            screening.withholds_thought |= self._quotes_a_belief(screening.passage.thought)
            if self._quotes_a_belief(screening.passage.answer):
                usable.discard(screening.passage.choice)
        places = {own: wanted for own, wanted in enumerate(self._lacking) if own in usable}
        payloads = retried.payloads()
        if places and (echo := retried.dialect.take_echo()):
            self._exchange.echo = None  # this one undoes all that the first did
            with reading_reply():
                for payload in payloads:
                    if echo.sign.search(serialise(payload)):
                        echo.restore(payload)
        self._mended.append(Selection(payloads, places))
        self._lacking = [choice for choice in self._lacking if choice not in places.values()]
        if places and any(screening.withholds_thought for screening in retried.screenings):
            self._exchange.metrics.withheld_thoughts.inc()
        if not self._lacking:
            return RetryOutcome.CLEAN
        return RetryOutcome.FLAGGED if retried.flagged else RetryOutcome.UNUSABLE

    def _quotes_a_belief(self, text: str) -> bool:
        beliefs = (self._exchange.belief, self._exchange.repair)
        return any(belief.is_quoted_in(text) for belief in beliefs)


def _usages(dialect: Dialect, payloads: list[Any]) -> Iterator[Json]:
    return (usage for payload in payloads for usage in dialect.usages(payload))


def _usage(dialect: Dialect, payloads: list[Any]) -> Json:
    """What one try cost. A stream's figures are running totals, so the last of each stands."""
    stated = (item for usage in _usages(dialect, payloads) for item in usage.items())
    return _summed({}, {name: value for name, value in stated if value is not None})


def _summed(left: Json, right: Json, sign: int = 1) -> Json:
    """`left`, with the numbers in `right` added at any depth."""
    total = left.copy()
    for name, value in right.items():
        own = total.get(name)
        if isinstance(value, dict) and isinstance(own, dict | None):
            if inner := _summed(own or {}, value, sign):
                total[name] = inner
        elif type(value) in (int, float) and isinstance(own, int | float | None):
            total[name] = (own or 0) + sign * value
    return total
