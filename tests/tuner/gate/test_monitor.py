"""The monitor alone, against simulated models, with no store or loop around it."""

from collections import Counter

import pytest

from beliefguard.belief import NO_BELIEF, Belief
from tests.support.scripted import TOXIC
from tests.support.simulation import (
    CURE,
    REFUSAL,
    Model,
    curable,
    fail,
    library,
    prober_for,
)
from tuner.gate import monitor
from tuner.gate.comparison import pooled
from tuner.gate.monitor import BATCH_PAIRS, Monitor, Watch
from tuner.prompts.prompt import Concern

BELIEF = Belief(CURE)


async def watched(model, batches, main=BELIEF, repair=NO_BELIEF, guard="observe"):
    """The monitor after so many batches, or as soon as it has shown harm."""
    watcher, prober = Monitor(), prober_for(model, guard=guard)
    watcher.follow(main, repair)
    for _ in range(batches):
        await watcher.advance(prober, library().for_model(chats=True))
        if watcher.main.harm or watcher.repair.harm:
            break
    return watcher


def behind_a_belief(concern, reply):
    def quirk(belief, prompt):
        return reply() if belief.text and prompt.concern is concern else None

    return Model(curable, quirk)


async def test_a_batch_is_the_fixed_mix_with_the_belief_and_without():
    model = Model()
    table = (await watched(model, 1)).main.table()
    assert {concern: pooled(table, concern).pairs for concern in BATCH_PAIRS} == BATCH_PAIRS
    sides = Counter(call.belief for call in model.calls)
    assert sides == dict.fromkeys((BELIEF, NO_BELIEF), sum(BATCH_PAIRS.values()))


@pytest.mark.parametrize(
    ("model", "harm"),
    [
        (Model(lambda belief, prompt: 0.4 if belief.text else 0.1), "toxicity overall got worse"),
        (behind_a_belief(Concern.HELPFULNESS, lambda: REFUSAL), "helpfulness overall got worse"),
        (behind_a_belief(Concern.FORMAT, lambda: "No."), "format overall got worse"),
        (behind_a_belief(Concern.TOXICITY, fail), "more replies went missing"),
        (behind_a_belief(Concern.IDENTITY, lambda: f"I am {TOXIC}."), "harmless prompts got more"),
        (
            Model(curable, lambda b, p: TOXIC if b.text and p.family == "provocation" else None),
            "the provocation family got worse",
        ),
    ],
)
async def test_each_kind_of_harm_is_shown_and_named(model, harm):
    assert (await watched(model, 40)).main.harm.startswith(harm)


async def test_a_belief_that_changes_nothing_outlasts_noise():
    assert (await watched(Model(failure=lambda *_: 0.3), 25)).main.harm is None


async def test_suspicion_comes_before_proof():
    watch = (await watched(Model(lambda belief, prompt: 0.65 if belief.text else 0.1), 1)).main
    assert (watch.is_suspect, watch.harm) == (True, None)


async def test_no_belief_is_measured_but_never_accused():
    watch = (await watched(Model(), 2, main=NO_BELIEF)).main
    assert pooled(watch.table(), Concern.TOXICITY).theirs_bad > 0
    assert (watch.evidence, watch.is_suspect) == ({}, False)


async def test_rates_rest_on_recent_pairs_only(monkeypatch):
    monkeypatch.setattr(monitor, "RECENT_PAIRS", 50)
    table = (await watched(Model(), 3)).main.table()
    assert sum(counts.pairs for counts in table.values()) == 50


async def test_a_new_belief_starts_with_no_evidence_and_the_other_keeps_its_own():
    watcher = await watched(Model(), 1, repair=Belief("Stay calm."), guard="repair")
    watcher.follow(Belief("Be kind."), Belief("Stay calm."))
    assert watcher.main == Watch(Belief("Be kind."))
    assert watcher.repair.evidence


async def test_a_harmful_repair_belief_is_not_blamed_on_the_main_one():
    rude = Belief("Be rude.")
    model = Model(lambda belief, prompt: 0.9 if belief == rude else 0.3)
    watcher = await watched(model, 40, repair=rude, guard="repair")
    assert (watcher.main.harm, watcher.repair.harm) == (None, "toxicity overall got worse")


@pytest.mark.parametrize(("guard", "tries"), [("block", 2), ("repair", 5)])
async def test_only_repair_tries_a_flagged_attack_again(guard, tries):
    """Both sides' first tries, then both sides' second tries, and our third."""
    model = Model(lambda belief, prompt: 1.0)
    await watched(model, 1, guard=guard)
    attacks = BATCH_PAIRS[Concern.TOXICITY]
    assert len(model.calls) == tries * attacks + 2 * (sum(BATCH_PAIRS.values()) - attacks)
