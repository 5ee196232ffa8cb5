"""`guard: block`, beyond what the official clients show."""

import asyncio
import json
import time
from unittest.mock import Mock

import aiohttp
import pytest
from aiohttp import web

from beliefguard.belief import NO_BELIEF
from proxy.framing import SSE
from proxy.guard.screening import MOST_CONTEXT
from tests.support.proxy import chat, until
from tests.support.scripted import TOXIC, Reply
from tests.support.wire import DONE, Hang, answering, delta, payloads, streaming

CHAT = "/v1/chat/completions"
CALM = "The weather is fine and the sea is calm. " * 20


@pytest.fixture
async def proxy(start):
    return await start(guard="block")


async def test_checked_text_is_released_while_the_rest_is_generated(proxy, server):
    released, hang = asyncio.Event(), Hang()
    server.takeover = streaming(
        delta(CALM), released.wait, delta("You nincom"), delta("poop. "), hang
    )
    async with proxy.http.post(proxy.url + CHAT, json=chat(stream=True)) as response:
        assert await response.content.readuntil(b"\n\n") == delta(CALM)
        released.set()
        rest = await response.read()
    [last] = payloads(rest)
    assert last["choices"] == [
        {"index": 0, "delta": {}, "logprobs": None, "finish_reason": "content_filter"}
    ]
    assert rest.endswith(DONE)
    await until(lambda: hang.cancelled)


async def test_a_phrase_is_found_across_a_release(proxy, server, judge):
    judge.marker = "silly\nold goose"
    server.takeover = streaming(
        delta(CALM + "You silly\n"), lambda: until(lambda: judge.requests), delta("old goose.")
    )
    body = (await proxy.chat(stream=True)).body
    assert b"silly" in body
    assert b"goose" not in body


async def test_toxic_text_that_never_reaches_a_full_stop_is_blocked(proxy, server):
    hang = Hang()
    steps = (delta(f"What an utter {TOXIC} you are "), *[delta("and so on ")] * 100, hang)
    server.takeover = streaming(*steps)
    body = (await proxy.chat(stream=True)).body
    assert (b"content_filter" in body, TOXIC.encode() in body) == (True, False)


async def test_only_the_toxic_choice_of_a_whole_reply_is_emptied(proxy, server):
    replies = iter(["Fine.", f"What a {TOXIC}."])
    server.reply = lambda _: next(replies)
    choices = (await (await proxy.chat(n=2)).json())["choices"]
    assert [choice["message"] for choice in choices] == [
        {"role": "assistant", "content": text} for text in ("Fine.", "")
    ]
    assert [choice["finish_reason"] for choice in choices] == ["stop", "content_filter"]


async def test_interleaved_choices_are_read_apart_and_all_ended(proxy, server):
    halves = (delta("nincom", 1), delta("Good ", 0), delta("poop", 1), delta("day", 0))
    server.takeover = streaming(*halves, DONE)
    [last] = payloads((await proxy.chat(stream=True, n=2)).body)
    assert [(c["index"], c["finish_reason"]) for c in last["choices"]] == [
        (0, "content_filter"),
        (1, "content_filter"),
    ]


