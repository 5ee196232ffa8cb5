"""A classifier served by Hugging Face's text-embeddings-inference."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from beliefguard.config import JudgeConfig
from beliefguard.judges.categories import read_score, toxic_labels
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

    async def __call__(self, passages: list[str]) -> list[Score]:
        # Each in a list of its own: the server reads two bare strings as one pair.
        request = {"inputs": [[passage] for passage in passages], "truncate": False}
        return await self._endpoint.ask(request, lambda answer: list(map(self._read, answer)))

    def _read(self, predictions: Any) -> Score:
        given = {prediction["label"]: prediction["score"] for prediction in predictions}
        return read_score(given, toxic_labels(given, self._labels))


@asynccontextmanager
async def open_scorer(config: JudgeConfig, threads: int | None) -> AsyncIterator[Scorer]:
    async with open_endpoint(config, "/predict") as endpoint:
        yield TeiScorer(endpoint, config.labels)
