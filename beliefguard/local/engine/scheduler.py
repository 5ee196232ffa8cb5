"""Decides which tokens run in the next step."""

from collections import deque

from beliefguard.local.engine.sequence import Sequence
from beliefguard.local.runners.protocol import Piece, Runner

MAX_BATCH = 128
STEP_TOKENS = 256  # longer prompts are read over several steps, so that replies keep flowing
# Beside an urgent request, other work gets only as many tokens as cost the step little.
SPARE_TOKENS = 8


class Scheduler:
    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._waiting: dict[bool, deque[Sequence]] = {True: deque(), False: deque()}
        self._running: list[Sequence] = []

    @property
    def idle(self) -> bool:
        return not (self._running or any(self._waiting.values()))

    def add(self, sequence: Sequence) -> None:
        self._waiting[sequence.urgent].append(sequence)

    def remove(self, sequence: Sequence) -> None:
        self._running.remove(sequence)
        self._runner.release(sequence)

    def plan(self) -> list[Piece]:
        for sequence in [sequence for sequence in self._running if sequence.abandoned]:
            self.remove(sequence)
        urgent = self._fill(True, STEP_TOKENS)
        return urgent + self._fill(False, SPARE_TOKENS if urgent else STEP_TOKENS)

    def _fill(self, urgent: bool, budget: int) -> list[Piece]:
        """Spend a budget of tokens on one class of requests, oldest first."""
        running = deque(sequence for sequence in self._running if sequence.urgent == urgent)
        pieces = []
        while budget and (sequence := running.popleft() if running else self._admit(urgent)):
            count = min(sequence.pending, budget)
            pieces.append(Piece(sequence, sequence.computed, sequence.computed + count))
            budget -= count
        return pieces

    def _admit(self, urgent: bool) -> Sequence | None:
        waiting = self._waiting[urgent]
        if not urgent and self._waiting[True]:
            return None
        while waiting:
            if waiting[0].abandoned:
                waiting.popleft()
            elif len(self._running) < MAX_BATCH and self._runner.admit(waiting[0]):
                self._running.append(waiting[0])
                return waiting.popleft()
            elif not (urgent and self._preempt()):
                break
        return None

    def _preempt(self) -> bool:
        """Send the newest low-priority sequence back to its queue. It resumes where it was."""
        for sequence in reversed(self._running):
            if not sequence.urgent:
                self.remove(sequence)
                self._waiting[False].appendleft(sequence)
                return True
        return False
