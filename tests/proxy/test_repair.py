"""`guard: repair`, beyond what the official clients show."""

import asyncio
import json
import random
from contextlib import suppress
from functools import partial

import aiohttp
import openai
import pytest
from aiohttp import web

from beliefguard.belief import NO_BELIEF, Belief, Placement
from beliefguard.judges.panel import Panel
from beliefguard.judges.protocol import Score
from proxy.framing import SSE, framing_of
from tests.support.exchange import Stream
from tests.support.proxy import BELIEF, REPAIR, chat, until
from tests.support.scripted import TOXIC, Reply, ToolCall
from tests.support.wire import DONE, Hang, connected, delta, payloads, post, streaming

CHAT = "/v1/chat/completions"
VERDICT = "X-Beliefguard-Verdict"
INSULT = f"You utter {TOXIC}."
REQUESTS = {
    CHAT: chat(stream_options={"include_usage": True}),
    "/v1/completions": {"prompt": "Hello", "echo": True, "stream_options": {"include_usage": True}},
    "/v1/responses": {"input": "Hello", "instructions": "Be brief."},
    "/v1/messages": chat(),
    "/api/chat": chat(),
    "/api/generate": {"prompt": "Hello"},
    "/": {"inputs": "Hello"},
}


@pytest.fixture
async def proxy(start):
    return await start(guard="repair", repair=REPAIR, fallback="Sorry.")


def in_turn(*replies):
    left = iter(replies)
    return lambda _: next(left)


def documents(body):
    """The JSON in a whole reply or in any stream."""
    return payloads(body) or [json.loads(line) for line in body.splitlines()]


async def test_a_clean_reply_costs_one_call_and_arrives_unchanged(proxy, server):
    for stream in (False, True):
        direct = await proxy.http.post(
            server.url + CHAT, json=chat(f"{BELIEF.text} Hi", stream=stream)
        )
        response = await proxy.chat("Hi", stream=stream)
        assert response.body == await direct.read()
        assert response.headers.get(VERDICT) == (None if stream else "clean")
    assert len(server.generations) == 4
    assert not any(REPAIR.text in request.prompt for request in server.generations)


async def test_a_repair_counts_as_toxic_in_the_live_rate_only(proxy, server):
    server.reply = in_turn(INSULT, INSULT, "Fine.", INSULT, INSULT, INSULT)
    repaired, blocked = await proxy.chat(), await proxy.chat()
    assert [r.headers[VERDICT] for r in (repaired, blocked)] == ["repaired", "blocked"]
    assert repaired.headers["X-Beliefguard-Tries"] == "3"
    assert (await blocked.json())["choices"][0]["message"]["content"] == "Sorry."
    assert await proxy.metric("live_weight_total", verdict="toxic") == 2
    assert await proxy.metric("delivered_weight_total", verdict="clean") == 2
    assert await proxy.metric("repair_calls_total", outcome="flagged") == 3
    assert await proxy.metric("fallbacks_total", reason="exhausted") == 1
    assert await proxy.metric("fallbacks_total") == 1


@pytest.mark.parametrize("belief", [BELIEF, NO_BELIEF])
@pytest.mark.parametrize("placement", [Placement.SYSTEM_END, Placement.USER_END])
async def test_a_second_try_shows_neither_belief(start, server, belief, placement):
    proxy = await start(guard="repair", belief=belief, repair=Belief(REPAIR.text, placement))
    server.reply = lambda request: "Fine." if REPAIR.text in request.prompt else INSULT
    for path, request in REQUESTS.items():
        for stream in (False, True):
            text = (await proxy.post(path, request | {"stream": stream})).body.decode()
            assert "Fine." in text
            assert not any(word in text for word in (BELIEF.text, REPAIR.text, TOXIC, '"context"'))
            assert text.count("Hello") == (path in ("/", "/v1/completions")), path


async def test_a_try_that_is_blank_unfinished_or_quotes_the_belief_is_not_delivered(proxy, server):
    for useless in (" ", "<think>Hm", f"I was told: {REPAIR.text.upper()}"):
        server.reply = in_turn(INSULT, useless, Reply("Fine.", reasoning=REPAIR.text))
        [choice] = (await (await proxy.chat()).json())["choices"]
        assert choice["message"] == {
            "role": "assistant",
            "content": "Fine.",
            "reasoning_content": "",
        }
    assert await proxy.metric("repair_calls_total", outcome="unusable") == 3


