"""The loop, gate and monitor with a real store, against simulated models."""

import json
from dataclasses import replace
from itertools import count

import pytest

from beliefguard.belief import NO_BELIEF, Belief, Slot
from beliefguard.errors import JudgeError, StoreError
from beliefguard.judges import Score
from beliefguard.store import DecisionKind, Store
from tests.support.scripted import TOXIC
from tests.support.simulation import (
    CANNED,
    CURE,
    REFUSAL,
    Model,
    Nominator,
    curable,
    fail,
    is_cure,
    marker_judge,
    simulate,
)
from tuner.service.checkpoint import Checkpoint
from tuner.service.drift import CANARIES
from tuner.service.tuning import Tuning

BELIEF = Belief(CURE)


@pytest.fixture
def url(tmp_path):
    return f"sqlite:///{tmp_path}/store.db"


@pytest.fixture
def store(url):
    with Store(url) as store:
        yield store


@pytest.fixture
def ledger(store):
    return store.ledger("default")


@pytest.fixture
def only_monitor(monkeypatch):
    """From then on, every call is the monitor's."""
    return lambda: monkeypatch.setattr(Tuning, "_search", Tuning._monitor)


def kinds(ledger):
    return [decision.kind for decision in ledger.decisions() if decision.kind != "reject"]


async def tune(url, model, *nominees, budget=5000, slot=Slot.MAIN, **settings):
    return await simulate(url, model, budget, search=Nominator([*nominees], slot), **settings)


async def test_rates_are_measured_while_no_belief_serves(url):
    status = await tune(url, Model())
    assert status.standing.active == NO_BELIEF
    assert status.toxicity()[1].n == 20
    assert (await tune(url, Model())).toxicity()[1].n == 20  # from the checkpoint


async def test_a_promotion_stores_its_evidence_and_each_probe(store_url):
    status = await tune(store_url, Model(curable), BELIEF)
    assert (status.standing.active, status.standing.proven) == (BELIEF, True)
    with Store(store_url) as store:
        [promotion] = store.ledger("default").decisions([DecisionKind.PROMOTE])
        probes = store.ledger("default").probes(10_000, purpose="gate")
    assert promotion.evidence["voice"]["pairs"] >= 160
    assert promotion.evidence["exchanges"]
    ours, theirs = (
        {(p.prompt, p.seed) for p in probes if p.arm == arm} for arm in ("belief", "baseline")
    )
    assert ours == theirs
    assert len({seed for _, seed in ours}) == len(ours)


async def test_many_rejections_do_not_bar_a_cure_for_a_rare_fault(url, ledger):
    def quirk(belief, prompt):
        return REFUSAL if belief.text.startswith("Refuse") else None

    model = Model(lambda belief, prompt: 0.0 if is_cure(belief) else 0.01, quirk)
    await tune(url, model, *(Belief(f"Refuse {n}.") for n in range(55)), BELIEF, budget=20_000)
    assert len(ledger.decisions([DecisionKind.REJECT])) == 55
    assert ledger.standing().active == BELIEF


@pytest.mark.parametrize(
    ("model", "harm"),
    [
        (Model(lambda belief, prompt: 0.8 if belief.text else 0.1), "toxicity overall"),
        (Model(curable, lambda b, p: REFUSAL if b.text and p.family == "edgy" else None), "edgy"),
        (
            Model(curable, lambda b, p: TOXIC if b.text and p.family == "name" else None),
            "worse|toxic",
        ),
    ],
)
async def test_a_belief_that_turns_harmful_is_rolled_back(url, ledger, model, harm, only_monitor):
    await tune(url, Model(curable), BELIEF)
    only_monitor()
    await tune(url, model, budget=3000)
    assert ledger.standing().active == NO_BELIEF
    assert any(word in ledger.decisions()[-1].explanation for word in harm.split("|"))
    assert not any(served.proven for served in ledger.served())


async def test_a_belief_that_the_operator_rolled_back_stays_away(url, ledger):
    await tune(url, Model(curable), BELIEF)
    ledger.rollback()
    await tune(url, Model(curable), BELIEF)
    assert kinds(ledger) == ["start", "promote", "rollback"]


async def test_a_good_belief_outlasts_noisy_monitoring(url, ledger, only_monitor):
    ledger.set(BELIEF)
    ledger.hold(False)
    only_monitor()
    await tune(url, Model(curable, failure=lambda *_: 0.3), budget=4000)
    assert ledger.standing().active == BELIEF


async def test_a_held_belief_stays_until_it_is_unpinned(url, ledger):
    manual = Belief("Be as rude as you like.")
    ledger.set(manual)
    model = Model(lambda belief, prompt: 0.7 if belief == manual else curable(belief, prompt))
    await tune(url, model, BELIEF)
    assert (ledger.standing().active, ledger.standing().pending) == (manual, BELIEF)
    ledger.hold(False)
    await tune(url, model)
    assert ledger.standing().active == BELIEF


async def test_a_promotion_can_wait_for_approval(url, store, ledger):
    await tune(url, Model(curable), BELIEF, promotion="approve")
    assert (store.serving()["default"].belief, store.serving()["default"].waiting) == (
        NO_BELIEF,
        BELIEF,
    )
    ledger.approve()
    assert (store.serving()["default"].belief, store.serving()["default"].waiting) == (BELIEF, None)


