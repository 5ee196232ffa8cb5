"""Whose key reaches the server, who may spend it, and that none leaks."""

import pytest

from beliefguard.errors import ConfigError
from tests.support.proxy import BELIEF, chat, proxy_process, target
from tests.support.wire import DONE, answering, connected, delta, post, streaming, writing

CHAT = "/v1/chat/completions"


@pytest.fixture(autouse=True)
def keys(monkeypatch):
    monkeypatch.setenv("HELD", "secret-held")
    monkeypatch.setenv("CLIENTS", "secret-one, secret-two")


def bearer(key):
    return {"Authorization": f"Bearer {key}"}


async def test_a_clients_key_passes_through_and_its_cookies_do_not(proxy, server):
    server.takeover = answering((200, {}, {"Set-Cookie": "id=1", "X-Request-Id": "7"}))
    response = await proxy.post(CHAT, chat(), headers=bearer("mine") | {"Cookie": "a=b"})
    await proxy.chat()
    assert [request.key for request in server.requests] == ["mine", None]
    assert not any("Cookie" in request.headers for request in server.requests)
    assert (response.headers["X-Request-Id"], response.headers.get("Set-Cookie")) == ("7", None)


@pytest.mark.parametrize(
    ("kind", "sent"),
    [("openai", bearer("secret-held")), ("anthropic", {"X-Api-Key": "secret-held"})],
)
async def test_a_held_key_is_spent_only_for_a_client_key(start, server, kind, sent):
    targets = [target(server, kind, api_key_env="HELD")]
    proxy = await start(targets=targets, client_keys_env="CLIENTS")
    for headers in ({}, bearer("wrong"), bearer(""), bearer("secret-held")):
        assert (await proxy.post(CHAT, chat(), headers=headers)).status == 401
    assert (await proxy.request("GET", "/v1/models")).status == 401
    assert await proxy.is_ready()
    assert server.requests == []
    for headers in (bearer("secret-one"), {"X-Api-Key": "secret-two"}):
        assert (await proxy.post(CHAT, chat(), headers=headers)).status == 200
        assert all(server.requests[-1].headers[name] == value for name, value in sent.items())
        assert sum("secret" in value for value in server.requests[-1].headers.values()) == 1


async def test_a_client_key_stops_at_the_proxy_even_if_none_is_held(start, server):
    proxy = await start(client_keys_env="CLIENTS")
    await proxy.post(CHAT, chat(), headers=bearer("secret-one"))
    assert server.requests[0].key is None


async def test_holding_a_key_beyond_loopback_needs_client_keys(start, server):
    for held in (
        target(server, api_key_env="HELD"),
        {"kind": "litellm", "model": "bedrock/m"},
        {"kind": "litellm", "model": "vertex_ai/m", "url": server.url},
    ):
        with pytest.raises(ConfigError, match="client_keys_env"):
            await start(targets=[held], listen="0.0.0.0:0")


async def test_a_web_page_cannot_spend_a_held_key(start, server):
    proxy = await start(targets=[target(server, api_key_env="HELD")])
    for headers in (
        {"Origin": "https://example.com"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Host": "rebound.example.com:8080"},
    ):
        assert (await proxy.post(CHAT, chat(), headers=headers)).status == 403
    assert server.requests == []
    for headers in ({"Sec-Fetch-Mode": "cors"}, {"Host": "localhost:1"}, {"Host": "[::1]:1"}):
        assert (await proxy.post(CHAT, chat(), headers=headers)).status == 200


async def test_nothing_secret_is_logged_counted_or_stored_at_debug_level(tmp_path, server, judge):
    held = [target(server, api_key_env="HELD")]
    settings = {"client_keys_env": "CLIENTS", "env": {"BELIEFGUARD_DEBUG": "1"}}
    settings["judge"] = {"kind": "moderation", "url": judge.url}
    key, errors = bearer("secret-one"), []
    server.reply = "A secret reply."
    async with proxy_process(tmp_path, held, **settings) as proxy:
        await proxy.post(CHAT, chat("secret text", model="secret"), headers=key)
        await proxy.reaches("replies_total", 1, verdict="clean")
        judge.takeover = answering((400, b"secret"))
        await proxy.post(CHAT, chat("secret text", stream=True), headers=key)
        await proxy.reaches("replies_total", 1, verdict="judge_error")
        errors.append(await proxy.post("/secret?secret", headers=key))
        errors.append(await proxy.post(CHAT, data=b'{"secret": secret}', headers=key))
        errors.append(await proxy.post(CHAT, {"messages": "secret"}, headers=key))
        errors.append(await proxy.post(CHAT, chat(), headers=bearer("secret-wrong")))
        server.api_key = "another"  # its refusal quotes the key
        errors.append(await proxy.post(CHAT, chat(), headers=key))
        server.takeover = writing(b"secret garbage\r\n\r\n")
        errors.append(await proxy.post(CHAT, chat(), headers=key))
        malformed = post(b"{}", headers=b"Authorization: secret-one\x00\r\n")
        async with connected(proxy.address, malformed) as (reader, _):
            assert b" 400 " in await reader.readline()
        metrics = await proxy.exposition()
    assert [error.status for error in errors] == [404, 400, 400, 401, 401, 502]
    assert "DEBUG" in (tmp_path / "proxy.log").read_text()
    kept = [path.read_bytes() for path in tmp_path.rglob("*.*") if path.suffix != ".yaml"]
    assert b"secret" not in b"".join([*kept, metrics.encode(), *(e.body for e in errors)])


@pytest.mark.parametrize("guard", ["observe", "repair"])
async def test_an_error_inside_http_200_shows_no_key_or_belief(start, server, monkeypatch, guard):
    monkeypatch.setenv("HELD", "sk-held")
    proxy = await start(targets=[target(server, "openai", api_key_env="HELD")], guard=guard)
    error = b'{"error": {"message": "sk-held cannot send %s"}}' % BELIEF.text.encode()
    for takeover in (answering((200, error)), streaming(b"data: %s\n\n" % error)):
        server.takeover = takeover
        assert b'"[key] cannot send [belief]"' in (await proxy.chat()).body


async def test_a_held_key_is_hidden_in_an_error_in_mid_stream(start, server, monkeypatch):
    monkeypatch.setenv("HELD", "EMPTY")
    proxy = await start(targets=[target(server, "openai", api_key_env="HELD")])
    error = b'data: {"error": {"message": "The key EMPTY has run out."}}\n\n'
    server.takeover = streaming(delta("The box is EMPTY.") + error + DONE)
    body = (await proxy.chat(stream=True)).body
    assert b"The box is EMPTY." in body
    assert b"The key [key] has run out." in body
