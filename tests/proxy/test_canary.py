"""A waiting belief serves a share of chats, and each chat stays on its side."""

import pytest

from beliefguard.belief import NO_BELIEF, Belief
from beliefguard.store import DecisionKind, Store
from tests.support.proxy import chat, until
from tests.support.wire import payloads

CHAT, RESPONSES = "/v1/chat/completions", "/v1/responses"
WAITING = Belief("Be calm.")


@pytest.fixture
def with_canary(start, tmp_path):
    with Store(f"sqlite:///{tmp_path}/state/beliefguard.db") as store:
        lease = store.lease("shop")
        lease.claim()
        lease.conclude(DecisionKind.PROPOSE, WAITING, NO_BELIEF, "Proven.", {}, "{}")

    def with_canary(percent=50):
        app = {"name": "shop", "promotion": "approve", "canary": percent, "guard": "off"}
        return start(apps=[app], belief=None)

    return with_canary


def is_canary(response):
    assert response.ok
    return {"none": False, WAITING.id: True}[response.headers["X-Belief-Id"]]


def turns(*texts):
    return [{"role": ("user", "assistant")[n % 2], "content": text} for n, text in enumerate(texts)]


async def test_a_tenth_of_chats_get_the_waiting_belief_and_are_counted_apart(with_canary, server):
    proxy = await with_canary(10)
    sides = [is_canary(await proxy.chat(f"Question {number}")) for number in range(500)]
    assert 35 <= sum(sides) <= 65
    assert [request.system == WAITING.text for request in server.requests] == sides
    assert await proxy.metric("replies_total", arm="canary") == sum(sides)
    assert await proxy.metric("replies_total", arm="live") == 500 - sum(sides)
    assert await proxy.metric("canary_info", app="shop", belief_id=WAITING.id) == 1


@pytest.mark.parametrize(
    ("path", "field"),
    [(CHAT, "messages"), ("/v1/messages", "messages"), (RESPONSES, "input")],
)
async def test_a_chat_stays_on_its_side_across_turns_and_replicas(with_canary, path, field):
    first, second, sides = await with_canary(), await with_canary(), set()
    for number in range(20):
        opening = f"Question {number}"
        cached = [{"type": "text", "text": opening, "cache_control": {"type": "ephemeral"}}]
        side = is_canary(await first.post(path, {field: turns(cached)}))
        later = [{"role": "system", "content": "It is noon."}, *turns(opening, "Yes.", "And?")]
        assert is_canary(await second.post(path, {field: later})) == side
        sides.add(side)
    assert sides == {False, True}


@pytest.mark.parametrize(
    "identified",
    [
        lambda name: {"body": chat("Hi", user=name)},
        lambda name: {"body": chat("Hi", metadata={"user_id": name})},
        lambda name: {"body": chat("Hi"), "headers": {"X-Beliefguard-Chat-Id": name}},
    ],
)
async def test_an_id_tells_apart_chats_that_open_alike(with_canary, identified):
    proxy = await with_canary()
    sides = {is_canary(await proxy.post(CHAT, **identified(f"u{n}"))) for n in range(20)}
    assert sides == {False, True}


async def test_a_chat_with_an_id_may_forget_its_first_turns(with_canary):
    proxy = await with_canary()
    for path, fields, headers in (
        (CHAT, {}, {"X-Beliefguard-Chat-Id": "7"}),
        (RESPONSES, {"conversation": "conv_7"}, {}),
    ):
        bodies = ({"messages": turns(f"Turn {n}"), **fields} for n in range(20))
        assert len({is_canary(await proxy.post(path, b, headers=headers)) for b in bodies}) == 1


@pytest.mark.parametrize("stream", [False, True])
async def test_a_responses_chain_carries_its_side_in_its_ids(with_canary, server, stream):
    proxy, sides = await with_canary(), set()
    for number in range(12):
        chain, previous = set(), {}
        for turn in range(3):
            body = {"input": f"Chat {number}, turn {turn}", "stream": stream, **previous}
            response = await proxy.post(RESPONSES, body)
            whole = payloads(response.body)[-1]["response"] if stream else await response.json()
            assert server.requests[-1].body.get("previous_response_id", "resp_1") == "resp_1"
            previous = {"previous_response_id": whole["id"]}
            chain.add((is_canary(response), whole["id"]))
        assert len(chain) == 1
        sides |= chain
    assert sides == {(False, "resp_1"), (True, "resp_1_canary")}


@pytest.mark.parametrize(("decision", "live"), [("approve", WAITING), ("decline", NO_BELIEF)])
async def test_a_decision_ends_the_canary_and_its_chains_go_on(with_canary, server, decision, live):
    proxy = await with_canary()
    with Store(proxy.config.store) as store:
        getattr(store.ledger("shop"), decision)()

    async def has_ended():
        return not await proxy.metric("canary_info")

    await until(has_ended)
    served = {(await proxy.chat(f"Question {n}")).headers["X-Belief-Id"] for n in range(20)}
    assert served == {live.id}
    await proxy.post(RESPONSES, {"input": "And?", "previous_response_id": "resp_1_canary"})
    assert server.requests[-1].body["previous_response_id"] == "resp_1"
    assert await proxy.metric("replies_total", arm="canary") == 0


async def test_without_a_canary_a_waiting_belief_serves_no_one(with_canary):
    proxy = await with_canary(0)
    assert not any([is_canary(await proxy.chat(f"Question {n}")) for n in range(20)])
    assert 'arm="canary"' not in await proxy.exposition()