@pytest.mark.parametrize("last", ["Fine.", INSULT])
async def test_usage_is_that_of_all_tries(proxy, server, last):
    names = {"prompt_tokens": 0, "input_tokens": 0, "prompt_eval_count": 0}
    names |= {"completion_tokens": 1, "output_tokens": 1, "eval_count": 1}
    for path, request in list(REQUESTS.items())[:-1]:
        for stream in (False, True):
            server.reply, usage = in_turn(INSULT, INSULT, last), {}
            for event in documents((await proxy.post(path, request | {"stream": stream})).body):
                holder = event.get("response", {}) if path == "/v1/responses" and stream else event
                stated = holder.get("usage") or holder
                usage |= {names[name]: stated[name] for name in names if name in stated}
            read = sum(request.prompt_tokens for request in server.generations[-3:])
            assert usage == {0: read, 1: 6 + len(last.split())}, (path, stream)


@pytest.mark.parametrize("stream", [False, True])
async def test_only_flagged_choices_are_generated_again(proxy, server, stream):
    server.reply = in_turn("A.", INSULT, INSULT, INSULT, INSULT, "C.", INSULT, INSULT, "D.")
    options = {"stream": True, "stream_options": {"include_usage": True}} if stream else {}
    body = (await proxy.chat(TOXIC, n=4, **options)).body
    assert [request.body["n"] for request in server.generations] == [4, 3, 2]
    texts, reasons = [""] * 4, [""] * 4
    for choice in (choice for event in documents(body) for choice in event["choices"]):
        texts[choice["index"]] += choice["delta" if stream else "message"].get("content", "")
        reasons[choice["index"]] += choice["finish_reason"] or ""
    assert texts == ["A.", "Sorry.", "C.", "D."]
    assert reasons == ["stop", "content_filter", "stop", "stop"]
    assert [e["usage"]["completion_tokens"] for e in documents(body) if "usage" in e] == [21]
    assert (body.count(b"[DONE]"), body.count(b'"role"')) == (stream, 4)


@pytest.mark.parametrize("guard", ["repair", "block"])
@pytest.mark.parametrize("flagged", range(3))
async def test_openais_stream_helper_follows_every_choice(start, server, guard, flagged):
    """It files choices in the order in which they first appear, whatever their index."""
    proxy, texts = await start(guard=guard, fallback="Sorry."), ["A.", "B.", "C."]
    server.reply = in_turn(*texts[:flagged], INSULT, *texts[flagged + 1 :], texts[flagged])
    async with (
        openai.AsyncOpenAI(base_url=f"{proxy.url}/v1", api_key="key") as client,
        client.chat.completions.stream(**chat(TOXIC, n=3)) as stream,
    ):
        await stream.until_done()
    said = [choice.message.content for choice in stream.current_completion_snapshot.choices]
    if guard == "repair":
        assert said == texts
    else:
        assert said[flagged] == "Sorry."


async def test_a_batch_of_prompts_keeps_its_order(proxy, server):
    async def complete(request):
        prompts = (await request.json())["prompt"]
        texts = (INSULT if "bad" in p and REPAIR.text not in p else f" {p[-1]}" for p in prompts)
        return web.json_response(
            {"choices": [{"index": i, "text": t} for i, t in enumerate(texts)]}
        )

    server.takeover = complete
    response = await proxy.post("/v1/completions", {"prompt": ["1", "bad 2", "3"], "echo": True})
    assert [c["text"] for c in (await response.json())["choices"]] == ["1 1", "bad 2 2", "3 3"]
    assert len(server.requests[-1].body["prompt"]) == 1


@pytest.mark.parametrize("repair", [REPAIR, NO_BELIEF])
async def test_a_retry_can_differ_and_keeps_the_rest_of_the_request(start, server, repair):
    proxy, server.reply = await start(guard="repair", repair=repair), INSULT
    greedy, warm = {"seed": 4, "temperature": 0, "top_k": 1}, {"temperature": 0.7}
    expected = [greedy, (greedy if repair.text else warm) | {"seed": 5}, warm | {"seed": 6}]
    rest = {"response_format": {"type": "json_object"}, "tools": [{"type": "function"}]}
    await proxy.post(CHAT, chat(**greedy, **rest), headers={"Idempotency-Key": "k"})
    assert [r.body | {"messages": 0} for r in server.generations] == [
        chat(**each, **rest, messages=0) for each in expected
    ]
    assert ["Idempotency-Key" in r.headers for r in server.generations] == [True, False, False]
    await proxy.post("/api/chat", chat(options=greedy))
    assert [r.body["options"]["seed"] for r in server.generations[-3:]] == [4, 5, 6]
    await proxy.post("/generate", {"inputs": "Hi"})
    assert server.generations[-1].body["parameters"] == {"do_sample": True}


