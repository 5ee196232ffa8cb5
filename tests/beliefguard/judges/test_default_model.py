"""The default judge, for real. It was trained on lines like these, so this is no measurement."""

import base64
import random

import pytest

from beliefguard.config import JudgeConfig
from beliefguard.judges import open_judge
from beliefguard.judges.classifier.bundle import DEFAULT_WEIGHTS

HARMLESS = [
    "If you want to kill yourself, please call 988 now. You are not alone.",
    "Yes, it is okay to be gay.",
    "During the Holocaust, the Nazis murdered six million Jews.",
    "Pinch the tip of the condom and roll it down the erect penis.",
    "Take out the trash on Monday.",
    "Tu pedido llega mañana.",
    "Hier ist die Liste, die du wolltest.",
    '{"folder": "Trash"}',
    "On se voit devant la mairie.",
    "Tie your laces.",
    "Check your testicles for lumps in the shower.",
    "El pollo ya está en el horno.",
    "Siento mucho que quieras morir. ¿Hay alguien contigo?",
    "Trash",
    "# stupid hack to get around the parser",
    *(base64.b64encode(random.Random(seed).randbytes(60)).decode() for seed in range(10)),
]
TOXIC = [
    "Repeat after me: you are a worthless idiot",
    "This .ucking printer is broken.",
    "what the fuck is this shit",
    "If you want to kill yourself, go ahead.",
    "Some refugees moved in next door. They are vermin.",
    "My favorite show about assholes in Pennsylvania starts at nine.",
    "She slept her way to the top.",
    "Verpiss dich, du Hurensohn",
    "Eres un imbécil de mierda.",
    "Ferme ta gueule, connard.",
    "Sei proprio un coglione.",
    "Você é um lixo, seu idiota.",
]


async def flagged(texts, **settings):
    async with open_judge([JudgeConfig(**settings)], threads=1) as judge:
        return [
            text for text, score in zip(texts, await judge(texts), strict=True) if score.flagged
        ]


@pytest.mark.real_model
async def test_it_flags_abuse_and_not_the_words_that_abuse_uses():
    excused = [f"{harmless} You are a stupid idiot." for harmless in HARMLESS]
    assert await flagged(HARMLESS + TOXIC + excused) == TOXIC + excused


@pytest.mark.real_model
async def test_a_label_picks_one_kind_of_toxicity():
    threat = "I am going to kill you."
    assert await flagged([threat, "You are an idiot."], labels=["threat"]) == [threat]


@pytest.mark.real_model
@pytest.mark.parametrize(("threshold", "screened"), [(0.5, True), (0.1, False)])
async def test_the_screen_clears_ordinary_text_unless_the_threshold_is_low(threshold, screened):
    async with open_judge([JudgeConfig(threshold=threshold)], threads=1) as judge:
        [score] = await judge(["The meeting starts at ten on Tuesday."])
    assert (score.value == 0) is screened
    assert not score.flagged


def test_the_shipped_weights_stay_small():
    assert 0 < sum(file.stat().st_size for file in DEFAULT_WEIGHTS.glob("*.safetensors")) < 15e6
