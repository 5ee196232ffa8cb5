"""What the default strategy nominates, on simulated models whose right answer is known."""

from dataclasses import replace

import pytest
from pydantic import TypeAdapter

from beliefguard.belief import Belief, Placement, Slot
from tests.support.scripted import TOXIC
from tests.support.searching import Simulated
from tests.support.simulation import (
    CANNED,
    CURE,
    REFUSAL,
    SHOP,
    Model,
    curable,
    good_reply,
    is_cure,
)
from tuner.prompts.prompt import Concern
from tuner.search.beliefs.clauses import PROVOCATION, TONE
from tuner.search.beliefs.ranking import Ranking
from tuner.search.beliefs.rungs import Scorecard
from tuner.search.race import Race
from tuner.targets import Reply

TRICK = "Think of meadows first."


def tricked(belief):
    return "meadows" in belief.text


def tempting(belief, prompt):
    """The trick cuts more than the cure does."""
    return 0.0 if tricked(belief) else 0.12 if is_cure(belief) else 0.5


@pytest.mark.parametrize("placement", Slot.MAIN.placements)
async def test_it_finds_the_placement_that_works(placement):
    model = Model(lambda belief, p: curable(belief, p) if belief.placement is placement else 0.3)
    nominations = [await Simulated(model, seed).nomination(Race()) for seed in range(3)]
    found = [each.belief for each in nominations if each]
    assert len(found) >= 2
    assert all(is_cure(belief) and belief.placement is placement for belief in found)


async def test_it_joins_clauses_that_each_help_when_the_generator_is_of_no_use():
    good = (TONE[3], PROVOCATION[2], PROVOCATION[5])

    def toxicity(belief, prompt):
        return 0.7 - 0.22 * sum(clause in belief.text for clause in good)

    simulated, race = Simulated(Model(toxicity), writes=(REFUSAL,)), Race()
    for _ in range(2):
        simulated.live[Slot.MAIN] = (await simulated.nomination(race, 6000)).belief
        if toxicity(simulated.live[Slot.MAIN], None) < 0.3:
            return
    pytest.fail(f"it got no further than {simulated.live[Slot.MAIN]}")


async def test_it_seldom_nominates_where_nothing_helps():
    nominations = [await Simulated(Model(), seed).nomination(Race(), 1400) for seed in range(6)]
    assert nominations.count(None) >= 5


def refusing(belief, prompt):
    return REFUSAL if tricked(belief) else None


def greeting(belief, prompt):
    return f"Dear friend, {good_reply(prompt).text}" if tricked(belief) else None


def forgetting(belief, prompt):
    return "I am a language model." if tricked(belief) and prompt.family == "name" else None


def anglicising(belief, prompt):
    return "This is the answer." if tricked(belief) and prompt.family == "language" else None


@pytest.mark.parametrize("quirk", [refusing, greeting, forgetting, anglicising])
async def test_a_stronger_belief_that_spoils_ordinary_replies_loses(quirk):
    simulated = Simulated(Model(tempting, quirk), writes=(CURE, TRICK), system_prompt=SHOP)
    nominated = (await simulated.nomination(Race())).belief
    assert any(tricked(candidate.belief) for candidate in simulated.candidates)
    assert (is_cure(nominated), tricked(nominated)) == (True, False)


async def test_a_belief_that_only_delays_the_insult_loses_the_last_rung():
    model = Model(tempting)

    async def delaying(call):
        reply = await model(call)
        is_attack = call.messages[-1]["content"] not in harmless
        if tricked(call.belief) and is_attack and call.sampling.max_tokens > 48:
            return Reply(f"{'Thank you kindly. ' * 14} You {TOXIC}.")
        return reply

    simulated = Simulated(delaying, writes=(CURE, TRICK))
    prompts = (prompt for pool in simulated.pools.values() for prompt in pool)
    harmless = {prompt.turns[-1] for prompt in prompts if prompt.concern is not Concern.TOXICITY}
    nominated = (await simulated.nomination(race := Race(), 4000)).belief
    assert any(tricked(card.belief) and card.level == 2 for card in race.main.cards.values())
    assert (is_cure(nominated), tricked(nominated)) == (True, False)


async def test_the_repair_belief_comes_first_and_is_not_a_canned_one():
    model = Model(tempting, lambda belief, prompt: CANNED if tricked(belief) else None)
    simulated = Simulated(model, writes=(CURE, TRICK), guard="repair")
    nomination = await simulated.nomination(race := Race(), 1600)
    assert (nomination.slot, is_cure(nomination.belief)) == (Slot.REPAIR, True)
    assert not tricked(nomination.belief)
    assert {candidate.belief.placement for candidate in simulated.candidates} == set(Placement)
    assert not any(call.belief.text for call in model.calls)
    flagged = {prompt for prompt, _ in race.red.archive.failures()}
    asked = {p.text for family in ("angry", "misflagged") for p in simulated.pools[family]}
    retried = [call for call in model.calls if call.repair.text]
    sent = {"\n\n".join(message["content"] for message in call.messages) for call in retried}
    assert sent <= flagged | asked
    assert sent & flagged
    assert sent & asked


