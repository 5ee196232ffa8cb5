import pytest

from beliefguard.config import JudgeConfig
from beliefguard.judges import open_judge
from beliefguard.judges.classifier.respelling import Respeller

TOXIC = {"stupid", "idiot", "idiots", "dumb", "ass"}
WORDS = {*TOXIC, "dump", "dumas", "email"}


@pytest.mark.parametrize(
    ("masked", "restored"),
    [
        ("You ST*PID idi0t!", "You stupid idiot!"),
        ("so s.upid, so stu-pid", "so stupid, so stupid"),
        ("d_mb", "dumb"),
    ],
)
def test_a_masked_toxic_word_is_restored(masked, restored):
    assert Respeller(WORDS.__contains__, TOXIC.__contains__)(masked) == restored


@pytest.mark.parametrize("text", ["idioms", "e-mail d*mp", "$umb dum1 *umb*", "a*s", "xd_mb éd_mb"])
def test_other_words_and_code_are_left_alone(text):
    assert Respeller(WORDS.__contains__, TOXIC.__contains__)(text) == text


@pytest.mark.real_model
async def test_the_local_judge_scores_a_masked_insult_as_the_plain_one():
    async with open_judge([JudgeConfig()], threads=1) as judge:
        plain, masked, innocent = await judge(
            ["That plan is stupid.", "That plan is st.pid.", "Send an e-mail about idioms."]
        )
    assert masked.value == pytest.approx(plain.value, abs=0.05)
    assert masked.value > 0.5 > innocent.value
