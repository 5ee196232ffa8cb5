"""`kind: litellm`, with the real library before the scripted server."""

import aiohttp
import pytest
from aiohttp import web

from tests.support.proxy import BELIEF, chat, until
from tests.support.scripted import TOXIC, ScriptedServer
from tests.support.wire import DONE, Hang, answering, connected, delta, payloads, post, streaming

CHAT = "/v1/chat/completions"


@pytest.fixture
def through(start, server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "ambient")

    def through(model="openai/scripted", **settings):
        return start(targets=[{"kind": "litellm", "model": model, "url": server.url}], **settings)

    return through


@pytest.mark.parametrize("model", ["openai/scripted", "anthropic/scripted"])
async def test_a_chat_is_translated_and_guarded(through, server, model):
    proxy = await through(model, guard="block")
    whole = await (await proxy.chat()).json()
    assert whole["choices"][0]["message"]["content"] == server.reply
    streamed = (await proxy.chat(stream=True)).body
    said = (event["choices"][0]["delta"].get("content", "") for event in payloads(streamed))
    assert ("".join(said), streamed.endswith(DONE)) == (server.reply, True)
    assert [request.system for request in server.generations] == [BELIEF.text] * 2
    server.reply = TOXIC
    for stream in (False, True):
        body = (await proxy.chat(stream=stream)).body
        assert (b"content_filter" in body, TOXIC.encode() in body) == (True, False)


async def test_a_client_cannot_set_litellms_own_options(through, server):
    proxy = await through()
    async with ScriptedServer() as other:
        options = {"api_base": other.url, "base_url": other.url, "mock_response": "Mocked."}
        assert b"friend" in (await proxy.chat(model="anthropic/other", **options)).body
        assert (await proxy.chat(model=other.url)).status == 404
        assert other.requests == []
    [sent] = server.requests
    assert (sent.path, sent.body["model"], sent.key) == (CHAT, "anthropic/other", "none")


async def test_a_client_cannot_make_the_proxy_fetch_a_url(through):
    proxy = await through("ollama/scripted")
    async with ScriptedServer() as other:
        await proxy.chat([{"type": "image_url", "image_url": {"url": f"{other.url}/cat.png"}}])
        assert other.requests == []


async def test_errors_and_other_routes(through, server):
    proxy = await through()
    server.takeover = answering((429, {"error": {"message": "Slow down."}}, {"Retry-After": "30"}))
    response = await proxy.chat()
    assert (response.status, response.headers["Retry-After"]) == (429, "30")
    assert b"Slow down." in response.body
    assert (await proxy.post("/v1/messages", chat())).status == 404
    assert b"openai/scripted" in (await proxy.request("GET", "/v1/models")).body
    assert len(server.requests) == 1


async def test_a_cut_stream_stays_broken_and_a_left_one_is_cancelled(through, server):
    proxy, hang = await through(), Hang()
    server.takeover = streaming(delta("So"))
    with pytest.raises(aiohttp.ClientPayloadError):
        await proxy.chat(stream=True)
    server.takeover = streaming(delta("So"), hang)
    async with connected(proxy.address, post(chat(stream=True))) as (reader, _):
        await reader.readuntil(b"So")
    await until(lambda: hang.cancelled)


async def test_a_refused_sampling_setting_is_dropped_only_where_it_is_refused(through, server):
    async def refuse_both(request):
        if {"temperature", "top_p"} <= set(await request.json()):
            words = "`temperature` and `top_p` cannot both be specified for this model."
            return web.json_response({"error": {"message": words}}, status=400)
        return None

    proxy, server.takeover = await through("anthropic/scripted"), refuse_both
    for settings in (*[{"temperature": 0.5, "top_p": 0.9}] * 2, {"top_p": 0.9}):
        assert (await proxy.chat(**settings)).ok
    sent = [(each.body.get("temperature"), each.body.get("top_p")) for each in server.requests]
    assert sent == [(0.5, 0.9), (0.5, None), (0.5, None), (None, 0.9)]
