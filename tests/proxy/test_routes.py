"""Which routes are served, by which target, and what a refusal looks like."""

import openai
import pytest
from aiohttp import web
from yarl import URL

from beliefguard.belief import Belief, Placement
from tests.support.proxy import BELIEF, chat, target
from tests.support.scripted import ScriptedServer


def shape(error):
    if error.get("type") == "error":
        return "anthropic"
    if isinstance(error["error"], dict):
        return "openai"
    return "tgi" if "error_type" in error else "ollama"


async def test_other_routes_are_refused_in_the_callers_shape(proxy, server):
    for route, expected in {
        "POST /invocations": "tgi",
        "POST /vertex": "tgi",
        "POST /api/pull": "ollama",
        "DELETE /api/delete": "ollama",
        "POST /v1/messages/batches": "anthropic",
        "POST /v1/chat/completions/batch": "openai",
        "POST /v1/chat/completions/": "openai",
        "POST /v1/chat/%63ompletions": "openai",
        "POST /v1/embeddings/../chat/completions": "openai",
        "GET /v1/models/../responses/resp_1": "openai",
        "GET /v1/models/x%2F..%2F..%2Fresponses": "openai",
        "GET /v1/responses/resp_1": "openai",
        "GET /v1/chat/completions": "openai",
        "POST /completion": "openai",
        "POST /infill": "openai",
        "POST /openai/deployments/m/images/generations": "openai",
        "GET /openai/responses/resp_1": "openai",
        "POST /apps/default/api/pull": "ollama",
        "POST /pause": "openai",
    }.items():
        method, path = route.split()
        async with proxy.http.request(method, URL(proxy.url + path, encoded=True)) as response:
            assert (response.status, shape(await response.json())) == (404, expected), route
    assert server.requests == []
    assert await proxy.metric("requests_total", route="other", target="none") == 19


async def test_bad_bodies_are_refused_in_the_callers_shape(proxy, server):
    shapes = {"/v1/chat/completions": "openai", "/v1/messages": "anthropic"}
    shapes |= {"/api/chat": "ollama", "/generate": "tgi"}
    bodies = [b"", b"{", b"[]", b"\xff", b'{"a": NaN}', b'{"messages": "Hi"}', b'{"messages": [1]}']
    for path, expected in shapes.items():
        for body in [*bodies, b'{"model": [], "inputs": "Hi"}']:
            response = await proxy.post(path, data=body)
            assert (response.status, shape(await response.json())) == (400, expected), (path, body)
    assert server.requests == []


async def test_half_an_emoji_is_mended_on_the_way_in(proxy, server):
    for half in ("\ud83d", "\ude00", "\ud83d\u00e9", "\ud83d and"):
        assert (await proxy.chat(f"\N{GRINNING FACE} \\ud83d {half}", seed=2**80)).ok
        mended = f"\N{GRINNING FACE} \\ud83d \N{REPLACEMENT CHARACTER}{half[1:]}"
        assert server.requests[-1].user == mended
        assert str(2**80).encode() in server.requests[-1].raw
    for rest in (b"NaN}", b"[" * 100_000, b"[" * 300 + b"]" * 300 + b"}"):
        body = b'{"inputs": "\\ud83d", "a": ' + rest
        assert (await proxy.post("/generate", data=body)).status == 400


async def test_a_lone_target_takes_any_model_under_the_name_sent(proxy, server):
    await proxy.chat(model="another")
    await proxy.request("GET", "/v1/models/org/name:7b")
    assert server.requests[0].body["model"] == "another"
    assert server.requests[1].path == "/v1/models/org/name:7b"
    assert "another" not in await proxy.exposition()


