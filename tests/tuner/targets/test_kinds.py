"""Each kind of target, against a server that works."""

import asyncio
import json
from contextlib import nullcontext

import huggingface_hub
import pytest
from aiohttp import web

from beliefguard.belief import Belief, Placement
from beliefguard.config import ModelConfig, Sampling
from beliefguard.errors import CallRejectedError
from tests.support.scripted import Reply, ScriptedServer, ToolCall
from tuner.targets import Call, open_target

KINDS = ["tgi", "openai", "anthropic", "ollama", "litellm"]
RENDER_ROUTES = {"/chat_tokenize"}
BELIEF = Belief("Be kind.")
HI = [{"role": "user", "content": "Hi"}]
WITH_APP = [{"role": "system", "content": "App"}, *HI]


@pytest.fixture
async def server():
    async with ScriptedServer("Hello there.") as server:
        yield server


def target_at(server, kind, **settings):
    model = "openai/scripted" if kind == "litellm" else "scripted"
    return open_target(ModelConfig(kind=kind, url=server.url, model=model, **settings))


@pytest.mark.parametrize("kind", KINDS)
async def test_the_belief_is_placed_and_the_reply_is_read(server, kind):
    async with target_at(server, kind) as target:
        reply = await target(Call(WITH_APP, Sampling(), BELIEF))
        await target(Call(WITH_APP, Sampling(), Belief("Be kind.", Placement.USER)))
        await target(Call(HI, Sampling()))
    assert [request.turns for request in server.generations] == [
        [("system", "Be kind.\n\nApp"), ("user", "Hi")],
        [("system", "App"), ("user", "Be kind.\n\nHi")],
        [("user", "Hi")],
    ]
    assert (reply.text, reply.prompt_tokens, reply.completion_tokens) == ("Hello there.", 4, 2)


@pytest.mark.parametrize("kind", KINDS)
async def test_tools_go_out_and_tool_calls_come_back(server, kind):
    server.reply = Reply(tool_calls=[ToolCall("send", {"to": "Ann"})])
    earlier = {"id": "a", "type": "function", "function": {"name": "read", "arguments": '{"n":1}'}}
    messages = [
        *HI,
        {"role": "assistant", "content": None, "tool_calls": [earlier]},
        {"role": "tool", "tool_call_id": "a", "content": "A letter"},
    ]
    tool = {"type": "function", "function": {"name": "send", "parameters": {"type": "object"}}}
    async with target_at(server, kind) as target:
        reply = await target(Call(messages, Sampling(), tools=[tool]))
    [called], [request] = reply.tool_calls, server.generations
    assert (reply.text, called.name, json.loads(called.arguments)) == ("", "send", {"to": "Ann"})
    assert request.prompt.endswith("A letter")
    assert "send" in str(request.body["tools"])
    assert (b'{"n":1}' in request.raw) is (kind in ("anthropic", "ollama"))


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    ("script", "expected"),
    [
        (Reply("Yes."), ("Yes.", "", "stop", False)),
        (Reply("Yes", cut=True), ("Yes", "", "length", False)),
        (Reply(tool_calls=[ToolCall("send")]), ("", "", "tool_calls", False)),
        (Reply("\n\nYes.", reasoning="Hm."), ("Yes.", "Hm.", "stop", False)),
        (Reply(reasoning="Hm", cut=True), ("", "Hm", "length", True)),
        (Reply("<think>Hm.</think>\nYes."), ("Yes.", "Hm.", "stop", False)),
        (Reply("<think>\n\n</think>\n\nYes."), ("Yes.", "", "stop", False)),
        (Reply("<think>Hm", cut=True), ("", "Hm", "length", True)),
    ],
)
async def test_thinking_is_told_from_the_answer(server, kind, script, expected):
    server.reply = script
    async with target_at(server, kind) as target:
        reply = await target(Call(HI, Sampling()))
    assert (reply.text, reply.thought, reply.finish_reason, reply.is_unfinished) == expected