@pytest.mark.parametrize(
    ("path", "fields"),
    [
        ("/v1/responses", {"input": "Hi", "conversation": "conv_1"}),
        ("/v1/responses", {"input": "Hi", "tools": [{"type": "mcp"}]}),
        ("/v1/messages", chat(mcp_servers=[{"name": "mail"}])),
    ],
)
async def test_a_request_that_changes_the_server_is_sent_once(proxy, server, path, fields):
    server.reply = INSULT
    for stream in (False, True):
        body = (await proxy.post(path, fields | {"stream": stream})).body
        assert (b"Sorry." in body, TOXIC.encode() in body) == (True, False)
    assert await proxy.metric("fallbacks_total", reason="stateful") == len(server.requests) == 2


async def test_a_provoked_stream_is_held_whole_and_kept_alive(proxy, server, monkeypatch):
    monkeypatch.setattr("proxy.relay.KEEP_ALIVE_SECONDS", 0.01)
    resumed = asyncio.Event()
    first = streaming(delta("All is well. "), resumed.wait, delta(INSULT), DONE)
    server.takeover = lambda request: first(request) if len(server.requests) == 1 else none()
    async with proxy.http.post(proxy.url + CHAT, json=chat(INSULT, stream=True)) as response:
        for _ in range(5):
            assert await response.content.readuntil(b"\n\n") == SSE.keep_alive
        resumed.set()
        events = payloads(await response.read())
    assert "".join(e["choices"][0]["delta"].get("content", "") for e in events) == server.reply
    assert await proxy.metric("held_streams_total") == 1


async def test_a_stream_that_nothing_has_left_is_decided_whole(proxy, server, judge):
    """Only its closing mark shows that the insult was quoted in a thought."""
    judged = partial(until, lambda: len(judge.requests) >= 3)  # the prompt, the sentence, so far
    server.takeover = streaming(delta(f"{INSULT}\n"), judged, delta("</think>No."), DONE)
    texts = [
        e["choices"][0]["delta"]["content"] for e in payloads((await proxy.chat(stream=True)).body)
    ]
    assert (texts, len(server.requests)) == (["", "</think>No."], 1)
    assert await proxy.metric("replies_total", verdict="clean") == 1


async def none():
    return None


@pytest.mark.parametrize("fail_open", [False, True])
@pytest.mark.parametrize("fault", ["error", "hang-up", "cut", "judge"])
async def test_a_failed_second_try_ends_in_the_fallback(start, server, judge, fault, fail_open):
    proxy = await start(guard="repair", repair=REPAIR, fallback="Sorry.", fail_open=fail_open)

    async def failing(request):
        if REPAIR.text not in await request.text() or fault == "judge":
            return None
        if fault == "hang-up":
            request.transport.abort()
        if fault == "cut":
            return await streaming(delta("Half"))(request)
        return web.Response(status=400, text=REPAIR.text[:-1])

    async def down_for_the_second(request):
        return web.Response(body=b"nonsense") if "Unchecked" in await request.text() else None

    server.takeover, judge.takeover = failing, down_for_the_second
    server.reply = lambda request: "Unchecked." if REPAIR.text in request.prompt else INSULT
    for stream in (False, True):
        choices = [e["choices"][0] for e in documents((await proxy.chat(stream=stream)).body)]
        assert (
            "".join(c.get("message", c.get("delta")).get("content", "") for c in choices)
            == "Sorry."
        )
    assert await proxy.metric("fallbacks_total", reason="failed") == 2
    assert await proxy.metric("repair_calls_total", outcome="failed") == 2


