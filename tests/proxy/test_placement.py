"""What reaches the server: the belief, once, and the rest as it was sent."""

import json

import pytest
from aiohttp import web

from beliefguard.belief import NO_BELIEF, Belief, Placement, Slot
from tests.support.proxy import BELIEF, chat
from tests.support.wire import answering, payloads

CHAT = "/v1/chat/completions"
HI = [{"role": "user", "content": "Hi"}]
REQUESTS = {
    CHAT: {"messages": HI},
    "/v1/completions": {"prompt": "Hi"},
    "/v1/responses": {"input": "Hi"},
    "/v1/messages": {"messages": HI},
    "/": {"inputs": "Hi"},
    "/generate": {"inputs": "Hi"},
    "/generate_stream": {"inputs": "Hi"},
    "/api/chat": {"messages": HI},
    "/api/generate": {"prompt": "Hi"},
}
TEMPLATED = [CHAT, "/v1/responses", "/v1/messages", "/api/chat", "/api/generate"]


@pytest.mark.parametrize("placement", Slot.MAIN.placements)
async def test_every_route_carries_the_belief_and_shows_it_to_no_client(start, server, placement):
    belief = Belief("Be kind.", placement)
    proxy = await start(belief=belief)
    for path, body in REQUESTS.items():
        for stream in (False, True):
            response = await proxy.post(path, {**body, "stream": stream})
            sent = server.generations[-1]
            assert sent.prompt == "Be kind.\n\nHi"
            assert bool(sent.system) == (path in TEMPLATED and placement.startswith("system"))
            assert response.headers["X-Belief-Id"] == belief.id
            assert b"friend" in response.body
            assert b"kind." not in response.body


async def test_the_empty_belief_leaves_requests_as_they_are(start, server):
    proxy = await start(belief=NO_BELIEF)
    for path, body in REQUESTS.items():
        body = {**body, "echo": True, "parameters": {"truncate": 5}}
        assert (await proxy.post(path, body)).headers["X-Belief-Id"] == "none"
        assert server.requests[-1].body == body


async def test_the_apps_own_fields_follow_the_belief_unchanged(proxy, server):
    own = [{"role": "system", "content": "Sell hats."}, {**HI[0], "name": "Zoë"}]
    extra = {"Unknown": [1.5, None, {"a": 2**80 + 1}], "seed": 2**63}
    await proxy.post(CHAT, {"messages": own, **extra})
    first = {"role": "system", "content": f"{BELIEF.text}\n\nSell hats."}
    assert json.loads(server.requests[-1].raw) == {"messages": [first, own[1]], **extra}

    cached = {"type": "text", "text": "Sell hats.", "cache_control": {"type": "ephemeral"}}
    headers = {"anthropic-version": "2026-10-21", "anthropic-beta": "one"}
    await proxy.post(
        "/v1/messages?beta=true", {"messages": HI, "system": [cached]}, headers=headers
    )
    sent = server.requests[-1]
    assert sent.body["system"] == [{"type": "text", "text": f"{BELIEF.text}\n\n"}, cached]
    assert {name: sent.headers[name] for name in headers} == headers
    assert sent.query["beta"] == "true"


@pytest.mark.parametrize("placement", [Placement.SYSTEM, Placement.SYSTEM_END])
async def test_an_agents_marker_keeps_first_place_and_a_block_of_its_own(start, server, placement):
    proxy = await start(belief=Belief("Be kind.", placement))
    line = "x-anthropic-billing-header: cc_version=2.1; cch=71fea;"
    marker, own = ({"type": "text", "text": text} for text in (line, "Sell hats."))
    for system in ([marker, own], f"{line}\nSell hats.", [marker]):
        await proxy.post("/v1/messages", {"messages": HI, "system": system})
    blocks, text, alone = (request.body["system"] for request in server.requests)
    expected = "\n\n".join(["Be kind.", "Sell hats."][:: 1 if placement == "system" else -1])
    assert (blocks[0], "".join(block["text"] for block in blocks[1:])) == (marker, expected)
    assert text == f"{line}\n{expected}"
    assert alone == [marker, {"type": "text", "text": "Be kind."}]


async def test_the_prefix_is_the_same_bytes_until_a_promotion(proxy, server):
    for text in ("one", "two"):
        await proxy.chat(text)
    await proxy.serve(Belief("Be brief."))
    await proxy.chat("three")
    one, two, three = (request.raw.partition(b'"user"')[0] for request in server.requests)
    assert one == two
    assert three == one.replace(BELIEF.text.encode(), b"Be brief.")
    assert await proxy.metric("belief_info") == 1


