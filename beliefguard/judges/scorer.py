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
    concurrency = 64  # batches at once for each worker; callers share a batch only if this is 1
    workers = 1
    cpu_seconds = 0.0  # spent on this machine so far
    restarts = 0  # workers started in place of one that died or was stuck

    @abstractmethod
    async def __call__(self, passages: list[str]) -> list[Score]:
        """One score for each passage, in order. Raises JudgeError."""

    def in_context(self, passage: str, prompt: str) -> str:
        """What to score for a passage of the reply to `prompt`."""
        return passage

    async def self_test(self, strict: bool) -> None:
        """Runs at start-up. If `strict`, raises JudgeError where scores could not be trusted."""
        return
