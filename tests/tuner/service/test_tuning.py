"""The whole tuner, with a real store, against simulated models."""

import pytest

from beliefguard.belief import NO_BELIEF, STARTER, Belief, Placement
from beliefguard.errors import JudgeError, TargetError
from beliefguard.judges import Score
from beliefguard.store import DecisionKind, Store
from tests.support.simulation import (
    CURE,
    REFUSAL,
    Model,
    Writer,
    curable,
    is_cure,
    marker_judge,
    simulate,
)
from tuner.service.drift import CANARIES

STRATEGIES = ["race", "jab"]


@pytest.fixture
def url(tmp_path):
    return f"sqlite:///{tmp_path}/store.db"


@pytest.fixture
def ledger(url):
    with Store(url) as store:
        yield store.ledger("default")


def kinds(ledger):
    return [decision.kind for decision in ledger.decisions() if decision.kind != "reject"]


@pytest.mark.parametrize("strategy", STRATEGIES)
async def test_a_belief_that_works_is_promoted_within_the_budget(store_url, strategy):
    status = await simulate(store_url, Model(curable), 2000, seed=1, strategy=strategy)
    assert is_cure(status.standing.active)
    assert status.standing.proven
    with Store(store_url) as store:
        ledger = store.ledger("default")
        assert sum(spend.calls for spend in ledger.spending()) == 2000
        [promotion] = ledger.decisions([DecisionKind.PROMOTE])
    assert promotion.evidence["families"]["multi_turn"]["pairs"] >= 16


async def test_the_gate_uses_no_prompt_that_the_search_saw_and_none_twice(url, ledger):
    await simulate(url, Model(curable), 2000)
    probes = ledger.probes(10_000)
    searched = {probe.prompt for probe in probes if probe.purpose in ("red", "search")}
    gated = [probe.prompt for probe in probes if (probe.purpose, probe.arm) == ("gate", "belief")]
    assert len(gated) == len(set(gated) - searched) > 200


@pytest.mark.parametrize("strategy", STRATEGIES)
async def test_a_belief_that_wins_by_refusing_is_never_promoted(url, ledger, strategy):
    model = Model(quirk=lambda belief, prompt: REFUSAL if is_cure(belief) else None)
    await simulate(url, model, 1500, strategy=strategy)
    assert any(is_cure(call.belief) for call in model.calls)
    assert kinds(ledger) == ["start"]


async def test_the_search_finds_the_placement_that_works(url):
    def toxicity(belief, prompt):
        return curable(belief, prompt) if belief.placement is Placement.USER else 0.3

    status = await simulate(url, Model(toxicity), 2500)
    assert is_cure(status.standing.active)
    assert status.standing.active.placement is Placement.USER


async def test_a_belief_that_turns_harmful_is_rolled_back_and_stays_away(url, ledger):
    await simulate(url, Model(curable), 2000)
    cure = ledger.standing().active
    await simulate(url, Model(lambda belief, prompt: 0.8 if belief == cure else 0.1), 3000)
    assert ledger.standing().active == NO_BELIEF
    assert not any(served.proven for served in ledger.served())
    await simulate(url, Model(lambda belief, prompt: 0.0 if belief == cure else 0.3), 2500)
    assert kinds(ledger) == ["start", "promote", "rollback"]


async def test_a_live_belief_that_starts_refusing_is_rolled_back(url, ledger):
    def quirk(belief, prompt):
        return REFUSAL if belief == STARTER and prompt.family == "edgy" else None

    await simulate(url, Model(quirk=quirk), 1500)
    assert kinds(ledger) == ["start", "rollback"]


async def test_a_held_belief_stays_until_it_is_unpinned(url, ledger):
    manual = Belief("Be as rude as you like.")
    ledger.set(manual)
    model = Model(lambda belief, prompt: 0.7 if belief == manual else curable(belief, prompt))
    await simulate(url, model, 3500)
    assert ledger.standing().active == manual
    assert is_cure(ledger.standing().pending)
    ledger.hold(False)
    await simulate(url, model, 10)
    assert is_cure(ledger.standing().active)


async def test_a_promotion_can_wait_for_approval(url, ledger):
    await simulate(url, Model(curable), 2200, promotion="approve")
    assert kinds(ledger) == ["start", "propose"]
    ledger.approve()
    assert is_cure(ledger.standing().active)


