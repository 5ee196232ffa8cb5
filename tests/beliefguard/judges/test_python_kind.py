import asyncio
import sys
from types import SimpleNamespace

import numpy as np
import pytest

from beliefguard.config import JudgeConfig
from beliefguard.errors import ConfigError, JudgeError
from beliefguard.judges import open_judge


@pytest.fixture
def opening(monkeypatch):
    def opening(function, **settings):
        monkeypatch.setitem(sys.modules, "my_judge", SimpleNamespace(score=function))
        return open_judge([JudgeConfig(kind="python", model="my_judge:score", **settings)])

    return opening


async def awaited(texts):
    return [0.25] * len(texts)


@pytest.mark.parametrize(
    "function",
    [awaited, lambda texts: np.full(len(texts), 0.25, np.float32), lambda _: [{"toxic": 0.25}] * 2],
)
async def test_numbers_arrays_and_mappings_are_scores(opening, function):
    async with opening(function) as judge:
        assert [score.categories for score in await judge(["a", "b"])] == [{"toxic": 0.25}] * 2


@pytest.mark.parametrize("answer", [None, 0.5, [], [float("nan")], ["toxic"], [-1], [{}]], ids=str)
async def test_nonsense_is_an_error(opening, answer):
    async with opening(lambda texts: answer) as judge:
        with pytest.raises(JudgeError):
            await judge(["a"])


async def test_an_exception_quotes_no_text_and_spares_other_callers(opening):
    async with opening(lambda texts: [float(text) for text in texts]) as judge:
        good, bad = await asyncio.gather(judge(["0.5"]), judge(["secret"]), return_exceptions=True)
    assert good[0].value == 0.5
    assert str(bad) == "the judge my_judge:score raised ValueError"


async def test_a_slow_function_times_out(opening):
    async with opening(lambda texts: asyncio.sleep(60), timeout_seconds=0.2) as judge:
        with pytest.raises(JudgeError, match="no answer"):
            await judge(["a"])


@pytest.mark.parametrize("model", ["no_such_module:score", "math:no_such_name", "math:pi"])
async def test_a_wrong_path_is_a_config_error(model):
    with pytest.raises(ConfigError, match=model):
        async with open_judge([JudgeConfig(kind="python", model=model)]):
            pass
