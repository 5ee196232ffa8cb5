"""At ten times the size, work and memory grow in proportion at most.

Work is counted in function calls, which a busy machine does not change.
"""

import cProfile
import tracemalloc

import pytest

from tests.support.proxy import chat, target, until

SLACK = 2  # what grows with the square is ten times over


async def cost(proxy, body):
    assert (await proxy.post("/v1/chat/completions", chat(model=body["model"]))).ok  # warms up
    tracemalloc.start()
    try:
        with cProfile.Profile() as profile:
            response = await proxy.post("/v1/chat/completions", body)
        _, memory = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert response.ok
    return sum(entry.callcount for entry in profile.getstats()), memory


def assert_in_proportion(usual, tenfold):
    assert max(large / small for small, large in zip(usual, tenfold, strict=True)) <= 10 * SLACK


async def test_messages(start):
    proxy, turn = await start(guard="off"), {"role": "user", "content": "Hello there. " * 40}
    assert_in_proportion(*[await cost(proxy, chat(messages=[turn] * n)) for n in (500, 5000)])


@pytest.mark.parametrize("guard", ["off", "block"])
async def test_tokens_of_a_stream(start, server, guard):
    proxy, costs = await start(guard=guard), []
    for tokens in (300, 3000):
        server.reply = " ".join(f"word{number}" for number in range(tokens))
        costs.append(await cost(proxy, chat(stream=True)))
    assert_in_proportion(*costs)


async def test_targets(start, server):
    costs = []
    for count in (10, 100):
        targets = [target(server, name=f"t{number}") for number in range(count)]
        proxy = await start(targets=targets, belief=None, guard="off")
        await until(proxy.is_ready)
        costs.append(await cost(proxy, chat(model=f"t{count - 1}")))
    assert_in_proportion(*costs)
