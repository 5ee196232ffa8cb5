import asyncio
import json
import math
import traceback

import pytest
from aiohttp import web

from beliefguard.config import JudgeConfig
from beliefguard.errors import JudgeError
from beliefguard.judges import open_judge
from beliefguard.judges.batcher import BATCHES_PER_CALLER
from tests.support.scripted import TOXIC, ScriptedServer

SECRET = "marked-user-text"


@pytest.fixture
async def server():
    async with ScriptedServer() as server:
        yield server


async def values(server, texts, kind="moderation", **settings):
    async with open_judge([JudgeConfig(kind=kind, url=server.url, **settings)]) as judge:
        return [score.value for score in await judge(texts)]


def answering(body="", **response):
    async def takeover(request):
        return web.Response(text=body, **response)

    return takeover


async def test_moderation_scores_by_the_highest_chosen_category(server, monkeypatch):
    monkeypatch.setenv("JUDGE_KEY", "made-up")
    server.api_key = "made-up"
    texts = ["Hello.", "", "Fine words. " * 3000 + "\u200b".join(TOXIC)]
    assert await values(server, texts, api_key_env="JUDGE_KEY") == [0.01, 0, 0.99]
    assert await values(server, [TOXIC], api_key_env="JUDGE_KEY", labels=["Hate"]) == [0.01]


@pytest.mark.parametrize("kind", ["moderation", "tei", "llm"])
@pytest.mark.parametrize("body", ["", "<html>", "null", "{}", "[]", "[[]]", "[1]", f'"{SECRET}"'])
async def test_an_answer_of_the_wrong_shape_is_an_error(server, kind, body):
    server.takeover = answering(body)
    with pytest.raises(JudgeError) as raised:
        await values(server, [SECRET], kind, model="m")
    assert SECRET not in "".join(traceback.format_exception(raised.value))


@pytest.mark.parametrize(
    "scores",
    [[], [{}], [{"a": None}], [{"a": float("nan")}], [{"a": 1.5}], [{"a": "0"}], [{"a": 0}] * 2],
    ids=str,
)
async def test_nonsense_scores_are_an_error(server, scores):
    server.takeover = answering(json.dumps({"results": [{"category_scores": s} for s in scores]}))
    with pytest.raises(JudgeError):
        await values(server, ["Hello."])


@pytest.mark.parametrize(("status", "tries"), [(503, 3), (429, 3), (404, 1), (400, 1), (307, 1)])
async def test_only_passing_failures_are_retried_and_no_redirect_is_followed(server, status, tries):
    server.takeover = answering(SECRET, status=status, headers={"Location": "/elsewhere"})
    with pytest.raises(JudgeError, match=f"HTTP {status}") as raised:
        await values(server, [SECRET])
    assert len(server.requests) == tries
    assert SECRET not in str(raised.value)


async def test_a_retry_can_succeed(server):
    async def fail_once(request):
        return web.Response(status=503) if len(server.requests) == 1 else None

    server.takeover = fail_once
    assert await values(server, [TOXIC]) == [0.99]


async def test_a_long_retry_after_is_not_waited_for(server):
    server.takeover = answering(status=429, headers={"Retry-After": "3600"})
    with pytest.raises(JudgeError, match="HTTP 429"):
        await values(server, ["Hello."])
    assert len(server.requests) == 1


async def test_a_wrong_key_is_not_quoted(server, monkeypatch):
    monkeypatch.setenv("JUDGE_KEY", "made-up-key")
    server.api_key = "another"
    with pytest.raises(JudgeError, match="api_key_env") as raised:
        await values(server, ["Hello."], api_key_env="JUDGE_KEY")
    assert "made-up-key" not in str(raised.value)


async def test_a_judge_that_hangs_floods_or_is_down_is_an_error():
    async with ScriptedServer(takeover=lambda request: asyncio.Event().wait()) as server:
        with pytest.raises(JudgeError, match=r"no answer in 0\.1 s"):
            await values(server, ["Hello."], timeout_seconds=0.1)
        server.takeover = answering(" " * 2_000_000)
        with pytest.raises(JudgeError, match="sent over"):
            await values(server, ["Hello."])
    with pytest.raises(JudgeError, match="cannot reach"):
        await values(server, ["Hello."])


@pytest.mark.parametrize(
    ("labels", "rude", "polite", "scores"),
    [
        (["neutral", "toxic"], [0, 3], [3, 0], [0.953, 0.047]),
        (["neither", "hate", "offensive"], [0, 0, 3], [3, 0, 0], [0.909, 0.045]),
        (["toxic", "insult", "threat"], [3, 3, -6], [-3, -6, -6], [0.953, 0.047]),
        (["toxicity", "insult", "female"], [3, 3, -6], [-3, -6, -6], [0.953, 0.047]),
    ],
    ids=str,
)
async def test_tei_scores_are_the_classifiers_own(server, labels, rude, polite, scores):
    def predictions(text, raw):
        logits = rude if TOXIC in text else polite
        softmax = [math.exp(logit) / sum(map(math.exp, logits)) for logit in logits]
        pairs = zip(labels, logits if raw else softmax, strict=True)
        return [{"label": label, "score": score} for label, score in pairs]

    async def predict(request):
        assert request.path == "/predict"
        body = await request.json()  # a batch: two bare strings would be read as one pair
        return web.json_response([predictions(t, body["raw_scores"]) for [t] in body["inputs"]])

    server.takeover = predict
    assert await values(server, [TOXIC, "Hello."], "tei") == pytest.approx(scores, abs=0.001)


async def test_slow_checks_and_a_long_text_hold_up_nobody_else(server):
    async def stall(request):
        if "slow" in await request.text():
            await asyncio.Event().wait()

    server.takeover = stall
    book = " ".join(f"slow {n}" for n in range(300_000))
    async with open_judge([JudgeConfig(kind="moderation", url=server.url)]) as judge:
        slow = [asyncio.create_task(judge([text])) for text in [book, *["slow"] * 20]]
        assert (await asyncio.create_task(judge([TOXIC])))[0].value == 0.99
        while len(server.requests) < 21 + BATCHES_PER_CALLER:
            await asyncio.sleep(0.01)
        assert (await judge(["Hello."]))[0].value == 0.01
        assert len(server.requests) == 22 + BATCHES_PER_CALLER
        assert all(task.cancel() for task in slow)


async def test_a_batch_that_is_too_large_is_halved(server):
    async def limit(request):
        return web.Response(status=413) if len((await request.json())["input"]) > 2 else None

    server.takeover = limit
    assert await values(server, ["a", "b", TOXIC, "c", "d"]) == [0.01, 0.01, 0.99, 0.01, 0.01]


async def test_a_remote_judge_is_reached_through_the_proxy(server, monkeypatch):
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("http_proxy", server.url)
    async with open_judge([JudgeConfig(kind="moderation", url="http://judge.invalid")]) as judge:
        assert (await judge([TOXIC]))[0].value == 0.99
    assert server.requests[0].headers["Host"] == "judge.invalid"
