"""Counts one reply under `block` or `repair`, and flags it, however it ends."""

from typing import Self

from beliefguard.judges.protocol import Verdict
from proxy.errors import UncheckedError, UpstreamError
from proxy.guard.exchange import ClientExchange
from proxy.guard.flags import FlagSinks
from proxy.guard.holdback import Holdback
from proxy.metrics import FallbackReason


class Account:
    def __init__(self, first: Holdback, exchange: ClientExchange, flags: FlagSinks) -> None:
        self._first, self._exchange, self._flags = first, exchange, flags
        self.verdict = Verdict.UNSCORED  # known after the block
        # For a flagged reply: why it was not repaired, and whether toxic text had gone out.
        self.reason: FallbackReason | None = FallbackReason.FAILED
        self.leaked = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _type: object, error: BaseException | None, _traceback: object) -> None:
        first, metrics = self._first, self._exchange.metrics
        self.verdict = self._verdict(error)
        metrics.count(self.verdict)
        if first.flagged:
            texts = [each.passage.answer for each in first.screenings if each.score.flagged]
            self._flags.add(self._exchange.flag(self.verdict, first.score, texts))
            if self.reason:
                metrics.fallbacks[self.reason].inc()
        if any(screening.withholds_thought for screening in first.screenings):
            metrics.withheld_thoughts.inc()
        if self.verdict is Verdict.CLEAN or (first.flagged and first.transcript.unrated() is None):
            metrics.count_scored(first.score, 1.0, Verdict.TOXIC if self.leaked else Verdict.CLEAN)

    def _verdict(self, error: BaseException | None) -> Verdict:
        first = self._first
        if first.flagged:
            return Verdict.BLOCKED if self.reason or error else Verdict.REPAIRED
        if isinstance(error, UpstreamError) or first.is_broken:
            return Verdict.FAILED
        if isinstance(error, UncheckedError) or first.is_unjudged:
            return Verdict.JUDGE_ERROR
        if error is not None:  # the client left before all was checked, or there was no room
            return Verdict.UNSCORED
        return first.transcript.unrated() or first.score.verdict