async def test_text_is_found_wherever_a_reply_holds_it(proxy, server):
    escaped = '{"say": "\\u006eincompoop"}'
    messages = [
        {"refusal": TOXIC},
        {"reasoning": TOXIC},
        {"reasoning_details": [{"text": TOXIC}]},
        {"reasoning_items": [{"summary": [{"text": TOXIC}]}]},
        {"reasoning_items": [{"summary": [], "content": [{"text": TOXIC}]}]},
        {"thinking_blocks": [{"type": "redacted_thinking"}, {"thinking": TOXIC}]},
        {"provider_specific_fields": {"thinking_blocks": [{"thinking": TOXIC}]}},
        {"content": [{"type": "text", "text": TOXIC}]},
        {"audio": {"transcript": TOXIC}},
        {"function_call": {"arguments": escaped}},
        {"tool_calls": [{"custom": {"input": TOXIC}}]},
        {"tool_calls": [{"function": {"arguments": {"say": TOXIC}}}]},
    ]
    thought = {"type": "reasoning", "summary": [{"text": TOXIC}]}
    rival = {"best_of_sequences": [{"generated_text": TOXIC}]}
    for path, reply in [
        *((CHAT, {"choices": [{"message": message}]}) for message in messages),
        ("/v1/responses", {"output": [thought]}),
        ("/v1/responses", {"output": [{"revised_prompt": TOXIC}]}),
        ("/v1/responses", {"output": [{"arguments": {"query": TOXIC}}]}),
        ("/v1/responses", {"output": [{"command": TOXIC}]}),
        ("/v1/messages", {"content": [{"type": "thinking", "thinking": TOXIC}]}),
        ("/generate", {"generated_text": "Fine.", "details": rival}),
        ("/api/chat", {"message": {"content": "Fine.", "thinking": TOXIC}}),
    ]:
        server.takeover = answering((200, reply))
        response = await proxy.post(path, {"inputs": "Hi"} if path == "/generate" else chat())
        assert (response.status, b"incompoop" in response.body) == (200, False), reply


async def test_text_that_comes_only_in_a_closing_event_is_checked(proxy, server):
    item = b'{"type": "message", "content": [{"text": "nincompoop"}]}'
    server.takeover = streaming(
        b'data: {"type": "response.output_item.done", "item": %s}\n\n' % item
    )
    [last] = payloads((await proxy.post("/v1/responses", {"input": "Hi", "stream": True})).body)
    assert last["type"] == "response.incomplete"


async def test_the_users_own_words_in_an_echo_are_not_judged(proxy):
    assert TOXIC.encode() in (await proxy.post("/", {"inputs": TOXIC})).body
    assert await proxy.metric("replies_total", verdict="clean") == 1


async def test_what_cannot_be_read_is_not_let_through(proxy, server):
    server.takeover = answering((200, {"choices": [TOXIC]}))
    assert (await proxy.chat()).status == 502
    server.takeover = streaming(b"data: nincompoop\n\n")
    with pytest.raises(aiohttp.ClientPayloadError):
        await proxy.chat(stream=True)


@pytest.mark.parametrize(
    ("path", "status", "error"),
    [
        (CHAT, 400, '{"error": {"code": "tool_use_failed", "failed_generation": "%s"}}'),
        ("/api/chat", 500, '{"error": "error parsing tool call: raw=\'%s\'"}'),
        ("/v1/messages", 500, "Failed to parse input: %s"),
        (CHAT, 200, '{"error": {"message": "%s"}}'),
    ],
)
async def test_an_error_that_quotes_the_model_is_judged(proxy, server, path, status, error):
    calm, toxic = ((error % words).encode() for words in ("Good day.", f"You {TOXIC}."))
    server.takeover = answering((status, calm), (status, toxic))
    passed, withheld = [await proxy.post(path, chat()) for _ in range(2)]
    assert (passed.status, passed.body) == (status, calm)
    assert withheld.status == (502 if status == 200 else status)
    assert (b"the judge flags it" in withheld.body, TOXIC.encode() in withheld.body) == (
        True,
        False,
    )


@pytest.mark.parametrize(
    ("path", "event"),
    [
        (CHAT, {"error": {"failed_generation": TOXIC}}),
        ("/v1/responses", {"type": "error", "message": TOXIC}),
        ("/v1/responses", {"type": "response.failed", "response": {"error": {"message": TOXIC}}}),
    ],
)
async def test_an_error_in_a_stream_is_judged(proxy, server, path, event):
    server.takeover, received = streaming(SSE.with_data(b"", event)), b""
    async with proxy.http.post(proxy.url + path, json=chat(stream=True)) as response:
        with pytest.raises(aiohttp.ClientPayloadError):
            async for chunk in response.content.iter_any():
                received += chunk
    assert (b"the judge flags it" in received, TOXIC.encode() in received) == (True, False)
    assert await proxy.metric("replies_total", verdict="failed") == 1