async def test_each_of_several_targets_has_its_own_belief(start, server):
    async with ScriptedServer(model="llama") as ollama, ScriptedServer(model="falcon") as tgi:
        targets = [target(server, name="a"), target(ollama, "ollama", name="b")]
        proxy = await start(targets=[*targets, target(tgi, "tgi", name="c")])
        await proxy.serve(Belief("Be brief."), "b")
        for model in ("scripted", "a", "llama", "llama:latest", "b", "falcon"):
            assert (await proxy.chat(model=model)).status == 200
        assert (await proxy.post("/generate", {"inputs": "Hi"})).status == 200
        assert [request.system for request in server.generations] == ["Be kind, always."] * 2
        assert [request.system for request in ollama.generations] == ["Be brief."] * 3
        assert len(tgi.generations) == 2

        assert (await proxy.chat(model="unknown")).status == 404
        assert (await proxy.post("/v1/embeddings", {"model": "e", "input": "x"})).status == 404
        listed = await (await proxy.request("GET", "/v1/models")).json()
        assert [model["id"] for model in listed["data"]] == ["scripted", "llama", "falcon"]
        assert (await proxy.request("GET", "/v1/models/llama")).status == 200
        assert b"llama:latest" in (await proxy.request("GET", "/api/tags")).body


async def test_tgi_gets_an_adapters_name_and_no_name_of_the_targets(start, server):
    proxy = await start("tgi")
    for model in ("scripted", "default", "tgi", "acme/sql-lora"):
        await proxy.chat(model=model)
    assert [sent.body["model"] for sent in server.generations] == ["tgi"] * 3 + ["acme/sql-lora"]


async def test_ollamas_command_line_finds_the_proxy_alive(proxy, server):
    for path in ("/", "/apps/default/"):
        assert (await proxy.request("HEAD", path)).status == 200
    assert server.requests == []


async def test_a_coding_agent_can_count_and_compact_without_seeing_the_belief(start, server):
    async def repeat(request):
        return web.json_response(await request.json())

    proxy = await start(belief=Belief("Be kind.", Placement.USER), guard="block")
    server.takeover, turns = repeat, [{"role": "user", "content": "Hi"}]
    assert (await proxy.post("/v1/responses/input_tokens", {"input": turns})).ok
    compacted = await proxy.post("/v1/responses/compact", {"input": turns})
    assert [(sent.path, sent.turns) for sent in server.requests] == [
        ("/v1/responses/input_tokens", [("user", "Be kind.\n\nHi")]),
        ("/v1/responses/compact", [("system", "Be kind."), ("user", "Hi")]),
    ]
    assert await compacted.json() == {"input": turns, "instructions": "[belief]"}
    assert await proxy.metric("replies_total") == 0


@pytest.mark.parametrize("prefix", ["", "/apps/default"])
async def test_azures_client_reaches_any_server(proxy, server, prefix):
    server.api_key, turns = "key", [{"role": "user", "content": "Hi"}]
    settings = {"azure_endpoint": proxy.url + prefix, "api_key": "key", "api_version": "2025-04-01"}
    async with openai.AsyncAzureOpenAI(**settings) as client:
        await client.chat.completions.create(model="org/m", messages=turns)
        await client.completions.create(model="m", prompt="Hi")
        await client.responses.create(model="m", input="Hi")
        await client.embeddings.create(model="e", input="Hi", encoding_format="float")
        await client.models.list()
    assert [sent.prompt for sent in server.generations] == [f"{BELIEF.text}\n\nHi"] * 3
    assert [sent.body["model"] for sent in server.requests[:4]] == ["org/m", "m", "m", "e"]
    assert not any(sent.query for sent in server.requests)


async def test_an_azure_deployment_names_the_model_if_nothing_else_does(start, server):
    proxy = await start(targets=[target(server, name="a"), target(server, name="b", model="big")])
    for body in (chat(model="gpt-4o"), {"messages": chat()["messages"]}):
        assert (await proxy.post("/openai/deployments/b/chat/completions", body)).ok
    assert [sent.body["model"] for sent in server.requests] == ["big", "big"]