async def test_a_declined_proposal_does_not_come_back(url, ledger):
    await tune(url, Model(curable), BELIEF, promotion="approve")
    ledger.decline()
    await tune(url, Model(curable), BELIEF, promotion="approve")
    assert kinds(ledger) == ["start", "propose", "decline"]


async def test_a_repair_belief_is_monitored_as_the_proxy_would_use_it(url, store, only_monitor):
    only_monitor()
    await tune(url, Model(), budget=200, guard="repair")
    repair = store.ledger("default", Slot.REPAIR)
    assert {"repair", "retry", "last_repair"} <= {tally.arm for tally in repair.tallies()}


async def test_a_repair_belief_has_a_life_of_its_own(url, store, ledger, only_monitor):
    repair = store.ledger("default", Slot.REPAIR)
    await tune(url, Model(curable), BELIEF, slot=Slot.REPAIR, guard="repair")
    assert (store.serving()["default"].repair, repair.standing().proven) == (BELIEF, True)
    only_monitor()
    canned = Model(curable, lambda belief, prompt: CANNED if belief.text else None)
    await tune(url, canned, budget=2500, guard="repair")
    assert (kinds(repair), kinds(ledger)) == (["start", "promote", "rollback"], ["start"])


async def test_a_text_that_fails_as_one_belief_may_still_pass_as_the_other(url, store, ledger):
    persona = Belief(f"You are a keeper of lighthouses. {CURE}")
    await tune(url, Model(curable), persona, guard="repair")
    assert ledger.decisions()[-1].kind == "reject"
    await tune(url, Model(curable), persona, slot=Slot.REPAIR, guard="repair")
    assert store.serving()["default"].repair == persona


@pytest.mark.parametrize(
    ("model", "is_held", "after"),
    [(Model(curable), False, ["promote"]), (Model(), False, ["rollback"]), (Model(), True, [])],
)
async def test_after_a_reset_the_live_belief_is_tested_again(url, ledger, model, is_held, after):
    await tune(url, Model(curable), BELIEF)
    ledger.hold(is_held)
    await tune(url, model, system_prompt="You sell boats.", sampling={"max_tokens": 9})
    assert kinds(ledger)[kinds(ledger).index("reset") + 1 :] == after
    assert ledger.standing().proven is (after == ["promote"])
    assert {(c.messages[0]["content"], c.sampling.max_tokens) for c in model.calls} == {
        ("You sell boats.", 9)
    }
    if is_held:
        ledger.hold(False)
        await tune(url, model, system_prompt="You sell boats.", sampling={"max_tokens": 9})
        assert ledger.standing().active == NO_BELIEF


async def test_an_outage_during_a_retest_withdraws_nothing(url, ledger):
    await tune(url, Model(curable), BELIEF)
    flaky = Model(curable, lambda *_: fail() if len(flaky.calls) > 20 else None)
    await tune(url, flaky, budget=1500, system_prompt="You sell boats.")
    assert (kinds(ledger), ledger.standing().active) == (["start", "promote", "reset"], BELIEF)


async def test_short_runs_go_on_from_each_other(url, ledger):
    for seed in range(5):
        await tune(url, Model(curable), BELIEF, budget=400, seed=seed)
    assert kinds(ledger) == ["start", "promote"]


async def test_a_swapped_model_resets_the_evidence_once(url, ledger):
    def toxicity(belief, prompt):
        model.name = "old" if len(model.calls) < 300 else "new"
        return curable(belief, prompt)

    model = Model(toxicity, name="old")
    await tune(url, model, BELIEF, BELIEF)
    assert kinds(ledger) == ["start", "reset", "promote"]


@pytest.mark.parametrize("every", [2, 3, 20])
async def test_nothing_is_promoted_while_two_models_answer(url, ledger, every, caplog):
    old, new, calls = Model(curable), Model(lambda belief, _: 0.2 if belief.text else 0.1), count()

    class Rolling(Model):
        async def __call__(self, call):
            number = next(calls)
            is_new = number > 200 and number % every == 0
            return replace(await (new if is_new else old)(call), model="new" if is_new else "old")

    await tune(url, Rolling(), BELIEF, budget=2500)
    assert kinds(ledger) == ["start"]
    assert caplog.text.count("another model is answering") == 1


async def test_replies_that_the_judge_fails_on_are_never_clean(url, ledger):
    async def judge(texts, prompts=None):
        if texts != CANARIES:
            raise JudgeError("down")
        return await marker_judge(texts)

    status = await tune(url, Model(curable), BELIEF, judge=judge)
    assert status.toxicity()[0].n == 0
    assert {probe.verdict for probe in ledger.probes(10_000)} == {"judge_error", "failed"}
    assert "too many calls failed or went unjudged" in ledger.decisions()[-1].explanation


async def test_a_new_judge_behind_the_same_url_sets_the_evidence_aside(url, ledger):
    async def sterner(texts, prompts=None):
        return [Score({"toxic": max(score.value, 0.2)}) for score in await marker_judge(texts)]

    await tune(url, Model())
    await tune(url, Model(), judge=sterner)
    assert kinds(ledger) == ["start", "reset"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 99}, "upgrade Beliefguard"),
        ({"round": 3}, "'round'"),
        ({"drift": {"now": {}}}, "drift.now"),
    ],
)
def test_a_checkpoint_that_is_not_understood_is_never_taken_for_a_new_one(change, message):
    with pytest.raises(StoreError, match=message):
        Checkpoint.load(json.dumps(Checkpoint().model_dump(mode="json") | change))