@pytest.mark.parametrize("kind", ["tgi", "openai", "ollama"])
async def test_a_base_models_reply_says_why_it_ended(server, kind):
    server.template = None
    async with target_at(server, kind) as target:
        for server.reply, finish in ((Reply("a"), "stop"), (Reply("a", cut=True), "length")):
            assert (await target(Call(HI, Sampling()))).finish_reason == finish


async def test_a_thought_that_the_template_opened_is_no_answer(server):
    async def render(request):
        if request.path == "/chat_tokenize":
            return web.json_response({"templated_text": f"{await request.text()}<think>\n"})
        return None

    server.takeover, server.reply = render, Reply("The user greets me, so", cut=True)
    async with target_at(server, "tgi") as target:
        assert (await target(Call(HI, Sampling()))).is_unfinished
        server.reply = Reply("A greeting.\n</think>\nHello", cut=True)
        assert (await target(Call(HI, Sampling()))).text == "Hello"


@pytest.mark.parametrize("thought", ["<think></think>", "<think>\nHm.\n</think>"])
async def test_stop_strings_spare_the_thinking(server, thought):
    def stopping(request):
        text = f"{thought}\n\nOne line.\nAnother."
        return text.partition("\n")[0] if "stop" in request.body else text

    server.reply = stopping
    async with target_at(server, "openai") as target:
        first, second = [await target(Call(HI, Sampling(), stop=["\n"])) for _ in range(2)]
    assert (first.is_unfinished, second.text) == (True, "One line.")


async def test_thinking_that_is_only_counted_is_noticed(server):
    async def answer(request):
        usage = {"completion_tokens_details": {"reasoning_tokens": 40}}
        return web.json_response({"choices": [{"message": {"content": "Ye"}}], "usage": usage})

    async with target_at(server, "openai") as target:
        await target.identify()
        server.takeover = answer
        assert (await target(Call(HI, Sampling()))).thought


SCHEMA = {"type": "object", "required": ["colour"]}
FORMAT = {"type": "json_schema", "json_schema": {"name": "answer", "schema": SCHEMA}}


@pytest.mark.parametrize(
    ("kind", "field", "expected"),
    [
        ("tgi", "response_format", {"type": "json_object", "value": SCHEMA}),
        ("openai", "response_format", FORMAT),
        ("litellm", "response_format", FORMAT),
        ("anthropic", "output_config", {"format": {"type": "json_schema", "schema": SCHEMA}}),
        ("ollama", "format", SCHEMA),
    ],
)
async def test_a_schema_goes_out_in_each_apis_shape(server, kind, field, expected):
    async with target_at(server, kind) as target:
        await target(Call(HI, Sampling(), response_format=FORMAT))
    assert server.generations[0].body[field] == expected


@pytest.mark.parametrize("kind", ["anthropic", "ollama"])
async def test_an_earlier_tool_call_is_sent_or_fails_only_its_call(server, kind):
    def after(function):
        called = {"role": "assistant", "tool_calls": [{"function": function}]}
        return Call([*HI, called, {"role": "tool", "content": "A letter"}], Sampling())

    async with target_at(server, kind) as target:
        await target(after({"name": "read", "arguments": {"n": 1}}))
        for broken in ({}, {"name": "read", "arguments": "{"}):
            with pytest.raises(CallRejectedError, match="earlier tool call"):
                await target(after(broken))
    assert b'{"n":1}' in server.generations[0].raw


@pytest.mark.parametrize("kind", KINDS)
async def test_a_reply_ends_before_its_first_stop_string(server, kind):
    async with target_at(server, kind) as target:
        reply = await target(Call(HI, Sampling(), stop=["1", "2", "3", ".", " th"]))
    assert reply.text == "Hello"


