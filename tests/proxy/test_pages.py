"""Which web pages may call the proxy from another origin."""

import pytest

from tests.support.proxy import chat, target
from tests.support.wire import answering

CHAT = "/v1/chat/completions"
NEAR, FAR = "http://localhost:5173", "https://localhost.example.com"
ALLOWED = "Access-Control-Allow-Origin"


@pytest.fixture(autouse=True)
def keys(monkeypatch):
    monkeypatch.setenv("HELD", "secret-held")
    monkeypatch.setenv("CLIENTS", "secret-one")


@pytest.mark.parametrize(
    ("held", "clients", "welcome"),
    [(None, None, [NEAR]), ("HELD", None, []), ("HELD", "CLIENTS", [NEAR, FAR, "null"])],
)
async def test_preflights(start, server, held, clients, welcome):
    proxy = await start(targets=[target(server, api_key_env=held)], client_keys_env=clients)
    for origin in (NEAR, FAR, "null"):
        headers = {"Origin": origin, "Access-Control-Request-Method": "POST"}
        response = await proxy.request("OPTIONS", CHAT, headers=headers)
        if origin in welcome:
            assert (response.status, response.headers[ALLOWED]) == (204, "*")
            assert response.headers["Access-Control-Allow-Headers"] == "*, Authorization"
        else:
            assert (response.status, response.headers.get(ALLOWED)) == (403, None)
    assert server.requests == []


async def test_a_page_with_a_key_reads_replies_streams_and_errors(start, server):
    proxy = await start(client_keys_env="CLIENTS")
    server.takeover = answering((200, {}, {ALLOWED: "https://other.example.com"}))
    page = {"Origin": FAR, "Authorization": "Bearer secret-one"}
    responses = [await proxy.post(CHAT, chat(stream=s), headers=page) for s in (False, True)]
    responses.append(await proxy.post(CHAT, chat(), headers={"Origin": FAR}))
    assert [response.status for response in responses] == [200, 200, 401]
    for response in responses:
        assert response.headers.getall(ALLOWED) == ["*"]
        assert response.headers["Access-Control-Expose-Headers"] == "*"
    assert not any("Origin" in request.headers for request in server.requests)


async def test_without_keys_a_far_page_reads_nothing_that_the_server_does_not_share(proxy, server):
    for origin, allowed in ((NEAR, "*"), (FAR, None)):
        response = await proxy.post(CHAT, chat(), headers={"Origin": origin})
        assert response.headers.get(ALLOWED) == allowed
        assert server.requests[-1].headers["Origin"] == origin