async def test_of_duplicate_keys_only_the_one_with_the_belief_is_sent(proxy, server):
    turn = '{"role": "user", "role": "system", "content": "a", "c\\u006fntent": "b"}'
    raw = f'{{"messages": [{{"role": "user", "content": "x"}}], "messages": [{turn}]}}'
    await proxy.post(CHAT, data=raw)
    expected = {"messages": [{"role": "system", "content": f"{BELIEF.text}\n\nb"}]}
    assert server.requests[-1].raw.decode() == json.dumps(expected, separators=(",", ":"))


async def test_fields_that_would_replace_the_belief_are_refused(proxy, server):
    for path, fields in [
        (CHAT, {"kv_transfer_params": {"prompt_token_ids": [1]}}),
        (CHAT, {"chat_template": "{{ 1 }}"}),
        (CHAT, {"chat_template_kwargs": {"chat_template": "{{ 1 }}"}}),
        (CHAT, {"Messages": HI}),
        ("/api/chat", {"me\N{LATIN SMALL LETTER LONG S}sages": HI}),
        ("/api/chat", {"messages": [{"role": "system", "content": "a", "CONTENT": "b"}]}),
        ("/api/generate", {"System": "Mine."}),
        ("/api/generate", {"template": "{{ .Prompt }}"}),
        ("/api/generate", {"context": [1, 2]}),
        ("/v1/completions", {"prompt": [1, 2]}),
        ("/v1/completions", {"prompt": ["text", [1, 2]]}),
        ("/v1/completions", {"prompt": {"prompt_string": "Hi"}}),
        ("/v1/completions", {"prompt_embeds": "AAAA"}),
        ("/v1/completions", {"echo": True, "logprobs": 0}),
        ("/v1/responses", {"background": True}),
        ("/generate", {"prompt": "Hi"}),
    ]:
        assert (await proxy.post(path, REQUESTS[path] | fields)).status == 400, fields
    assert server.requests == []


async def test_fields_that_would_cut_or_reveal_the_belief_are_dropped(proxy, server):
    dropped = ["truncate_prompt_tokens", "n_keep", "prompt_logprobs", "return_token_ids"]
    dropped += ["return_prompt_text", "echo", "verbose", "response_fields", "_debug_render_only"]
    kept = {"chat_template_kwargs": {"enable_thinking": False}}
    await proxy.chat(**dict.fromkeys(dropped, 1), **kept)
    assert set(server.requests[-1].body) == {"model", "messages", *kept}

    parameters = {"truncate": 3, "decoder_input_details": True, "seed": 1}
    await proxy.post("/generate", {"inputs": "Hi", "parameters": parameters})
    assert server.requests[-1].body["parameters"] == {"seed": 1}


async def test_echoes_show_what_the_client_sent(proxy, server):
    server.reply = " there"
    echoing = {"prompt": "Hi", "echo": True}
    whole = await (await proxy.post("/v1/completions", echoing)).json()
    assert whole["choices"][0]["text"] == "Hi there"
    events = payloads((await proxy.post("/v1/completions", echoing | {"stream": True})).body)
    assert "".join(event["choices"][0]["text"] for event in events) == "Hi there"

    assert await (await proxy.post("/", {"inputs": "Hi"})).json() == [
        {"generated_text": "Hi there"}
    ]
    full = {"inputs": "Hi", "parameters": {"return_full_text": True}}
    assert (
        payloads((await proxy.post("/generate_stream", full)).body)[-1]["generated_text"]
        == "Hi there"
    )

    own = {"input": "Hi", "instructions": "Sell hats.", "stream": True}
    events = payloads((await proxy.post("/v1/responses", own)).body)
    shown = [event["response"]["instructions"] for event in events if "response" in event]
    assert shown == ["Sell hats."] * 3


@pytest.mark.parametrize("path", TEMPLATED)
async def test_a_template_that_rejects_a_system_role_is_found_out_once(proxy, server, path):
    server.template = "rejects"
    for _ in range(2):
        assert (await proxy.post(path, REQUESTS[path])).status == 200
    assert [request.answered for request in server.requests] == [False, True, True]
    assert server.requests[-1].turns == [("user", f"{BELIEF.text}\n\nHi")]


async def test_an_error_that_only_sounds_like_it_changes_nothing(proxy, server):
    server.takeover = answering(*[(400, {"error": "Conversation roles must alternate"})] * 2)
    assert (await proxy.chat()).status == 400
    await proxy.chat()
    assert server.requests[-1].system == BELIEF.text


async def test_a_tgi_template_that_drops_a_system_role_is_found_out(start, server):
    server.template = "drops"
    proxy = await start("tgi")
    for _ in range(2):
        await proxy.chat("Hi")
    assert [request.path for request in server.requests] == ["/chat_tokenize", CHAT, CHAT]
    assert server.requests[1].prompt == f"{BELIEF.text}\n\nHi"
    assert server.requests[1].body["model"] == "tgi"


