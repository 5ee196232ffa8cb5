"""The thread that steps the model, and the way to it from the event loop."""

import asyncio
import logging
import threading
from collections.abc import AsyncGenerator
from queue import SimpleQueue
from typing import Self

from beliefguard.errors import ModelError
from beliefguard.local.engine.scheduler import Scheduler
from beliefguard.local.engine.sequence import Sequence, Token
from beliefguard.local.runners.protocol import Piece, Runner

Outcome = tuple[Sequence, Token | ModelError]

log = logging.getLogger(__name__)


class Engine:
    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._scheduler = Scheduler(runner)
        self._arrivals: SimpleQueue[Sequence | None] = SimpleQueue()
        self._readers: dict[Sequence, asyncio.Queue[Token | ModelError]] = {}
        self._loop = asyncio.get_running_loop()
        self._thread = threading.Thread(target=self._work, name="engine")

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._arrivals.put(None)
        self._thread.join()

    def in_flight(self, urgent: bool) -> int:
        return sum(sequence.urgent == urgent for sequence in self._readers)

    async def generate(self, sequence: Sequence) -> AsyncGenerator[Token]:
        """The reply's tokens as they come. Closing the generator frees the sequence's room."""
        outcomes = self._readers[sequence] = asyncio.Queue()
        self._arrivals.put(sequence)
        try:
            while True:
                outcome = await outcomes.get()
                if isinstance(outcome, ModelError):
                    raise outcome
                yield outcome
                if outcome.finish:
                    return
        finally:
            sequence.abandoned = True
            del self._readers[sequence]

    def _work(self) -> None:
        while True:
            while self._scheduler.idle or not self._arrivals.empty():
                if (sequence := self._arrivals.get()) is None:
                    return
                self._scheduler.add(sequence)
            if pieces := self._scheduler.plan():
                self._loop.call_soon_threadsafe(self._deliver, self._step(pieces))

    def _step(self, pieces: list[Piece]) -> list[Outcome]:
        try:
            rows = self._runner.run(pieces)
        except Exception as error:
            return [self._fail(piece.sequence, error) for piece in pieces]
        outcomes: list[Outcome] = []
        for (sequence, _, end), logits in zip(pieces, rows, strict=True):
            sequence.computed = end
            if sequence.pending:
                continue
            try:
                token = sequence.advance(logits)
            except Exception as error:
                outcomes.append(self._fail(sequence, error))
                continue
            outcomes.append((sequence, token))
            if token.finish:
                self._scheduler.remove(sequence)
        return outcomes

    def _fail(self, sequence: Sequence, error: Exception) -> Outcome:
        # The kind alone: the message may quote the request.
        failure = ModelError(f"Request failed during generation: {type(error).__name__}")
        log.error("%s", failure)
        self._scheduler.remove(sequence)
        return sequence, failure

    def _deliver(self, outcomes: list[Outcome]) -> None:
        for sequence, outcome in outcomes:
            if sequence in self._readers:
                self._readers[sequence].put_nowait(outcome)