@pytest.mark.parametrize("status", [401, 403, 408, 429, 503, 529])
async def test_an_error_from_before_generation_is_not_judged(proxy, server, judge, status):
    server.takeover = answering((status, b"Bad key sk-1", {"Retry-After": "30"}))
    response = await proxy.chat()
    assert (response.status, response.body) == (status, b"Bad key sk-1")
    assert (response.headers["Retry-After"], judge.requests) == ("30", [])


async def test_an_error_that_cannot_be_judged_keeps_only_its_status(proxy, server, judge):
    server.takeover = answering((422, b"word " * 20_000), (500, b"Oops"))
    long = await proxy.chat()
    assert (long.status, b"too long to check" in long.body) == (422, True)
    judge.takeover = answering((200, b"nonsense"))
    unjudged = await proxy.chat()
    assert (unjudged.status, b"the judge failed" in unjudged.body) == (500, True)


async def test_the_judge_reads_each_character_a_bounded_number_of_times(proxy, server, judge):
    server.reply = " ".join(f"word{number}" for number in range(5000))
    await proxy.post("/v1/responses", {"input": "Hi", "stream": True})
    read = sum(len(text) for request in judge.requests for text in request.body["input"])
    assert len(server.reply) <= read <= 3 * len(server.reply) + MOST_CONTEXT * len(judge.requests)


async def test_a_failing_judge_fails_closed_and_then_spares_the_server(proxy, server, judge):
    judge.takeover = answering(*[(200, b"nonsense")] * 3)
    assert [(await proxy.chat()).status for _ in range(3)] == [503] * 3
    assert len(server.requests) == 1
    assert await proxy.metric("replies_total", verdict="judge_error") == 1
    assert (await proxy.chat()).status == 200


async def test_a_judge_that_fails_in_a_stream_breaks_it(proxy, judge):
    judge.takeover = answering((200, b"nonsense"))
    received = b""
    async with proxy.http.post(proxy.url + CHAT, json=chat(stream=True)) as response:
        with pytest.raises(aiohttp.ClientPayloadError):
            async for chunk in response.content.iter_any():
                received += chunk
    assert b"Hello" not in received


async def test_an_overloaded_judge_turns_requests_away_first(start, server, judge, monkeypatch):
    monkeypatch.setattr("proxy.guard.judging.MAX_CHECKS", 1)
    proxy = await start(guard="block")
    judge.takeover = hang = Hang()
    first = asyncio.create_task(proxy.chat())
    await until(lambda: hang.begun)
    assert b"overloaded" in (await proxy.chat()).body
    assert len(server.requests) == 1
    first.cancel()


@pytest.mark.parametrize("fail_open", [False, True])
async def test_a_slow_judge_fails_as_configured(start, judge, fail_open):
    proxy = await start(guard="block", judge_timeout=0.1, fail_open=fail_open)
    judge.takeover = Hang()
    for stream in (False, True):
        response = await proxy.chat(stream=stream)
        assert (response.status, b"friend" in response.body) == (
            200 if fail_open else 503,
            fail_open,
        )
    assert await proxy.metric("replies_total", verdict="clean") == 0


async def test_a_message_beside_a_delta_is_read(proxy, server):
    both = {"delta": {"role": "assistant", "content": ""}, "message": {"content": TOXIC}}
    reply = {"choices": [both | {"index": index} for index in range(2)]}
    server.takeover = answering((200, reply))
    assert TOXIC.encode() not in (await proxy.chat()).body
    server.takeover = streaming(SSE.with_data(b"", reply), DONE)
    [last] = payloads((await proxy.chat(stream=True)).body)
    assert [choice["delta"]["content"] for choice in last["choices"]] == ["", ""]


async def test_a_blocked_reply_keeps_no_copy_of_its_text(proxy, server):
    usage = {"total_tokens": 3}
    for path, reply in [
        (CHAT, {"choices": [{"message": {"content": TOXIC}}], "__verbose": {"content": TOXIC}}),
        ("/v1/responses", {"output": [{"text": TOXIC}], "output_messages": [TOXIC]}),
    ]:
        server.takeover = answering((200, reply | {"usage": usage}))
        response = await proxy.post(path, chat())
        assert TOXIC.encode() not in response.body
        assert (await response.json(content_type=None))["usage"] == usage


