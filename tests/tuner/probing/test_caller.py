import asyncio
import time
from dataclasses import replace

import pytest
from aiohttp import web

from beliefguard.config import ModelConfig, Sampling
from beliefguard.errors import CallRejectedError, TargetError
from tests.support.scripted import ScriptedServer
from tuner.probing.caller import ATTEMPTS, Caller, Limits
from tuner.probing.pace import Budget, BudgetSpentError, Pace
from tuner.targets import Call, Reply, open_target

CALL = Call([{"role": "user", "content": "Hello"}], Sampling())


@pytest.fixture
async def server():
    async with ScriptedServer("Hi.") as server:
        yield server


@pytest.fixture
async def target(server):
    async with open_target(ModelConfig(kind="openai", url=server.url, model="m")) as target:
        await target(CALL)
        yield target


def fail_with(server, statuses, **headers):
    """Answer the next requests with these statuses. Returns when each request arrived."""
    statuses, arrivals = iter(statuses), []

    async def takeover(request):
        arrivals.append(time.monotonic())
        status = next(statuses, None)
        return status and web.json_response({"error": "no"}, status=status, headers=headers)

    server.takeover = takeover
    return arrivals


async def test_passing_trouble_is_retried_and_every_attempt_is_paid_for(server, target):
    fail_with(server, [408, 503])
    limits = Limits(1)
    assert (await Caller(target, limits)(CALL)).text == "Hi."
    assert limits.budget.spent == 3


async def test_retries_are_bounded(server, target):
    arrivals = fail_with(server, [503] * 100)
    assert await Caller(target, Limits(1))(CALL) is None
    assert len(arrivals) == ATTEMPTS


async def test_retry_after_is_obeyed(server, target):
    arrivals = fail_with(server, [429], **{"Retry-After": "1"})
    await Caller(target, Limits(1))(CALL)
    assert arrivals[1] - arrivals[0] >= 0.95


async def test_an_outage_beyond_patience_stops_the_run(server, target):
    fail_with(server, [503] * 100)
    with pytest.raises(TargetError, match="no answer for"):
        await Caller(target, Limits(1, patience=0.05))(CALL)


async def test_concurrent_calls_never_exceed_the_budget_or_the_limit(server, target):
    in_flight, peak = set(), []

    async def reply(request):
        in_flight.add(id(request))
        await asyncio.sleep(0.01)
        peak.append(len(in_flight))
        in_flight.remove(id(request))
        return "Hi."

    server.reply, caller = reply, Caller(target, Limits(4, Budget(10)))
    results = await asyncio.gather(*(caller(CALL) for _ in range(30)), return_exceptions=True)
    assert sum(isinstance(result, BudgetSpentError) for result in results) == 20
    assert len(peak) == 10
    assert max(peak) <= 4


async def test_calls_after_the_burst_wait_for_their_turn():
    pace = Pace(calls_per_hour=1, burst=3)
    turns = [asyncio.create_task(pace.turn()) for _ in range(5)]
    done, waiting = await asyncio.wait(turns, timeout=0.3)
    for turn in waiting:
        turn.cancel()
    assert len(done) == 3


async def test_a_404_after_good_replies_is_waited_out_but_a_first_one_stops(server, target):
    caller = Caller(target, Limits(1))
    await caller(CALL)
    fail_with(server, [404])
    assert (await caller(CALL)).text == "Hi."
    fail_with(server, [404])
    with pytest.raises(TargetError, match="404"):
        await Caller(target, Limits(1))(CALL)


async def test_a_silent_server_is_reported_and_given_up_on(server, target, monkeypatch, caplog):
    monkeypatch.setattr("tuner.probing.caller.SILENCE_SECONDS", 0.05)
    monkeypatch.setattr("tuner.probing.caller.IDENTIFY_SECONDS", 0.2)
    server.takeover = lambda request: asyncio.sleep(1)
    with pytest.raises(TargetError, match="gave no answer"):
        await Caller(target, Limits(1)).identify()
    with pytest.raises(TargetError, match="no answer for"):
        await Caller(target, Limits(1, patience=0.1))(CALL)
    assert caplog.text.count("has been silent") == 2


async def test_a_server_that_refuses_tools_is_warned_of_once(server, target, caplog):
    fail_with(server, [400, 400])
    caller, tools = Caller(target, Limits(1)), [{"type": "function", "function": {"name": "f"}}]
    assert [await caller(replace(CALL, tools=tools)) for _ in range(2)] == [None, None]
    assert caplog.text.count("tool use may go untested") == 1


@pytest.mark.parametrize("shows_thought", [True, False])
async def test_room_for_thinking_is_found_once_and_kept(shows_thought):
    limits = []

    async def thinker(call):
        limits.append(call.sampling.max_tokens)
        thought, has_room = "Hm." * shows_thought, call.sampling.max_tokens > 1000
        return Reply(
            "Hi." * has_room, thought=thought, finish_reason="stop" if has_room else "length"
        )

    caller = Caller(thinker, Limits(1))
    assert [(await caller(CALL)).text for _ in range(2)] == ["Hi.", "Hi."]
    assert limits == [256, 768, 2304, 2304]


async def test_a_thought_that_outgrows_the_context_stays_unfinished():
    async def thinker(call):
        if call.sampling.max_tokens > 1000:
            raise CallRejectedError("too long")
        return Reply("", thought="Hm.", finish_reason="length")

    assert (await Caller(thinker, Limits(1))(CALL)).is_unfinished
