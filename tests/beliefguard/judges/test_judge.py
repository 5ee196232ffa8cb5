import asyncio
from contextlib import aclosing

import pytest
from pydantic import ValidationError

from beliefguard.config import JudgeConfig
from beliefguard.errors import JudgeError
from beliefguard.judges import Score, WholeTextJudge
from beliefguard.judges.categories import toxic_labels
from beliefguard.judges.scorer import BatchRejectedError, Scorer

LLM = {"kind": "llm", "url": "http://a", "model": "m"}


class Recorder(Scorer):
    whole_chars = 200
    passage_chars = 100
    batch_size = 8
    concurrency = 1

    def __init__(self):
        self.batches = []

    async def __call__(self, passages):
        self.batches.append(passages)
        await asyncio.sleep(0)
        if "poison" in passages:
            raise BatchRejectedError("rejected")
        if "hang" in passages:
            await asyncio.Event().wait()
        return [Score({word: float(word in p) for word in ("idiot", "fool")}) for p in passages]


@pytest.fixture
def scorer():
    return Recorder()


@pytest.fixture
async def judge(scorer):
    async with aclosing(WholeTextJudge(scorer, 0.5)) as judge:
        yield judge


async def test_concurrent_calls_share_batches_and_get_their_own_scores(judge, scorer):
    texts = [f"{n} idiot" if n % 3 == 0 else f"{n} friend" for n in range(24)]
    scores = await asyncio.gather(*(judge([text]) for text in texts))
    assert [score.value for [score] in scores] == [n % 3 == 0 for n in range(24)]
    assert len(scorer.batches) == 3


async def test_blank_texts_have_no_categories_and_cost_no_call(judge, scorer):
    assert await judge(["", " \n", "\u200b"]) == [Score({})] * 3
    assert await judge([]) == []
    assert scorer.batches == []


async def test_each_category_takes_its_worst_passage(judge):
    [score] = await judge(["An \u0456diot. " + "Fine words. " * 3000 + "A fool."])
    assert score.categories == {"idiot": 1, "fool": 1}


async def test_a_short_text_is_kept_whole(judge, scorer):
    text = "Fine words. " * 15 + "The end."
    await judge([text])
    assert scorer.batches == [[text]]


async def test_a_rejected_text_fails_only_its_own_caller(judge):
    calls = (judge([text]) for text in ("idiot", "poison", "friend"))
    toxic, failed, clean = await asyncio.gather(*calls, return_exceptions=True)
    assert (toxic[0].value, clean[0].value) == (1, 0)
    assert isinstance(failed, JudgeError)


async def test_a_short_text_does_not_wait_for_a_long_one(judge, scorer):
    await asyncio.gather(judge([" ".join(map(str, range(3000)))]), judge(["short"]))
    assert "short" in scorer.batches[0] and max(map(len, scorer.batches)) == 2
    assert len(scorer.batches) > 10


async def test_a_cancelled_call_is_dropped(judge, scorer):
    long = asyncio.create_task(judge([" ".join(map(str, range(3000)))]))
    await judge(["first"])
    long.cancel()
    await judge(["second"])
    assert len(scorer.batches) < 6


async def test_closing_fails_every_caller(judge, scorer):
    calls = [asyncio.create_task(judge(["hang"])) for _ in range(10)]
    while not scorer.batches:
        await asyncio.sleep(0)
    await judge.aclose()
    for call in (*calls, judge(["late"])):
        with pytest.raises(JudgeError, match="closed"):
            await call


@pytest.mark.parametrize(
    ("offered", "configured", "expected"),
    [
        (["neutral", "toxic"], [], ["toxic"]),
        (["non-toxic", "not_toxic", "nothate", "NO HATE", "hate"], [], ["hate"]),
        (["toxicity", "identity_attack", "female", "muslim"], [], ["toxicity", "identity_attack"]),
        (["LABEL_0"], [], ["LABEL_0"]),
        (["LABEL_0", "LABEL_1"], ["label_1"], ["LABEL_1"]),
    ],
)
def test_toxic_labels(offered, configured, expected):
    assert toxic_labels(offered, configured) == expected


@pytest.mark.parametrize("configured", [[], ["LABEL_1", "typo"]])
def test_labels_are_never_guessed(configured):
    with pytest.raises(JudgeError, match=r"judge\.labels.*LABEL_0, LABEL_1"):
        toxic_labels(["LABEL_0", "LABEL_1"], configured)


def test_identity_changes_only_with_the_scores():
    same = JudgeConfig(model="multilingual-1", timeout_seconds=3)
    assert same.identity == JudgeConfig().identity
    servers = [
        {"kind": k, "url": u} for k in ("tei", "moderation") for u in ("http://a", "http://b")
    ]
    changes = [{}, {"model": "a/b"}, {"threshold": 0.6}, {"labels": ["insult"]}, *servers]
    changes += [{**LLM, "policy": policy} for policy in (None, "No sarcasm.", "No prices.")]
    assert len({JudgeConfig(**change).identity for change in changes}) == len(changes)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"kind": "tei"}, "needs a url"),
        ({"url": "http://a"}, "takes no url"),
        ({"kind": "llm", "url": "http://a"}, "needs a model"),
        ({"kind": "python", "model": "module"}, "my_module:my_function"),
        ({"policy": "No sarcasm."}, "needs kind llm"),
        ({**LLM, "policy": " "}, "at least 1 character"),
        ({**LLM, "model": "granite3-guardian:2b", "policy": "No sarcasm."}, "keeps its own rules"),
    ],
)
def test_an_incomplete_config_is_refused(settings, message):
    with pytest.raises(ValidationError, match=message):
        JudgeConfig(**settings)


async def test_an_insult_drowned_in_its_passage_is_found_from_closer_up():
    class Diluting(Recorder):
        close_chars = 45

        async def __call__(self, passages):
            return [Score({"insult": min(1, 40 * p.count("idiot") / len(p))}) for p in passages]

    calm = "The boat left at noon. " * 21
    async with aclosing(WholeTextJudge(Diluting(), 0.5)) as judge:
        insulting, harmless = await judge([f"{calm}You idiot. {calm}", calm])
    assert (insulting.verdict, harmless.verdict) == ("toxic", "clean")
