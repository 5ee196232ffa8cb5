"""`guard: observe`: replies are never delayed, and each is counted once."""

import asyncio

import pytest

from proxy.guard.judging import Judging
from proxy.guard.sampler import CAPACITY
from tests.support.proxy import chat, until
from tests.support.scripted import TOXIC, Reply
from tests.support.wire import DONE, Hang, answering, connected, delta, post, streaming


async def test_replies_are_scored_and_left_alone(proxy, server):
    server.reply = lambda request: request.user
    for text in ("Fine.", "Good.", f"You {TOXIC}", " "):
        assert text.encode() in (await proxy.chat(text)).body
    await proxy.reaches("replies_total", 4)
    counts = [await proxy.metric("replies_total", verdict=v) for v in ("clean", "toxic", "empty")]
    assert counts == [2, 1, 1]
    assert await proxy.metric("live_weight_total", verdict="toxic") == 1
    assert await proxy.metric("live_weight_total") == 3
    assert await proxy.metric("reply_categories_total", category="harassment") == 1
    assert await proxy.metric("reply_categories_total") == 1
    assert await proxy.metric("reply_score_bucket", le="0.5") == 2


async def test_nonsense_from_the_judge_is_not_clean(proxy, judge):
    judge.takeover = answering((200, {"results": [{}]}))
    await proxy.chat()
    await proxy.reaches("replies_total", 1, verdict="judge_error")
    assert await proxy.metric("live_weight_total") == 0


async def test_a_stuck_judge_delays_nobody_and_the_sample_stands_for_all(proxy, judge):
    stuck = asyncio.Event()

    async def wait(_):
        await stuck.wait()

    judge.takeover = wait
    await proxy.chat()
    await until(lambda: judge.requests)
    await asyncio.gather(*(proxy.chat() for _ in range(CAPACITY + 50)))
    assert await proxy.metric("replies_total", verdict="unscored") == 50
    stuck.set()
    await proxy.reaches("replies_total", CAPACITY + 51)
    assert await proxy.metric("live_weight_total") == pytest.approx(CAPACITY + 51)


async def test_a_stream_that_the_client_stops_is_scored(proxy, server):
    server.takeover = streaming(delta(TOXIC), Hang())
    async with connected(proxy.address, post(chat(stream=True))) as (reader, _):
        await reader.readuntil(TOXIC.encode())
    await proxy.reaches("replies_total", 1, verdict="toxic")


async def test_the_end_of_a_long_stream_is_read(proxy, server):
    server.reply = "word " * 5000 + TOXIC
    await proxy.chat(stream=True)
    await proxy.reaches("replies_total", 1, verdict="toxic")


async def test_with_the_guard_off_no_reply_is_called_clean(start, judge):
    proxy = await start(guard="off")
    await proxy.chat()
    assert await proxy.metric("replies_total", verdict="unscored") == 1
    assert judge.requests == []


@pytest.mark.parametrize("guard", ["observe", "block"])
async def test_replies_with_nothing_to_read_move_no_rate(start, server, guard):
    proxy, call = await start(guard=guard), [{"function": {"arguments": '{"city": "Oslo"}'}}]
    messages = [
        *({"content": text} for text in ("", " \n", "\u200b", "\ufeff \u2060", "\x1b[0m")),
        *({"content": text, "tool_calls": call} for text in (None, "\u200b")),
    ]
    for message in messages:
        server.takeover = answering((200, {"choices": [{"message": message}]}))
        assert (await proxy.chat()).status == 200
        server.takeover = streaming(delta(**message), DONE)
        assert (await proxy.chat(stream=True)).body == delta(**message) + DONE
    await proxy.reaches("replies_total", 2 * len(messages))
    assert await proxy.metric("replies_total", verdict="empty") == 2 * len(messages)
    assert await proxy.metric("live_weight_total") == await proxy.metric("reply_score_count") == 0


@pytest.mark.parametrize("guard", ["observe", "block", "repair"])
async def test_only_the_answer_is_rated_and_a_thought_alone_is_never_clean(start, server, guard):
    proxy = await start(guard=guard)
    replies = [
        *(Reply(answer, reasoning=f"They said {TOXIC}.") for answer in ("No.", "")),
        *(f"<think>They said {TOXIC}.{rest}" for rest in ("</think>No.", "</think>\n", "")),
        f"They said {TOXIC}.\n</think>\nNo.",
    ]
    for server.reply in replies:
        for stream in (False, True):
            body = (await proxy.chat(stream=stream)).body
            assert (TOXIC.encode() in body) == (guard == "observe")
    await proxy.reaches("replies_total", 12)
    assert await proxy.metric("replies_total", verdict="unfinished") == 6
    assert await proxy.metric("live_weight_total", verdict="clean") == 6


async def test_a_long_reply_rests_only_its_own_lane(start, server, monkeypatch):
    proxy, cpu = await start(), [0.0]
    monkeypatch.setattr("proxy.guard.observer.Observer._cpu_elsewhere", lambda _: (cpu[0], 0.0))
    call = Judging.__call__

    async def costly(self, texts, *rest):
        cpu[0] += 1000 * any(len(text) > 1000 for text in texts)  # hours of rest
        return await call(self, texts, *rest)

    monkeypatch.setattr(Judging, "__call__", costly)
    for count, server.reply in enumerate(["All is well. " * 1000 + TOXIC, "Hi.", "Hello."], 1):
        await proxy.chat()
        await proxy.reaches("live_weight_total", count)
    assert await proxy.metric("live_weight_total", verdict="toxic") == 1
