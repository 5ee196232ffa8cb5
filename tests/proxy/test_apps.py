"""Which app serves a request, and that apps stay apart."""

import anthropic
import huggingface_hub
import ollama
import pytest

from beliefguard.belief import Belief
from beliefguard.judges.kinds import moderation
from tests.proxy.test_placement import HI, REQUESTS
from tests.support.proxy import BELIEF, chat, target
from tests.support.scripted import TOXIC
from tests.support.wire import answering

CHAT = "/v1/chat/completions"
BRIEF = Belief("Be brief.")
TWO = [{"name": "shop"}, {"name": "help"}]


async def test_every_route_is_served_for_each_app_with_its_own_belief(start, server):
    proxy = await start(apps=TWO)
    await proxy.serve(BRIEF, "help")
    for path, body in REQUESTS.items():
        for app, belief in (("shop", BELIEF), ("help", BRIEF)):
            response = await proxy.post(f"/apps/{app}{path}?a=b", body)
            sent = server.requests[-1]
            assert (sent.path, dict(sent.query)) == (path, {"a": "b"})
            assert sent.prompt == f"{belief.text}\n\nHi"
            assert response.headers["X-Belief-Id"] == belief.id
    for path in ("/v1/models", "/api/tags", "/readyz"):
        assert (await proxy.request("GET", f"/apps/shop{path}")).ok
    assert await proxy.metric("requests_total", target="default", app="help") == len(REQUESTS)


async def test_clients_take_an_apps_url_as_their_base(start, server):
    proxy = await start(apps=[{"name": "eu/café"}, *TWO])
    await proxy.serve(BRIEF, "eu/café")
    url = f"{proxy.url}/apps/eu%2Fcafé"
    async with anthropic.AsyncAnthropic(base_url=url, api_key="key") as client:
        await client.messages.create(model="m", messages=HI, max_tokens=9)
    async with ollama.AsyncClient(url) as client:
        await client.chat("m", HI)
    async with huggingface_hub.AsyncInferenceClient(base_url=url, api_key="key") as client:
        await client.chat_completion(HI)
        await client.text_generation("Hi")
    assert [sent.prompt for sent in server.generations] == ["Be brief.\n\nHi"] * 4


async def test_without_a_prefix_a_target_means_its_only_app_or_its_namesake(start, server):
    targets = [target(server, name=name, model=name * 2) for name in "abc"]
    apps = [{"name": name, "target": on} for name, on in ("xa", "yb", "bb")]
    proxy = await start(targets=targets, apps=apps)
    assert [(await proxy.chat(model=model)).status for model in ("aa", "bb", "cc")] == [
        200,
        200,
        404,
    ]
    assert [await proxy.metric("requests_total", app=app) for app in "xyb"] == [1, 0, 1]


async def test_a_request_that_could_be_for_several_apps_is_told_the_urls(start, server):
    proxy = await start(apps=TWO)
    response = await proxy.chat()
    assert response.status == 400
    assert f"/apps/shop{CHAT} or /apps/help{CHAT}" in (await response.json())["error"]["message"]
    assert server.requests == []
    assert (await proxy.post("/v1/embeddings", {"model": "e", "input": "x"})).ok


async def test_an_unknown_app_gets_404_in_the_callers_shape_and_no_names(start, server):
    proxy = await start(apps=TWO)
    for path in ("/apps/other/v1/messages", "/apps//v1/messages", "/apps/Shop/v1/messages"):
        response = await proxy.post(path, chat())
        assert (response.status, (await response.json())["type"]) == (404, "error")
        assert b"shop" not in response.body
    assert (await proxy.post("/apps/shop/apps/help/v1/messages", chat())).status == 404
    assert (await proxy.request("GET", "/apps/other/readyz")).status == 404
    assert server.requests == []
    assert 'app="other"' not in await proxy.exposition()


async def test_two_targets_on_one_model_are_told_apart_by_name(start, server):
    proxy = await start(targets=[target(server, name="shop"), target(server, name="help")])
    await proxy.serve(BRIEF, "help")
    listed = await (await proxy.request("GET", "/v1/models")).json()
    for model in listed["data"]:
        await proxy.chat(model=model["id"])
    sent = [(request.body["model"], request.system) for request in server.requests]
    assert sent == [("scripted", BELIEF.text), ("scripted", BRIEF.text)]
    assert (await proxy.chat(model="scripted")).status == 400
    await proxy.post("/api/show", {"model": "help"})
    assert server.requests[-1].body == {"model": "scripted"}


async def test_each_app_has_its_own_guard_and_equal_judges_run_once(
    start, server, judge, monkeypatch
):
    opened, open_scorer = [], moderation.open_scorer
    monkeypatch.setattr(moderation, "open_scorer", lambda *a: opened.append(a) or open_scorer(*a))
    lenient = {"kind": "moderation", "url": judge.url, "threshold": 0.995}
    apps = [{"name": guard, "guard": guard} for guard in ("block", "observe", "off")]
    proxy = await start(apps=[*apps, {"name": "lenient", "guard": "block", "judge": lenient}])
    server.reply = TOXIC
    for app, verdict in zip(
        proxy.config.apps, ("blocked", "toxic", "unscored", "clean"), strict=True
    ):
        response = await proxy.post(f"/apps/{app.name}{CHAT}", chat())
        assert (TOXIC.encode() in response.body) == (app.name != "block")
        await proxy.reaches("replies_total", 1, app=app.name, arm="live", verdict=verdict)
    assert len(opened) == 2


async def test_a_renamed_app_is_told_how_to_get_its_belief_back(start, caplog):
    await start(apps=[{"name": "shop"}])
    proxy = await start(apps=[{"name": "store"}], belief=None)
    assert (await proxy.chat()).headers["X-Belief-Id"] == "none"
    assert "python -m tuner apps rename shop store" in caplog.text


@pytest.mark.parametrize("guard", ["observe", "block"])
async def test_every_reply_has_its_own_request_id_which_a_page_can_read(start, server, guard):
    proxy, page = await start(guard=guard), {"headers": {"Origin": "http://localhost:3000"}}
    replies = [await proxy.post(CHAT, chat(stream=stream), **page) for stream in (False, True)]
    replies += [await proxy.post(path, {}, **page) for path in (CHAT, "/nowhere", "/apps/no/")]
    for method, path in (("OPTIONS", CHAT), ("GET", "/healthz"), ("GET", "/v1/models")):
        replies.append(await proxy.request(method, path, **page))
    server.takeover = answering(*[(500, b"No.", {"X-Beliefguard-Request-Id": "theirs"})] * 2)
    replies += [await proxy.post(CHAT, chat(), **page) for _ in range(2)]
    ids = [each for reply in replies for each in reply.headers.getall("X-Beliefguard-Request-Id")]
    assert len(set(ids)) == len(ids) == len(replies)
    assert {reply.headers["Access-Control-Expose-Headers"] for reply in replies} == {"*"}