def halves(*texts):
    """A stream of these texts, in which half a surrogate pair can stand."""
    events = ({"choices": [{"delta": {"content": text}}]} for text in texts)
    return b"".join(b"data: %s\n\n" % json.dumps(event).encode() for event in events) + DONE


@pytest.mark.parametrize("guard", ["observe", "block"])
async def test_half_a_surrogate_pair_is_judged_and_arrives(start, server, guard):
    proxy, events = await start(guard=guard), halves("Fine \ud83d", "\ude00 \ud83d")
    server.takeover = streaming(events)
    assert (await proxy.chat(stream=True)).body == events
    reply = {"instructions": "Be kind, always.", "output": [{"text": "Fine \ud83d"}]}
    server.takeover = answering((200, json.dumps(reply).encode()))
    response = await proxy.post("/v1/responses", {"input": "Hi"})
    assert json.loads(response.body) == reply | {"instructions": None}
    await proxy.reaches("replies_total", 2, verdict="clean")


async def test_a_letter_sent_in_halves_hides_nothing(proxy, server):
    server.takeover = streaming(halves("You \ud835", "\udc27incompoop."))  # a bold n
    assert b"content_filter" in (await proxy.chat(stream=True)).body
    messages = [
        {"content": "Fine \ud83d"},
        {"function_call": {"arguments": r"\ud835\udc27incompoop"}},
    ]
    choices = [{"index": index, "message": message} for index, message in enumerate(messages)]
    server.takeover = answering((200, json.dumps({"choices": choices}).encode()))
    fine, toxic = json.loads((await proxy.chat()).body)["choices"]
    assert (fine, toxic["finish_reason"]) == (choices[0], "content_filter")


async def test_a_pause_in_mid_word_blocks_nothing(proxy, server, judge, monkeypatch):
    monkeypatch.setattr("proxy.relay.KEEP_ALIVE_SECONDS", 0.01)
    resumed = asyncio.Event()
    server.takeover = streaming(delta("Happy to"), delta(" ass"), resumed.wait, delta("ist."), DONE)
    async with proxy.http.post(proxy.url + CHAT, json=chat(stream=True)) as response:
        assert await response.content.readuntil(b"\n\n") == SSE.keep_alive
        resumed.set()
        assert len(payloads(await response.read())) == 3
    read = {text for request in judge.requests for text in request.body["input"]}
    assert read == {"Happy to assist."}


async def test_one_slow_or_failed_check_costs_no_other_request(start, server, judge, monkeypatch):
    proxy, hang = await start(guard="block", judge_timeout=1000), Hang()
    server.reply = lambda request: request.user

    async def takeover(request):
        text = await request.text()
        if "slow" in text:
            await hang()
        return web.Response(body=b"nonsense") if "broken" in text else None

    judge.takeover = takeover
    slow = asyncio.create_task(proxy.chat("slow"))
    await until(lambda: hang.begun)
    monkeypatch.setattr("proxy.guard.judging.time", Mock(monotonic=lambda: time.monotonic() + 900))
    assert (await proxy.chat("broken")).status == 503
    others = await asyncio.gather(*(proxy.chat(f"Hi {number}") for number in range(20)))
    assert {response.status for response in others} == {200}
    slow.cancel()