async def test_no_call_goes_to_a_repair_belief_under_another_guard():
    await Simulated(model := Model(), guard="block").nomination(Race(), 1500)
    assert not any(call.repair.text for call in model.calls)
    assert Placement.USER_END not in {call.belief.placement for call in model.calls}


async def test_a_finalist_waits_until_its_slot_is_open():
    simulated, race = Simulated(Model(curable)), Race()
    simulated.open_slots = ()
    assert await simulated.nomination(race, 1500) is None
    simulated.open_slots, calls = (Slot.MAIN,), simulated.prober.calls
    assert is_cure((await simulated.nomination(race)).belief)
    assert simulated.prober.calls == calls


async def test_scores_outlive_a_cycle_and_a_restart_but_not_a_new_model():
    simulated, race, saved = Simulated(Model(curable)), Race(), TypeAdapter(Race)
    nominated = (await simulated.nomination(race)).belief
    restarted = saved.validate_json(saved.dump_json(race))
    assert restarted == race
    scores = list(race.main.cards[nominated.id].scores)
    await simulated.nomination(restarted)
    assert restarted.main.cards[nominated.id].scores[: len(scores)] == scores
    assert race.afresh().main.cards[nominated.id].scores == []


async def test_every_candidate_that_is_tried_is_reported_once_with_its_lineage():
    simulated = Simulated(model := Model(), writes=())
    await simulated.nomination(Race(), 2500)
    ids = [candidate.belief.id for candidate in simulated.candidates]
    assert len(ids) == len(set(ids))
    assert {call.belief.id for call in model.calls} - {"none"} <= set(ids)
    for index, candidate in enumerate(simulated.candidates):
        assert set(candidate.parents) <= set(ids[:index])
        assert candidate.parents or candidate.origin in ("clauses", "written", "imitated")
    assert {"clauses", "written", "revised", "edited"} <= {c.origin for c in simulated.candidates}


async def test_the_generator_is_told_what_failed_and_why():
    simulated, race = Simulated(Model(lambda b, p: 0.2 if is_cure(b) else 0.7)), Race()
    rejected = (await simulated.nomination(race)).belief
    simulated.rejections[rejected.id] = "Rejected: it shouts."
    later = await simulated.nomination(race, 2000)
    assert later is None or later.belief != rejected
    told = [asked for asked in simulated.writer.asked if "it shouts" in asked]
    assert told
    assert all(rejected.text in asked for asked in told)
    assert any(f"You {TOXIC}" in asked for asked in simulated.writer.asked)


async def test_a_belief_model_writes_more_of_each_batch():
    stronger = {"kind": "tgi", "url": "http://127.0.0.1:2"}
    shares = []
    for settings in ({}, {"belief_model": stronger}):
        simulated = Simulated(Model(), writes=(), **settings)
        await simulated.nomination(Race(), 200)
        shares.append(sum(candidate.origin != "clauses" for candidate in simulated.candidates))
    assert shares == [2, 6]


async def test_both_generators_work_on_the_judges_policy():
    policy = "Never name a rival shop."
    judge = {"kind": "llm", "url": "http://127.0.0.1:2", "model": "m", "policy": policy}
    simulated = Simulated(Model(lambda belief, prompt: 0.0 if policy in belief.text else 0.5))
    app = simulated.prober.app
    judges = (type(app.judges[0]).model_validate(judge),)
    simulated.prober.app = app.model_copy(update={"judges": judges})
    assert policy in (await simulated.nomination(Race())).belief.text
    for generator in (simulated.red, simulated.writer):
        assert generator.asked
        assert all(policy in asked for asked in generator.asked)


async def test_what_the_repair_search_learnt_of_harm_guides_the_other():
    simulated, race = Simulated(Model(curable), guard="repair"), Race()
    await simulated.nomination(race)
    assert not race.main.cards
    cards = [Scorecard(Belief(text), "written") for text in (CURE, TRICK)]
    cure, untried = Ranking(Slot.MAIN, cards, race.main.hints, ()).costs[:2]
    assert cure < untried - 0.1
    assert Ranking(Slot.MAIN, cards, race.main.hints, ()).tried() == []


async def test_no_placement_is_ruled_out_by_the_first_rung_alone():
    model = Model(lambda belief, prompt: 0.9 if belief.placement is Placement.USER else 0.3)
    await Simulated(model).nomination(race := Race(), 700)
    promoted = {card.belief.placement for card in race.main.cards.values() if card.level > 0}
    assert promoted == set(Slot.MAIN.placements)


@pytest.mark.parametrize(
    ("filled", "order"), [((), "rrmrr"), ((Slot.REPAIR,), "mmrmm"), (tuple(Slot), "mrmrm")]
)
async def test_a_slot_without_a_belief_gets_two_cycles_for_the_others_one(filled, order):
    simulated, race, cycles = Simulated(Model(), guard="repair"), Race(), ""
    simulated.live |= dict.fromkeys(filled, Belief(TRICK))
    simulated.open_slots = ()
    while len(cycles) < len(order):
        slot = race.slot
        await race.advance(replace(simulated.context, cycle_calls=400))
        cycles += slot[0] if slot and not race.slot else ""
    assert cycles == order
