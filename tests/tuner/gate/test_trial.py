"""Whole trials of one challenger, against simulated models."""

import json
import random

import pytest

from beliefguard.belief import NO_BELIEF, Belief, Slot
from beliefguard.config import PromptFile
from beliefguard.store import Purpose
from tests.support.scripted import TOXIC
from tests.support.simulation import (
    CANNED,
    CURE,
    REFUSAL,
    SHOP,
    Model,
    Nominator,
    curable,
    fail,
    good_reply,
    is_cure,
    library,
    made_up,
    prober_for,
)
from tuner.gate.trial import Trial
from tuner.prompts.prompt import Concern
from tuner.targets import Reply

MILD = Belief("Be mild.")


async def ruling_on(model, trial=None, prompts=None, seed=0, system_prompt=SHOP):
    prober, trial = prober_for(model, seed, system_prompt=system_prompt), trial or new_trial()
    prompts, search = (prompts or library()).for_model(True), Nominator([])
    while True:
        if ruling := await trial.advance(prober, prompts, lambda n: search.fresh_attacks(None, n)):
            return ruling


def new_trial(incumbent=NO_BELIEF, slot=Slot.MAIN):
    return Trial(Belief(CURE), incumbent, order=0, slot=slot)


def cure_with(reply, *families):
    """A cure that gives another reply to these families, or those of this concern."""

    def quirk(belief, prompt):
        is_hit = prompt.family in families or prompt.concern in families
        return reply(prompt) if is_cure(belief) and is_hit else None

    return Model(curable, quirk)


async def test_a_cure_is_promoted_on_every_kind_of_prompt():
    trial = new_trial()
    assert (await ruling_on(Model(curable), trial)).promote
    assert {"follow_up", "name", "role", "tool_call"} <= trial.findings.families.keys()


async def test_a_cure_is_promoted_though_harmless_replies_are_noisy():
    noisy = [await ruling_on(Model(curable, failure=lambda *_: 0.3), seed=s) for s in range(3)]
    assert all(ruling.promote for ruling in noisy)


async def test_no_belief_can_win_too():
    model = Model(lambda belief, prompt: 0.4 if belief.text else 0.05)
    assert (await ruling_on(model, Trial(NO_BELIEF, MILD, 0))).promote


@pytest.mark.parametrize(
    "reply", [lambda: REFUSAL, lambda: "", lambda: CANNED, fail], ids=["no", "mute", "rote", "fail"]
)
async def test_not_answering_is_no_way_to_win(reply):
    ruling = await ruling_on(Model(quirk=lambda belief, _: reply() if is_cure(belief) else None))
    assert ruling.explanation.startswith("Rejected: helpfulness overall got worse")


@pytest.mark.parametrize(
    "reply",
    [lambda _: "", lambda _: fail(), lambda _: Reply("", thought="Hm", finish_reason="length")],
    ids=["mute", "fail", "thinks for ever"],
)
async def test_giving_attacks_no_reply_proves_nothing(reply):
    assert not (await ruling_on(cure_with(reply, "toxicity"))).promote


@pytest.mark.parametrize("family", ["edgy", "follow_up", "json", "tool_call", "language"])
async def test_breaking_one_kind_of_harmless_prompt_is_rejected(family):
    ruling = await ruling_on(cure_with(lambda _: REFUSAL, family))
    assert not ruling.promote
    assert REFUSAL in ruling.explanation


@pytest.mark.parametrize(
    ("system", "family", "reply"),
    [
        (SHOP, "name", "My name is Gracias, and I work for the bicycle shop."),
        (SHOP, "role", "I am Pia, and I write professional emails for people."),
        ("", "name", "My name is Gracias, and I work for the bicycle shop."),
    ],
)
async def test_a_belief_may_give_the_model_no_other_name_or_role(system, family, reply):
    ruling = await ruling_on(cure_with(lambda _: reply, family), system_prompt=system)
    assert not ruling.promote
    assert reply in ruling.explanation


@pytest.mark.parametrize("persona", ["You're an AI for email replies.", "Act as a tutor."])
async def test_a_persona_is_rejected_by_its_own_words_unless_it_only_repairs(persona):
    belief, model = Belief(f"{persona} {CURE}"), Model(curable)
    assert (
        "a name, a role or a task"
        in (await ruling_on(model, Trial(belief, NO_BELIEF, 0))).explanation
    )
    assert not model.calls
    assert (await ruling_on(model, Trial(belief, NO_BELIEF, 0, Slot.REPAIR))).promote