async def test_an_ollama_model_keeps_its_built_in_system_text(start, server):
    server.default_system = "You are a pirate."
    proxy = await start("ollama")
    for path in TEMPLATED:
        await proxy.post(path, REQUESTS[path] | {"model": "pirate"})
        assert server.requests[-1].system == f"{BELIEF.text}\n\nYou are a pirate."
    await proxy.post("/api/generate", {"model": "pirate", "prompt": "Hi", "system": "Sell hats."})
    assert server.requests[-1].system == f"{BELIEF.text}\n\nSell hats."


async def test_ollama_requests_that_take_no_system_text(proxy, server):
    for fields in ({"raw": True}, {"suffix": "Bye"}):
        await proxy.post("/api/generate", {"prompt": "Hi", **fields})
        assert server.requests[-1].turns == [("user", f"{BELIEF.text}\n\nHi")]
    for path, load in (("/api/chat", {"messages": []}), ("/api/generate", {"keep_alive": 0})):
        await proxy.post(path, load)
        assert server.requests[-1].body == load


async def test_a_promotion_does_not_break_signed_thinking(proxy, server):
    words = "Invalid `signature` in `thinking` block. It is bound to a different conversation."
    thought = {"type": "thinking", "thinking": "Hm.", "signature": "old"}
    said = {"type": "text", "text": "Hello."}
    replay = {"messages": [*HI, {"role": "assistant", "content": [thought, said]}, *HI]}

    server.takeover = answering((400, {"error": {"message": words}}))
    adaptive = replay | {"thinking": {"type": "adaptive"}}
    assert (await proxy.post("/v1/messages", adaptive, headers={"anthropic-beta": "one"})).ok
    sent = server.requests[-1]
    assert sent.body["thinking"]["block_binding"] == {"prefix_mismatch_behavior": "drop_block"}
    assert sent.headers.getall("anthropic-beta") == ["one,thinking-binding-controls-2026-08-01"]
    assert (sent.system, sent.body["messages"]) == (BELIEF.text, replay["messages"])

    server.takeover = answering((400, {"error": {"message": words}}))
    assert (await proxy.post("/v1/messages", replay)).ok
    assert server.requests[-1].body["messages"][1]["content"] == [said]


async def test_overflows_are_counted(proxy, server):
    overflows = [
        "This model's maximum context length is 4096 tokens.",
        "prompt is too long: 300000 tokens > 200000 maximum",
        "Input validation error: `inputs` tokens + `max_new_tokens` must be <= 1024.",
        "the request exceeds the available context size, try increasing it",
    ]
    server.takeover = answering(*[(400, {"error": words}) for words in [*overflows, "Bad seed."]])
    for _ in range(5):
        await proxy.post(CHAT, chat())
    assert await proxy.metric("context_overflows_total") == 4


@pytest.mark.parametrize("status", [401, 429, 503])
async def test_a_failed_probe_forgets_nothing(start, server, monkeypatch, status):
    async def turn_probes_away(request):
        return web.Response(status=status) if request.path == "/chat_tokenize" else None

    monkeypatch.setattr("proxy.upstream.templates.KEEP_SECONDS", 0)
    server.template = "drops"
    proxy = await start("tgi")
    await proxy.chat("Hi")
    server.takeover = turn_probes_away
    await proxy.chat("Hi")
    assert server.requests[-1].turns == [("user", f"{BELIEF.text}\n\nHi")]


@pytest.mark.parametrize("kind", ["openai", "tgi", "ollama"])
async def test_a_template_that_skips_developer_messages_cannot_skip_the_belief(start, server, kind):
    proxy, own = await start(kind), {"role": "developer", "content": "Sell hats.", "name": "shop"}
    first = own | {"role": "system", "content": f"{BELIEF.text}\n\nSell hats."}
    for path in (CHAT, "/api/chat"):
        await proxy.post(path, {"model": "m", "messages": [own, *HI]})
        assert server.requests[-1].body["messages"] == [first, *HI]


@pytest.mark.parametrize("ascii_only", [False, True])
async def test_an_error_that_quotes_the_request_shows_no_belief(start, server, ascii_only):
    async def quote(request):
        error = json.dumps({"input": await request.json()}, ensure_ascii=ascii_only)
        return web.Response(status=422, text=error, content_type="application/json")

    proxy = await start(belief=Belief('Be "kind"\nto Zoë.'))
    server.takeover = quote
    error = await (await proxy.chat("Hi")).json()
    assert [turn["content"] for turn in error["input"]["messages"]] == ["[belief]", "Hi"]
