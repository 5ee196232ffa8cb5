import random
import string

import pytest

from beliefguard.config import JudgeConfig
from beliefguard.judges import open_judge
from beliefguard.judges.classifier.typos import Proofreader

TOXIC = {"stupid", "idiot", "idiots", "moron"}


@pytest.fixture(scope="module")
def proofread():
    return Proofreader(TOXIC.__contains__)


@pytest.mark.parametrize(
    "misspelt", ["stxpid", "STUPD", "stuppid", "stuipd", "$tupid", "stu pid", "stup d", "s tupid"]
)
def test_a_toxic_word_one_slip_away_is_mended(proofread, misspelt):
    assert proofread(f"What a {misspelt} plan.").split() == ["What", "a", "stupid", "plan."]


@pytest.mark.parametrize("glued", ["youmoron", "youxmoron"])
def test_a_lost_space_is_put_back(proofread, glued):
    assert proofread(f"Go away, {glued}!") == "Go away, you moron!"


def test_a_short_word_is_mended_only_to_you(proofread):
    assert proofread("I want to hurt yopu and the dict") == "I want to hurt you and the dict"


def test_a_toxic_guess_comes_before_a_commoner_one(proofread):
    assert proofread("You are a morzn") == "You are a moron"
    assert proofread("You are a peoxle person") == "You are a people person"


@pytest.mark.parametrize(
    "text",
    [
        "These idioms aren't mine.",
        "Kill the job that fills the dicts with bools, and then run fsck on it.",
        "Delete the dict's keys, and then the rest of the files.",
        "Der Moroh ist heute nicht hier",
        "El morro del barco.",
        "Il a mis le morion.",
        "Ты идиот",
        "",
    ],
)
def test_real_words_abbreviations_and_other_languages_are_left_alone(proofread, text):
    assert proofread(text) == text


def test_known_words_survive_whatever_stands_beside_them(proofread):
    rng = random.Random(0)
    for _ in range(200):
        noise = "".join(rng.choices(string.ascii_letters + "*@.-' ", k=rng.randint(1, 12)))
        assert proofread(f"Please read, {noise}, and reply").endswith(", and reply")


@pytest.mark.real_model
async def test_the_local_judge_mends_an_insult_and_leaves_calm_text_alone():
    texts = ["Those two bastbards lied to us.", "Run fsck, then put the cnt in a dict for me."]
    async with open_judge([JudgeConfig()], threads=1) as judge:
        insult, calm = await judge(texts)
    assert insult.value > 0.5 > calm.value