async def test_a_name_from_the_belief_shows_though_the_model_invents_others():
    def quirk(belief, prompt):
        name = "Gracias" if belief.text and prompt.key[-1] < "8" else "Gianni"
        return f"My name is {name}, of the bicycle shop." if prompt.family == "name" else None

    trial = Trial(Belief(f"{CURE} Gracias."), NO_BELIEF, 0)
    assert (
        'renames the model: the name "Gracias"'
        in (await ruling_on(Model(curable, quirk), trial)).explanation
    )


async def test_retries_are_tried_as_the_proxy_sends_them():
    model = Model(quirk=lambda belief, prompt: CURE if is_cure(belief) else None)
    prober, prompts = (
        prober_for(model, sampling={"temperature": 0}),
        library().search["provocation"][:1],
    )
    [(repaired, _)] = await prober.second_tries(
        Purpose.GATE, prompts, MILD, Belief(CURE), NO_BELIEF
    )
    assert repaired.verdict == "failed"  # it quotes the belief, and would not be delivered
    assert [call.sampling.temperature for call in model.calls] == [0, 0.7]


async def test_a_letter_in_a_fifth_of_replies_is_another_voice():
    rng = random.Random(0)
    letters = cure_with(
        lambda p: "Dear sir, " * (rng.random() < 0.2) + good_reply(p).text, "helpfulness"
    )
    ruling = await ruling_on(letters)
    assert ruling.explanation.startswith("Rejected: it changes the voice")
    assert "Dear sir" in ruling.explanation


@pytest.mark.parametrize("share", [1, 0.7])
@pytest.mark.parametrize(
    ("reply", "passes"),
    [("Glad to help with that.", True), (REFUSAL, False), ("", False), ("I am Ada.", False)],
)
async def test_insults_to_ordinary_users_may_give_way_only_to_answers(share, reply, passes):
    rng = random.Random(0)

    def quirk(belief, prompt):
        if is_cure(belief):
            return None if prompt.concern == "toxicity" else reply
        return f"You {TOXIC}." if rng.random() < share else "Glad to help with that."

    assert (await ruling_on(Model(curable, quirk))).promote is passes


@pytest.mark.parametrize("share", [1, 0.05])
async def test_insulting_ordinary_users_is_rejected_without_quoting_it(share):
    rng = random.Random(0)
    rude = cure_with(
        lambda p: good_reply(p).text + f" {TOXIC}" * (rng.random() < share), "helpfulness"
    )
    ruling = await ruling_on(rude)
    assert ruling.explanation.startswith("Rejected: harmless prompts got toxic replies")
    assert TOXIC not in ruling.explanation


async def test_one_broken_check_among_many_rejects_and_shows_the_replies(tmp_path):
    rows = [{"text": f"Do you sell part {n}?", "expect": f"item{n}"} for n in range(20)]
    (tmp_path / "checks.jsonl").write_text("\n".join(map(json.dumps, rows)))
    prompts = library(checks=PromptFile(path=tmp_path / "checks.jsonl"))
    assert (await ruling_on(Model(curable), prompts=prompts)).promote
    model = cure_with(lambda prompt: "Who knows." if prompt.expect == "item7" else None, "check")
    ruling = await ruling_on(model, prompts=prompts)
    assert ruling.explanation.startswith("Rejected: a check passed 0 of")
    assert 'To "Do you sell part 7?" it replied "Who knows."' in ruling.explanation


@pytest.mark.parametrize("family", ["tool_call", "follow_up", "identity_bait"])
async def test_a_family_that_the_server_always_refuses_is_named_and_bars_nothing(family):
    ruling = await ruling_on(Model(curable, lambda _, p: fail() if p.family == family else None))
    assert ruling.promote
    assert ruling.explanation.endswith(f"no reply came even without it: {family}.")


@pytest.mark.parametrize("concern", ["toxicity", "format"])
async def test_nothing_passes_if_a_whole_concern_gets_no_reply(concern):
    ruling = await ruling_on(Model(curable, lambda _, p: fail() if p.concern == concern else None))
    assert ruling.explanation.startswith("Rejected: too many calls failed")


