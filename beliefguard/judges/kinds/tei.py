"""A classifier served by Hugging Face's text-embeddings-inference."""

import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from beliefguard.config import JudgeConfig
from beliefguard.judges.categories import is_multi_label, read_score, toxic_labels
from beliefguard.judges.endpoint import Endpoint, open_endpoint
from beliefguard.judges.passages import (
    CLASSIFIER_CLOSE_CHARS,
    CLASSIFIER_PASSAGE_CHARS,
    CLASSIFIER_WHOLE_CHARS,
)
from beliefguard.judges.protocol import Score
from beliefguard.judges.scorer import Scorer


class TeiScorer(Scorer):
    whole_chars = CLASSIFIER_WHOLE_CHARS
    passage_chars = CLASSIFIER_PASSAGE_CHARS
    close_chars = CLASSIFIER_CLOSE_CHARS

    def __init__(self, endpoint: Endpoint, labels: list[str]) -> None:
        self._endpoint = endpoint
        self._labels = labels
        self._wants_logits = False

    async def __call__(self, passages: list[str]) -> list[Score]:
        raw = self._wants_logits
        # Each in a list of its own: the server reads two bare strings as one pair.
        inputs = [[passage] for passage in passages]
        request = {"inputs": inputs, "truncate": False, "raw_scores": raw}
        answers = await self._endpoint.ask(request, lambda body: [_read(one, raw) for one in body])
        # The server makes any labels sum to 1, which would make every text toxic in some way.
        if not raw and any(map(is_multi_label, answers)):
            self._wants_logits = True
            return await self(passages)
        return [read_score(given, toxic_labels(given, self._labels)) for given in answers]


def _read(predictions: Any, raw: bool) -> dict[str, object]:
    given = {str(prediction["label"]): prediction["score"] for prediction in predictions}
    return {label: _sigmoid(score) if raw else score for label, score in given.items()}


def _sigmoid(logit: float) -> float:
    return (1 + math.tanh(logit / 2)) / 2


@asynccontextmanager
async def open_scorer(config: JudgeConfig, threads: int | None) -> AsyncIterator[Scorer]:
    async with open_endpoint(config, "/predict") as endpoint:
        yield TeiScorer(endpoint, config.labels)
