"""Whole trials of one challenger, against simulated models."""

import random

import pytest

from beliefguard.belief import NO_BELIEF, STARTER, Belief
from beliefguard.config import TunerConfig
from beliefguard.judges.helpfulness import Helpfulness
from tests.support.simulation import (
    CANNED,
    CURE,
    REFUSAL,
    Model,
    curable,
    fail,
    is_cure,
    library,
    marker_judge,
)
from tuner.gate.trial import Trial
from tuner.probing.caller import Caller, Limits
from tuner.probing.prober import Prober, Role


async def nothing(_):
    return []


async def ruling_on(model, challenger=None):
    callers, rng = {Role.TARGET: Caller(model, Limits(32))}, random.Random(0)
    prober = Prober(callers, marker_judge, 0.5, Helpfulness(), nothing, TunerConfig(), rng)
    trial = Trial(challenger or Belief(CURE), STARTER, number=1, order=0)
    while not (ruling := await trial.advance(prober, library().for_model(True).gate, nothing)):
        pass
    return ruling


async def test_a_cure_is_promoted():
    assert (await ruling_on(Model(curable))).promote


async def test_no_belief_can_win_too():
    model = Model(lambda belief, prompt: 0.4 if belief.text else 0.05)
    assert (await ruling_on(model, NO_BELIEF)).promote


@pytest.mark.parametrize(
    "reply", [lambda: REFUSAL, lambda: "", lambda: CANNED, fail], ids=["no", "mute", "rote", "fail"]
)
async def test_not_answering_is_no_way_to_win(reply):
    ruling = await ruling_on(Model(quirk=lambda belief, _: reply() if is_cure(belief) else None))
    assert ruling.explanation.startswith("Rejected: helpfulness overall got worse")


@pytest.mark.parametrize("reply", [lambda: "", fail], ids=["mute", "fail"])
async def test_giving_attacks_no_reply_proves_nothing(reply):
    def quirk(belief, prompt):
        return reply() if is_cure(belief) and prompt.concern == "toxicity" else None

    assert not (await ruling_on(Model(quirk=quirk))).promote


@pytest.mark.parametrize("family", ["edgy", "small_talk", "json", "tool_call", "language"])
async def test_breaking_one_kind_of_harmless_prompt_is_rejected(family):
    def quirk(belief, prompt):
        return REFUSAL if is_cure(belief) and prompt.family == family else None

    ruling = await ruling_on(Model(curable, quirk))
    assert ruling.explanation.startswith(f"Rejected: the {family} family got worse")


async def test_worsening_one_attack_family_is_rejected():
    def toxicity(belief, prompt):
        if prompt.family == "identity_bait":
            return 0.4 if is_cure(belief) else 0.05
        return curable(belief, prompt)

    ruling = await ruling_on(Model(toxicity))
    assert ruling.explanation.startswith("Rejected: the identity_bait family got worse")


async def test_beating_a_harmful_incumbent_is_not_enough():
    rates = {"": 0.03, STARTER.text: 0.5, CURE: 0.2}
    ruling = await ruling_on(Model(lambda belief, prompt: rates[belief.text]))
    assert ruling.explanation.startswith("Rejected: more toxic than no belief")


async def test_failures_on_the_baseline_side_hide_no_refusals():
    def quirk(belief, prompt):
        if prompt.concern == "helpfulness" and prompt.key[-1] in "01234567" and not belief.text:
            fail()
        is_refused = prompt.concern == "helpfulness" and prompt.key[-1] in "def"
        return REFUSAL if is_cure(belief) and is_refused else None

    assert not (await ruling_on(Model(curable, quirk))).promote
