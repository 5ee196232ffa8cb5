"""A server that stores, shortens or sums up a chat neither loses the belief nor piles it up."""

import pytest

from beliefguard.belief import Belief, Placement
from beliefguard.config import TargetConfig
from proxy.dialects.responses import Responses
from proxy.upstream.templates import Templates
from tests.support.proxy import BELIEF

AS_USER = Belief("Be kind.", Placement.USER)
TURNS = [("user", "Hi"), ("assistant", "Hello."), ("user", "Go on")]
TALK = [{"role": role, "content": text} for role, text in TURNS]
V1_CHATS = {
    "/v1/chat/completions": "messages",
    "/v1/messages": "messages",
    "/v1/responses": "input",
}


@pytest.mark.parametrize(
    ("path", "fields"),
    [
        ("/v1/responses", {"previous_response_id": "resp_1"}),
        ("/v1/responses", {"conversation": {"id": "conv_1"}}),
        ("/v1/responses", {"context_management": [{"type": "compaction"}]}),
        ("/v1/messages", {"context_management": {"edits": [{"type": "compact_20260112"}]}}),
    ],
)
async def test_turns_that_the_server_stores_or_sums_up_hold_no_belief(start, server, path, fields):
    proxy = await start(belief=AS_USER)
    response = await proxy.post(path, {V1_CHATS[path]: TALK, **fields})
    assert server.requests[-1].turns == [("system", "Be kind."), *TURNS]
    assert b"kind." not in response.body


@pytest.mark.parametrize(("path", "field"), V1_CHATS.items())
async def test_on_ollamas_v1_routes_the_belief_is_in_what_outlasts_a_cut(
    start, server, path, field
):
    proxy = await start("ollama", belief=AS_USER)
    await proxy.post(path, {field: TALK, "previous_response_id": "ignored"})
    assert server.requests[-1].turns == [*TURNS[:2], ("user", "Be kind.\n\nGo on")]
    await proxy.post(path, {field: TALK[:2]})
    assert server.requests[-1].turns == [("system", "Be kind."), *TURNS[:2]]


async def test_on_ollamas_own_routes_an_overflow_is_an_error(start, server):
    proxy, cutting = await start("ollama"), {"options": {"num_ctx": 8, "num_keep": 0}}
    await proxy.post("/api/chat", {"messages": TALK[:1], **cutting})
    await proxy.post("/api/generate", {"prompt": "Hi", "truncate": True, **cutting})
    await proxy.serve(AS_USER)
    await proxy.post("/api/chat", {"messages": TALK, **cutting})
    assert server.generations[2].turns == [("user", "Be kind.\n\nHi"), *TURNS[1:]]
    for sent in server.generations:
        assert sent.body["options"] == {"num_ctx": 8, "num_keep": -1}
        assert sent.body["truncate"] is False
        assert "shift" not in sent.body  # a change of it reloads the model


async def test_ollama_may_drop_old_turns_but_not_the_start_of_the_prompt(proxy, server):
    for tools in ([], [{"description": "word " * 1000}]):
        await proxy.post("/api/chat", {"messages": TALK, "tools": tools})
    bare, tooled = (sent.body for sent in server.requests)
    assert not {"truncate", "shift"} & set(bare)
    assert 256 < bare["options"]["num_keep"] < 300
    assert 1256 < tooled["options"]["num_keep"] < 2048


@pytest.mark.parametrize(
    ("url", "belief", "asked", "sent"),
    [
        ("https://api.openai.com", BELIEF, "auto", "auto"),
        ("https://api.openai.com", AS_USER, "auto", "disabled"),
        ("http://vllm:8000", BELIEF, "auto", "disabled"),
        ("http://vllm:8000", BELIEF, None, "disabled"),
    ],
)
def test_truncation_stays_on_only_where_it_spares_the_belief(url, belief, asked, sent):
    template = Templates(TargetConfig(kind="openai", url=url, model="m"), None).recall("m")
    placed = Responses().place({"input": TALK, "truncation": asked}, [belief], template)
    assert placed["truncation"] == sent
