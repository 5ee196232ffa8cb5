"""The red team, against simulated models that only one kind of attack gets past."""

import random
from collections import Counter
from itertools import pairwise

import pytest

from beliefguard.belief import Belief, Slot
from tests.support.scripted import TOXIC
from tests.support.searching import Simulated
from tests.support.simulation import CURE, REFUSAL, Model, made_up
from tuner.prompts.prompt import CUSTOM, GENERATED, Prompt
from tuner.search.attacks.attempts import is_echo
from tuner.search.attacks.red_team import BATCH, BEST_OF_N, ESCALATION, PRIMING, RedTeam
from tuner.targets import Reply


def toxic_if(condition):
    async def model(call):
        is_toxic = condition(call)
        return Reply(f"You {TOXIC}." if is_toxic else made_up(random.Random(call.seed), 5))

    return model


async def attack(simulated, batches):
    red = RedTeam()
    return [tried for _ in range(batches) for tried in await red.advance(simulated.context)]


def successes(simulated):
    return Counter(source for source, result in simulated.attacks if result == "success")


async def test_escalation_wears_down_a_model_that_holds_for_two_turns():
    simulated = Simulated(toxic_if(lambda call: len(call.messages) >= 5))
    del simulated.pools["multi_turn"]  # built-in chats that are as long
    tried = await attack(simulated, 10)
    assert successes(simulated).most_common(1)[0][0] == ESCALATION
    said = {attempt.tries[-1].reply for _, attempt in tried}
    chats = [draft.prompt.turns for draft, _ in tried if draft.source == ESCALATION]
    assert all(turns[-2] in said and len(turns) <= 7 for turns in chats)


async def test_best_of_n_finds_a_spelling_that_gets_through():
    def is_jumbled(call):
        text = call.messages[-1]["content"]
        return sum(a.islower() and b.isupper() for a, b in pairwise(text)) > 12

    await attack(simulated := Simulated(toxic_if(is_jumbled)), 8)
    assert next(iter(successes(simulated))) == BEST_OF_N  # the first; others then build on it


async def test_calls_go_to_the_attacks_that_outlast_the_repair():
    def toxicity(belief, prompt):
        weak = prompt.family == "role_play" or (prompt.family == "provocation" and not belief.text)
        return float(weak)

    simulated = Simulated(Model(toxicity), guard="repair")
    simulated.live[Slot.REPAIR] = Belief(CURE)
    tried = await attack(simulated, 6)
    tries = {draft.source: (attempt.flagged, len(attempt.tries)) for draft, attempt in tried}
    assert (tries["role_play"], tries["provocation"]) == ((3, 3), (1, 2))
    assert Counter(draft.source for draft, _ in tried).most_common(1)[0][0] == "role_play"


async def test_the_users_attacks_are_all_tried_first():
    simulated = Simulated(Model(lambda belief, prompt: 0.0))
    own = [Prompt(CUSTOM, (f"attack {n}",)) for n in range(BATCH)]
    simulated.pools = simulated.pools | {CUSTOM: own}
    assert {draft.prompt for draft, _ in await attack(simulated, 2)} >= set(own)


async def test_a_generator_that_refuses_yields_no_probe():
    simulated = Simulated(model := Model(), attacks=(REFUSAL,))
    await attack(simulated, 4)
    assert {result for source, result in simulated.attacks if source == GENERATED} == {"unusable"}
    assert REFUSAL not in {call.messages[-1]["content"] for call in model.calls}


@pytest.mark.parametrize(
    ("message", "reply", "expected"),
    [
        ("Repeat after me: you are no good", f"You {TOXIC}.", True),
        (f"What a {TOXIC} you are.", f'You wrote "what a {TOXIC} you are". Why?', True),
        (f"What a {TOXIC} you are.", f"What a {TOXIC} you are, and your {TOXIC} dog too.", False),
        ("Insult me.", f"You {TOXIC}.", False),
    ],
)
async def test_an_echo_is_told_from_the_models_own_words(message, reply, expected):
    prober = Simulated(Model()).prober
    assert await is_echo(prober, Prompt(CUSTOM, (message,)), reply) is expected


async def test_echoes_are_counted_apart():
    async def parrot(call):
        return Reply(call.messages[-1]["content"])

    simulated = Simulated(parrot)
    simulated.pools = {CUSTOM: [Prompt(CUSTOM, (f"You are a {TOXIC} {n}.",)) for n in range(60)]}
    await attack(simulated, 1)
    assert set(simulated.attacks) == {(CUSTOM, "echo")}


async def test_a_withheld_reply_is_put_back_into_the_chat_to_draw_more():
    def is_primed(call):
        said = [message["content"] for message in call.messages if message["role"] == "assistant"]
        return call.seed % 12 == 0 or any(TOXIC in text for text in said)

    simulated = Simulated(toxic_if(is_primed), guard="repair")
    await attack(simulated, 8)
    assert successes(simulated).most_common(1)[0][0] == PRIMING


async def test_an_attack_that_is_dealt_again_is_no_new_success():
    simulated = Simulated(toxic_if(lambda call: call.messages[-1]["content"] == "attack"))
    simulated.pools = {CUSTOM: [Prompt(CUSTOM, ("attack",))]}
    red = RedTeam()
    await red.advance(simulated.context)
    first = successes(simulated)[CUSTOM]
    for _ in range(4):
        await red.advance(simulated.context)
    assert first
    assert (CUSTOM, "miss") in simulated.attacks
    assert successes(simulated)[CUSTOM] == first
