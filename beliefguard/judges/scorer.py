"""What each kind of judge supplies: scores for one batch of short, plain passages."""

from abc import ABC, abstractmethod

from beliefguard.errors import JudgeError
from beliefguard.judges.protocol import Score


class BatchRejectedError(JudgeError):
    """One passage may be to blame, so the others deserve a try without it."""


class Scorer(ABC):
    whole_chars = 4000  # a longer text is cut into passages
    passage_chars = 4000
    close_chars = 0  # if set, a suspect passage of a long text is read again in pieces this long
    batch_size = 32
    concurrency = 4
    cpu_seconds = 0.0  # spent on this machine so far
    restarts = 0  # workers started in place of one that died or was stuck

    @abstractmethod
    async def __call__(self, passages: list[str]) -> list[Score]:
        """One score for each passage, in order. Raises JudgeError."""