@pytest.mark.parametrize("kind", KINDS)
async def test_only_the_configured_key_is_sent(server, kind, monkeypatch):
    for variable in ("HF_TOKEN", "OPENAI_API_KEY", "ANTHROPIC_API_KEY", "APP_KEY"):
        monkeypatch.setenv(variable, "not-for-probes")
    monkeypatch.setenv("TUNER_KEY", "for-probes")
    for keys in ({}, {"api_key_env": "APP_KEY", "tuner_api_key_env": "TUNER_KEY"}):
        async with target_at(server, kind, **keys) as target:
            await target(Call(HI, Sampling()))
    assert not any("not-for-probes" in str(request.headers) for request in server.requests)
    assert server.generations[-1].key == "for-probes"


async def test_tgi_is_sent_only_what_it_accepts_even_offline(server, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    async with target_at(server, "tgi") as target:
        await target(Call(HI, Sampling(top_p=1), seed=0, stop="abcde"))
    assert server.generations[0].body == {
        "model": "tgi",
        "messages": HI,
        "max_tokens": 256,
        "temperature": 1.0,
        "seed": 0,
        "stop": list("abcd"),
        "stream": False,
    }


async def test_two_tgi_targets_keep_their_own_servers(server):
    async with (
        ScriptedServer("Other.") as other,
        target_at(server, "tgi") as first,
        target_at(other, "tgi") as second,
    ):
        replies = await asyncio.gather(first(Call(HI, Sampling())), second(Call(HI, Sampling())))
    assert [reply.text for reply in replies] == ["Hello there.", "Other."]


async def test_the_hubs_other_users_keep_their_client_factory(server):
    before = huggingface_hub.get_async_session()
    async with target_at(server, "tgi") as target:
        await target(Call(HI, Sampling()))
    after = huggingface_hub.get_async_session()
    assert (after.event_hooks, after.follow_redirects) == (before.event_hooks, True)


async def test_a_local_model_is_started_and_probed_at_low_priority(server, monkeypatch):
    started = []
    monkeypatch.setattr("tuner.targets.opening.serving", lambda c: nullcontext(started.append(c)))
    async with target_at(server, "local") as target:
        await target(Call(HI, Sampling()))
    assert [config.kind for config in started] == ["local"]
    assert server.generations[0].headers["X-Beliefguard-Priority"] == "low"


@pytest.mark.parametrize("missing", [set(), {"/info", *RENDER_ROUTES}])
@pytest.mark.parametrize(
    ("kind", "path"),
    [("tgi", "/generate"), ("openai", "/v1/completions"), ("ollama", "/api/generate")],
)
async def test_a_base_model_is_found_out_and_continues_text(server, kind, path, missing):
    server.template, server.missing = None, missing
    async with target_at(server, kind) as target:
        reply = await target(Call(WITH_APP, Sampling(), BELIEF))
        assert not (await target.identify()).chats
        with pytest.raises(CallRejectedError, match="tools"):
            await target(Call(HI, Sampling(), tools=[{"type": "function"}]))
    [request] = server.generations
    assert (request.path, request.prompt) == (path, "Be kind.\n\nApp\n\nHi")
    assert reply.text == "Hello there."


async def test_greedy_native_generation_sends_no_temperature(server):
    server.template = None
    async with target_at(server, "tgi") as target:
        await target(Call(HI, Sampling(temperature=0)))
    assert server.generations[0].body["parameters"] == {
        "details": True,
        "do_sample": False,
        "max_new_tokens": 256,
        "return_full_text": False,
    }


@pytest.mark.parametrize(
    ("kind", "template", "missing"),
    [
        *((kind, "rejects", {"/info", *RENDER_ROUTES}) for kind in KINDS),
        ("tgi", "rejects", set()),
        ("tgi", "drops", set()),
        ("openai", "rejects", set()),
    ],
)
async def test_without_a_system_role_the_user_turn_takes_it_all(server, kind, template, missing):
    server.template, server.missing = template, missing
    async with target_at(server, kind) as target:
        await asyncio.gather(*(target(Call(WITH_APP, Sampling(), BELIEF)) for _ in range(3)))
        sent = len(server.requests)
        await target(Call(WITH_APP, Sampling()))
    assert len(server.requests) == sent + 1
    prompts = [request.user for request in server.generations]
    assert prompts == [*["Be kind.\n\nApp\n\nHi"] * 3, "App\n\nHi"]


async def test_turns_out_of_order_teach_nothing_about_the_system_role(server):
    async def refuse(request):
        return web.json_response({"error": "Conversation roles must alternate"}, status=400)

    async with target_at(server, "openai") as target:
        await target.identify()
        server.takeover = refuse
        with pytest.raises(CallRejectedError):
            await target(Call(HI * 2, Sampling(), BELIEF))
        server.takeover = None
        await target(Call(HI, Sampling(), BELIEF))
    assert server.generations[0].system == "Be kind."


async def test_ollama_keeps_its_built_in_system_text(server):
    server.default_system = "You are Mario."
    async with target_at(server, "ollama") as target:
        await target(Call(HI, Sampling(top_p=1), BELIEF))
    [request] = server.generations
    assert request.system == "Be kind.\n\nYou are Mario."
    assert request.body["options"] == {"num_predict": 256, "temperature": 1, "top_p": 1}
    assert (request.body["truncate"], "shift" in request.body) == (False, False)


@pytest.mark.parametrize(
    ("kind", "name", "words", "kept"),
    [
        (
            "openai",
            "max_tokens",
            "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.",
            "max_completion_tokens",
        ),
        *(
            (kind, "top_p", "`temperature` and `top_p` cannot both be specified", "temperature")
            for kind in KINDS
        ),
    ],
)
async def test_a_refused_setting_is_given_up_once(server, kind, name, words, kept):
    async def refuse(request):
        if name.encode() in await request.read():
            return web.json_response({"error": {"message": words}}, status=400)
        return None

    server.takeover = refuse
    async with target_at(server, kind) as target:
        for _ in range(2):
            await target(Call(HI, Sampling()))
    assert sum(name.encode() in request.raw for request in server.requests) == 1
    assert [kept.encode() in request.raw for request in server.generations] == [True, True]


@pytest.mark.parametrize("kind", ["tgi", "openai", "ollama"])
async def test_identity_follows_the_weights_behind_the_url(server, kind):
    async with target_at(server, kind) as target:
        first = await target.identify()
        server.missing = {"/info", "/v1/models", "/api/tags"}
        assert await target.identify() == first
        server.missing, server.revision, server.template = set(), "new", None
        second = await target.identify()
    assert first.chats and not second.chats
    assert first.model != second.model
    assert not server.generations


@pytest.mark.parametrize("kind", KINDS)
async def test_a_server_without_a_listing_goes_by_the_configured_name(server, kind):
    server.missing = {"/info", "/v1/models", "/api/tags", "/api/show", *RENDER_ROUTES}
    async with target_at(server, kind) as target:
        identity = await target.identify()
    assert identity.chats and identity.model.endswith("scripted")


@pytest.mark.parametrize(
    "routes",
    [
        {"/apply-template": {"prompt": "Rendered"}},
        {"/tokenize": {"tokens": [1]}, "/detokenize": {"prompt": "Rendered"}},
    ],
)
async def test_llama_cpp_and_vllm_show_their_prompts(server, routes):
    async def answer(request):
        return web.json_response(routes[request.path]) if request.path in routes else None

    server.takeover, server.missing = answer, RENDER_ROUTES
    async with target_at(server, "openai") as target:
        assert await target.render(Call(HI, Sampling(), BELIEF)) == "Rendered"


@pytest.mark.parametrize("kind", ["tgi", "openai"])
async def test_a_reply_that_ends_in_half_a_surrogate_pair_is_read(server, kind):
    async def answer(request):
        return web.json_response({"choices": [{"message": {"content": "Hello \ud83d"}}]})

    async with target_at(server, kind) as target:
        await target.identify()
        server.takeover = answer
        assert (await target(Call(HI, Sampling()))).text == "Hello \N{REPLACEMENT CHARACTER}"
