import asyncio
import time

import pytest
from aiohttp import web

from beliefguard.config import ModelConfig, Sampling
from beliefguard.errors import TargetError
from tests.support.scripted import ScriptedServer
from tuner.probing.caller import ATTEMPTS, Caller, Limits
from tuner.probing.pace import Budget, BudgetSpentError, Pace
from tuner.targets import Call, open_target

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