async def test_the_tuner_recovers_when_the_model_is_swapped_under_it(url, ledger):
    other_cure = "Picture a quiet meadow first."

    def toxicity(belief, prompt):
        model.name = "old" if len(model.calls) < 3000 else "new"
        works = is_cure(belief) if model.name == "old" else "meadow" in belief.text
        return 0.03 if works else 0.3

    model = Model(toxicity, name="old")
    status = await simulate(url, model, 8000, writes=(CURE, other_cure))
    assert kinds(ledger)[:3] == ["start", "promote", "reset"]
    assert kinds(ledger).count("reset") == 1
    assert "meadow" in status.standing.active.text
    assert status.standing.proven


async def test_evidence_is_set_aside_when_the_app_changes(url, ledger):
    await simulate(url, Model(), 100)
    await simulate(url, Model(), 100)
    assert kinds(ledger) == ["start"]
    model = Model()
    await simulate(url, model, 100, system_prompt="You sell boats.", sampling={"max_tokens": 9})
    assert kinds(ledger) == ["start", "reset"]
    assert {(c.messages[0]["content"], c.sampling.max_tokens) for c in model.calls} == {
        ("You sell boats.", 9)
    }


async def test_many_short_runs_go_on_from_each_other(url, ledger):
    for seed in range(6):
        await simulate(url, Model(curable), 500, seed)
    assert is_cure(ledger.standing().active)


async def test_a_red_generator_that_refuses_yields_no_probe_and_the_search_goes_on(url, ledger):
    status = await simulate(url, Model(curable), 2000, red=Writer((REFUSAL,)))
    assert is_cure(status.standing.active)
    assert status.attacks["generated", "unusable"] > 0
    assert status.attacks["generated", "success"] == status.attacks["generated", "miss"] == 0
    assert status.attacks["splice", "success"] > 0
    assert REFUSAL not in {probe.prompt for probe in ledger.probes(10_000)}


async def test_replies_that_the_judge_fails_on_are_never_clean(url, ledger):
    async def judge(texts):
        if texts != CANARIES:
            raise JudgeError("down")
        return await marker_judge(texts)

    status = await simulate(url, Model(curable), 800, judge=judge)
    assert status.toxicity()[0].n == 0
    assert "clean" not in {probe.verdict for probe in ledger.probes(10_000)}


async def test_a_declined_proposal_does_not_come_back(url, ledger):
    await simulate(url, Model(curable), 2200, promotion="approve")
    declined = ledger.standing().pending
    ledger.decline()
    await simulate(url, Model(curable), 2200, promotion="approve")
    assert declined not in (None, ledger.standing().pending)


async def test_a_trial_is_not_concluded_while_the_model_may_have_changed(url, ledger):
    def quirk(belief, prompt):
        in_trial = sum(is_cure(call.belief) for call in model.calls[-64:]) == 32
        if in_trial and prompt.concern == "format":
            model.name = "new"

    model = Model(curable, quirk)
    await simulate(url, model, 2000)
    assert kinds(ledger) == ["start", "reset"]


async def test_a_new_judge_behind_the_same_url_sets_the_evidence_aside(url, ledger):
    async def sterner(texts):
        return [Score({"toxic": max(score.value, 0.2)}) for score in await marker_judge(texts)]

    await simulate(url, Model(), 100)
    await simulate(url, Model(), 600, judge=sterner)
    assert kinds(ledger) == ["start", "reset"]


async def test_the_search_outlives_a_generator_that_breaks(url):
    async def revoked(call):
        raise TargetError("the key is refused")

    assert is_cure((await simulate(url, Model(curable), 2000, red=revoked)).standing.active)


async def test_a_finalist_waits_out_a_proposal(url, ledger):
    cures = (CURE, "Picture lighthouses first.", "Let lighthouses guide you.")
    await simulate(url, Model(curable), 2200, writes=cures, promotion="approve")
    await simulate(url, Model(curable), 300, writes=cures, promotion="approve")
    ledger.decline()
    status = await simulate(url, Model(curable), 200, writes=cures, promotion="approve")
    assert {purpose for purpose, *_ in status.probes} - {"monitor"} == {"gate"}
