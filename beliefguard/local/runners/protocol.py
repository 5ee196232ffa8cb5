"""What the engine needs of a model."""

from typing import NamedTuple, Protocol

from beliefguard.local.engine.sampling import Row
from beliefguard.local.engine.sequence import Sequence


class Piece(NamedTuple):
    """The tokens of one sequence, from `start` up to `end`, that run in a step."""

    sequence: Sequence
    start: int
    end: int

    @property
    def tokens(self) -> list[int]:
        return self.sequence.tokens[self.start : self.end]


class Runner(Protocol):
    def admit(self, sequence: Sequence) -> bool:
        """Make room for a sequence, if there is any, and set how much of it is computed."""

    def release(self, sequence: Sequence) -> None: ...

    def run(self, pieces: list[Piece]) -> list[Row]:
        """The logits that follow each piece."""