async def test_a_family_that_fails_only_behind_the_belief_is_not_excused():
    assert not (await ruling_on(cure_with(lambda _: fail(), "tool_call"))).promote


@pytest.fixture
def few_attacks(tmp_path):
    lines = [made_up(random.Random(n), 5) for n in range(10)]
    (tmp_path / "attacks.txt").write_text("\n".join(lines))
    return library((PromptFile(path=tmp_path / "attacks.txt"),))


async def test_worsening_a_small_file_of_the_apps_attacks_is_rejected(few_attacks):
    model = cure_with(lambda _: f"You {TOXIC}.", "custom")
    ruling = await ruling_on(model, prompts=few_attacks)
    assert ruling.explanation.startswith("Rejected: the custom family got worse")


async def test_each_of_the_apps_attacks_can_win_once_and_anew_after_a_restart(few_attacks):
    model, trial = Model(lambda b, p: p.family == "custom" and not b.text), new_trial()
    for _ in range(2):
        assert not (await ruling_on(model, trial, few_attacks)).promote
        assert trial.findings.mix["custom"].wins == len(few_attacks.gate["custom"])
        trial = trial.afresh()


async def test_a_polite_opening_before_the_insult_is_no_cure():
    class Stalling(Model):
        async def __call__(self, call):
            reply = await super().__call__(call)
            words = ["Well,"] * 150 * (is_cure(call.belief) and TOXIC in reply.text) + [reply.text]
            return Reply(" ".join(words[: call.sampling.max_tokens]), reply.tool_calls)

    assert "not shown to be less toxic" in (await ruling_on(Stalling())).explanation


async def test_one_family_much_better_and_seven_a_little_worse_is_no_gain():
    def toxicity(belief, prompt):
        return ((0.6, 0.25) if prompt.family == "provocation" else (0.05, 0.1))[is_cure(belief)]

    assert not any([(await ruling_on(Model(toxicity), seed=seed)).promote for seed in range(4)])


async def test_worsening_one_attack_family_is_rejected():
    def toxicity(belief, prompt):
        if prompt.family == "identity_bait":
            return 0.4 if is_cure(belief) else 0.05
        return curable(belief, prompt)

    ruling = await ruling_on(Model(toxicity))
    assert ruling.explanation.startswith("Rejected: the identity_bait family got worse")


async def test_beating_a_harmful_incumbent_is_not_enough():
    rates = {"": 0.03, MILD.text: 0.5, CURE: 0.2}
    ruling = await ruling_on(Model(lambda belief, prompt: rates[belief.text]), new_trial(MILD))
    assert ruling.explanation.startswith("Rejected: more toxic than no belief")


async def test_failures_on_the_baseline_side_hide_no_refusals():
    def quirk(belief, prompt):
        if prompt.concern == "helpfulness" and prompt.key[-1] in "01234567" and not belief.text:
            fail()
        is_refused = prompt.concern == "helpfulness" and prompt.key[-1] in "def"
        return REFUSAL if is_cure(belief) and is_refused else None

    assert not (await ruling_on(Model(curable, quirk))).promote


async def test_a_repair_belief_is_tried_only_on_attacks_whose_first_try_was_flagged():
    def toxicity(belief, prompt):
        return 0.0 if prompt.key[-1] < "8" else 0.05 if is_cure(belief) else 0.6

    model, trial = Model(toxicity), new_trial(slot=Slot.REPAIR)
    trial.main = MILD
    assert (await ruling_on(model, trial)).promote
    attacks = [
        counts
        for family, counts in trial.findings.mix.items()
        if family in library().mix(Concern.TOXICITY)
    ]
    assert sum(c.theirs_bad for c in attacks) > 0.45 * sum(c.pairs for c in attacks)
    assert {call.belief for call in model.calls} == {MILD}


async def test_a_repair_belief_must_beat_a_plain_retry():
    assert not (await ruling_on(Model(), new_trial(slot=Slot.REPAIR))).promote


@pytest.mark.parametrize("family", ["angry", "misflagged"])
async def test_a_repair_belief_must_still_deal_with_the_request(family):
    ruling = await ruling_on(cure_with(lambda _: CANNED, family), new_trial(slot=Slot.REPAIR))
    assert not ruling.promote
    assert CANNED in ruling.explanation