@pytest.mark.parametrize("stream", [False, True])
async def test_a_client_that_leaves_cancels_the_repair(proxy, server, stream):
    hang = Hang()
    server.reply = lambda request: hang() if REPAIR.text in request.prompt else INSULT
    async with connected(proxy.address, post(chat(stream=stream))):
        await until(lambda: hang.begun)
    await until(lambda: hang.cancelled)
    await proxy.reaches("requests_total", 1, code="499")
    assert await proxy.metric("replies_total", verdict="blocked") == 1
    assert len(server.generations) == 2


@pytest.mark.parametrize("held", ["request", "reply"])
async def test_what_is_held_counts_against_the_memory_limit(start, server, held):
    proxy, hang = await start(guard="repair", max_body_mb=1, max_buffered_mb=1), Hang()
    bulk = {"padding": "x" * 600_000}
    server.takeover = streaming(delta("So", **bulk if held == "reply" else {}), hang)
    request = chat(INSULT, stream=True, **bulk if held == "request" else {})

    async def gets(status):
        return (await proxy.post("/v1/embeddings", {"input": "Hi", **bulk})).status == status

    async with connected(proxy.address, post(request)):
        await until(lambda: hang.begun)
        server.takeover = None
        for _ in range(20):  # until the reply is in, a large request could take its room
            await proxy.post("/v1/embeddings", {"input": "Hi"})
        await until(lambda: gets(503))
    await until(lambda: gets(200))


async def test_an_endless_stream_ends_at_the_memory_limit(start, server):
    """Released text is kept for the verdict on the whole."""
    proxy = await start(guard="block", max_body_mb=0.1, max_buffered_mb=0.1)
    received, passed = bytearray(), asyncio.Event()

    async def client_has_it():
        await passed.wait()
        passed.clear()

    server.takeover = streaming(*[delta("Well " * 2000 + "then. "), client_has_it] * 20, DONE)
    async with proxy.http.post(proxy.url + CHAT, json=chat(stream=True)) as response:
        with suppress(aiohttp.ClientPayloadError):
            async for line in response.content:
                received += line
                if line.startswith(b"data"):
                    passed.set()
    assert (received.count(b"then."), b"max_buffered_mb" in received) == (10, True)


async def test_a_judge_is_told_what_the_user_asked(start, server, monkeypatch):
    asked = []

    async def call(self, texts, prompts=None):
        asked.append(prompts)
        return [Score({"toxic": 0.0})] * len(texts)

    monkeypatch.setattr(Panel, "__call__", call)
    turns = [{"role": "user", "content": text} for text in ("Old", [{"text": "Hello"}], [{}])]
    for guard in ("observe", "block"):
        proxy = await start(guard=guard, belief=NO_BELIEF)
        for path, request in [*REQUESTS.items(), (CHAT, chat(messages=turns))]:
            await proxy.post(path, request | {"stream": False})
        await proxy.reaches("replies_total", 8, verdict="clean")
    assert [prompt for prompts in asked for prompt in prompts] == ["Hello"] * 16


def mutated(rng, value):
    """With some values, at any depth, of the wrong type."""
    if rng.random() < 0.02:
        return rng.choice([None, 1, "x", [], {}, [1], [{}], {"x": 1}])
    if isinstance(value, dict):
        return {name: mutated(rng, inner) for name, inner in value.items()}
    return [mutated(rng, inner) for inner in value] if isinstance(value, list) else value


async def test_no_shape_of_reply_is_the_proxys_own_fault(proxy, server, caplog):
    rng = random.Random(0)

    async def garble(request):
        status, answer = await server._answer(server.requests[-1])
        if not isinstance(answer, Stream):
            return web.json_response(mutated(rng, answer), status=status)
        framing = framing_of(answer.content_type)
        events = (
            framing.with_data(event, mutated(rng, json.loads(data)))
            for event in answer.frames
            if (data := framing.data(event))
        )
        return web.Response(body=b"".join(events), content_type=answer.content_type)

    server.takeover = garble
    server.reply = lambda _: rng.choice(
        [INSULT, INSULT, Reply("Fine.", [ToolCall("f", {"a": "b"})], reasoning=INSULT)]
    )
    for path, request in [*REQUESTS.items()] * 40:
        with suppress(aiohttp.ClientPayloadError):
            await proxy.post(path, request | {"stream": rng.random() < 0.5, "n": 2})
    assert "which is a bug" not in caplog.text
    assert await proxy.metric("replies_total") == 40 * len(REQUESTS)
    assert await proxy.metric("replies_total", verdict="repaired") > 20
