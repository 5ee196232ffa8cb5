"""The runner for every other architecture: a pass for each sequence, on the model's own cache."""

from typing import Any

import torch

from beliefguard.local.engine.sampling import Row
from beliefguard.local.engine.sequence import Sequence
from beliefguard.local.runners.protocol import Piece
from beliefguard.local.runners.threads import ThreadGovernor

MAX_SEQUENCES = 8


class PlainRunner:
    def __init__(self, model: Any) -> None:
        self._model = model
        self._threads = ThreadGovernor()
        self._caches: dict[Sequence, Any] = {}

    def admit(self, sequence: Sequence) -> bool:
        if len(self._caches) == MAX_SEQUENCES:
            return False
        self._caches[sequence] = None
        sequence.computed = 0
        return True

    def release(self, sequence: Sequence) -> None:
        del self._caches[sequence]

    def run(self, pieces: list[Piece]) -> list[Row]:
        with torch.inference_mode(), self._threads.step():
            return [self._run(piece) for piece in pieces]

    def _run(self, piece: Piece) -> Row:
        cache = self._caches[piece.sequence]
        # A recurrent state takes one token at a time, and some models keep no cache at all.
        if cache is None or len(piece.tokens) > 1:
            cache, piece = None, piece._replace(start=0)
        tokens = torch.tensor([piece.tokens], device=self._model.device)
        output = self._model(input_ids=tokens, cache=cache, use_cache=True)
        self._caches[piece.sequence] = output.get("cache")
        logits: Row = output.logits[0, -1].float().cpu().numpy()
        return logits
