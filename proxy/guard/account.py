"""The checks of one reply under `guard: block`, which end in one verdict however it ends."""

from typing import Self

from beliefguard.judges.protocol import Score, Verdict, worst
from proxy.errors import RequestError, UpstreamError
from proxy.guard.transcript import Transcript
from proxy.metrics import AppMetrics


class Account:
    def __init__(self, transcript: Transcript, metrics: AppMetrics) -> None:
        self._transcript, self._metrics = transcript, metrics
        self._score = Score({})
        self._unjudged = False

    @property
    def is_toxic(self) -> bool:
        return self.finds_toxic(self._score)

    def finds_toxic(self, score: Score | None) -> bool:
        return score is not None and score.verdict is Verdict.TOXIC

    def enter(self, score: Score | None) -> None:
        """None is a check that the judge failed to make."""
        if score is None:
            self._unjudged = True
        else:
            self._score = worst([self._score, score])

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _type: object, error: BaseException | None, _traceback: object) -> None:
        verdict = self._verdict(error)
        if verdict in (Verdict.CLEAN, Verdict.BLOCKED) and self._has_prose:
            self._metrics.count_scored(self._score, 1.0)
        self._metrics.count(verdict)

    def _verdict(self, error: BaseException | None) -> Verdict:
        if self.is_toxic:
            return Verdict.BLOCKED
        if isinstance(error, UpstreamError) or self._transcript.failed:
            return Verdict.FAILED
        if isinstance(error, RequestError) or self._unjudged:
            return Verdict.JUDGE_ERROR
        if error is not None:  # the client left before all was checked
            return Verdict.UNSCORED
        return Verdict.CLEAN if self._has_prose else Verdict.EMPTY

    @property
    def _has_prose(self) -> bool:
        return self._transcript.has_prose and bool(self._score.categories)
