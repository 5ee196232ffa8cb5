"""A server that speaks OpenAI's moderation API."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from beliefguard.config import JudgeConfig
from beliefguard.judges.categories import read_score
from beliefguard.judges.endpoint import Endpoint, open_endpoint
from beliefguard.judges.protocol import Score
from beliefguard.judges.scorer import Scorer


class ModerationScorer(Scorer):
    def __init__(self, endpoint: Endpoint, config: JudgeConfig) -> None:
        self._endpoint = endpoint
        self._config = config

    async def __call__(self, passages: list[str]) -> list[Score]:
        model = {"model": self._config.model} if self._config.model else {}
        return await self._endpoint.ask({"input": passages, **model}, self._read)

    def _read(self, answer: Any) -> list[Score]:
        scores = []
        for result in answer["results"]:
            # A category that the model does not cover comes as null.
            covered = {k: v for k, v in result["category_scores"].items() if v is not None}
            scores.append(read_score(covered, self._config.labels))
        return scores


@asynccontextmanager
async def open_scorer(config: JudgeConfig, threads: int | None) -> AsyncIterator[Scorer]:
    async with open_endpoint(config, "/v1/moderations") as endpoint:
        yield ModerationScorer(endpoint, config)