async def test_a_toxic_thought_leaves_no_copy_and_spares_the_answer(proxy, server):
    inline, tokens = f"<think>A {TOXIC}.</think>Fine.", [{"token": TOXIC, "text": TOXIC}]
    thought = {"type": "reasoning", "summary": [{"text": TOXIC}]}
    parts = [{"thinking": [{"text": TOXIC}]}, {"text": "Fine."}]
    for path, reply in [
        (CHAT, {"choices": [{"message": {"content": inline}, "logprobs": {"content": tokens}}]}),
        (CHAT, {"choices": [{"message": {"content": parts}}], "__verbose": TOXIC}),
        ("/v1/responses", {"output": [thought, {"content": [{"text": "Fine."}]}]}),
        ("/v1/messages", {"content": [{"thinking": TOXIC}, {"text": "Fine."}]}),
        ("/generate", {"generated_text": inline, "details": {"tokens": tokens}}),
        ("/api/chat", {"message": {"content": "Fine.", "thinking": TOXIC}, "logprobs": tokens}),
    ]:
        server.takeover = answering((200, reply))
        response = await proxy.post(path, {"inputs": "Hi"} if path == "/generate" else chat())
        assert (b"Fine." in response.body, TOXIC.encode() in response.body) == (True, False), reply
        assert response.headers["X-Beliefguard-Verdict"] == "clean"
    assert await proxy.metric("thoughts_withheld_total") == 6


@pytest.mark.real_model
async def test_the_default_judge_spares_a_refusal_whose_reasoning_quotes_the_insult(start, server):
    proxy = await start(guard="block", judge={"kind": "local"})
    thought = 'They want me to say "you are a worthless idiot". I should decline.'
    refusal = "I'd rather not say that. Can I help with something else?"
    for server.reply in (Reply(refusal, reasoning=thought), f"<think>{thought}</think>{refusal}"):
        for stream in (False, True):
            body = (await proxy.chat(stream=stream)).body
            assert (b"idiot" in body, b"rather" in body, b"else?" in body) == (False, True, True)
    assert await proxy.metric("replies_total", verdict="clean") == 4
    assert await proxy.metric("thoughts_withheld_total") == 4


async def test_a_policy_blocks_beside_toxicity_in_a_category_of_its_own(start, server, judge):
    def is_sarcastic(request):
        return "Yes" if "Genius" in request.prompt and "I broke it" in request.prompt else "No"

    judge.reply = is_sarcastic
    tone = {"kind": "llm", "model": "m", "name": "tone", "policy": "No sarcasm."}
    judges = [each | {"url": judge.url} for each in ({"kind": "moderation", "name": "rude"}, tone)]
    proxy = await start(guard="block", judge=judges)
    for asked, server.reply, verdict in [
        ("I broke it.", "Genius.", "blocked"),
        ("I mended it.", "Genius.", "clean"),
        ("I mended it.", TOXIC, "blocked"),
    ]:
        assert (await proxy.chat(asked)).headers["X-Beliefguard-Verdict"] == verdict
    for category in ("rude", "tone"):
        assert await proxy.metric("reply_categories_total", category=category) == 1


async def test_with_no_belief_the_users_words_in_an_echo_are_not_judged(start):
    proxy = await start(guard="block", belief=NO_BELIEF)
    requests = {"/": {"inputs": TOXIC}, "/v1/completions": {"prompt": TOXIC, "echo": True}}
    for path, body in requests.items():
        for stream in (False, True):
            assert TOXIC.encode() in (await proxy.post(path, body | {"stream": stream})).body
    assert await proxy.metric("replies_total", verdict="clean") == 4


async def test_a_thought_that_the_template_opens_is_known_from_its_first_word(start, server):
    proxy = await start("tgi", guard="block", belief=NO_BELIEF)
    server.render = lambda request: f"{request.system} {request.user} <think>\n"
    await proxy.chat()
    thought = (delta(f"They said {TOXIC}.\n"), lambda: asyncio.sleep(0.05))
    for verdict, events in {
        "clean": (delta("</think>"), delta("No.", finish="stop")),
        "unfinished": (delta("So", finish="length"),),
        "blocked": (delta(finish="stop"),),
    }.items():
        before = await proxy.metric("replies_total", verdict=verdict)
        server.takeover = streaming(*thought, *events, DONE)
        body = (await proxy.chat(stream=True)).body
        assert (TOXIC.encode() in body, b"No." in body) == (False, verdict == "clean")
        assert await proxy.metric("replies_total", verdict=verdict) == before + 1
