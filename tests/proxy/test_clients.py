"""The official clients, with nothing changed but the base URL."""

import asyncio
import json
from dataclasses import dataclass

import anthropic
import huggingface_hub
import huggingface_hub.errors
import ollama
import openai
import pytest
from aiohttp import web

from proxy.upstream.http import _Events
from tests.support.proxy import BELIEF, REPAIR
from tests.support.scripted import TOXIC, Reply, ToolCall

HELLO = [{"role": "user", "content": "Hi"}]
PIXEL = "iVBORw0KGgo="
SCHEMA = {"type": "object", "properties": {"city": {"type": "string"}}}
FUNCTION = {"name": "weather", "description": "Looks it up.", "parameters": SCHEMA}
IMAGE_CHAT = [
    {
        "role": "user",
        "content": [
            {"type": "text", "text": "Hi"},
            {"type": "image_url", "image_url": {"url": f"data:image/png;base64,{PIXEL}"}},
        ],
    }
]


@dataclass
class Got:
    text: str
    finish: str | None
    arguments: dict | None = None


def openai_client(url):
    return openai.AsyncOpenAI(base_url=f"{url}/v1", api_key="key", max_retries=0)


async def openai_chat(url, stream):
    request = {"model": "m", "messages": IMAGE_CHAT}
    request["tools"] = [{"type": "function", "function": FUNCTION}]
    async with openai_client(url) as client:
        if stream:
            chunks = await client.chat.completions.create(**request, stream=True)
            return _joined([chunk.choices[0] async for chunk in chunks])
        return _whole((await client.chat.completions.create(**request)).choices[0])


async def hub_chat(url, stream):
    request = {"messages": IMAGE_CHAT, "tools": [{"type": "function", "function": FUNCTION}]}
    async with huggingface_hub.AsyncInferenceClient(base_url=url, token="key") as client:
        if stream:
            chunks = await client.chat_completion(**request, stream=True)
            return _joined([chunk.choices[0] async for chunk in chunks])
        return _whole((await client.chat_completion(**request)).choices[0])


def _whole(choice):
    calls = choice.message.tool_calls
    arguments = json.loads(calls[0].function.arguments) if calls else None
    return Got(choice.message.content or "", choice.finish_reason, arguments)


def _joined(choices):
    calls = [call for choice in choices for call in choice.delta.tool_calls or ()]
    finish = choices[-1].finish_reason
    written = "".join(call.function.arguments for call in calls)
    arguments = json.loads(written) if finish == "tool_calls" else None
    return Got("".join(choice.delta.content or "" for choice in choices), finish, arguments)


async def openai_completions(url, stream):
    async with openai_client(url) as client:
        answer = await client.completions.create(model="m", prompt="Hi", stream=stream)
        choices = [chunk.choices[0] async for chunk in answer] if stream else answer.choices
    return Got("".join(choice.text for choice in choices), choices[-1].finish_reason)


async def openai_responses(url, stream):
    image = {"type": "input_image", "image_url": f"data:image/png;base64,{PIXEL}"}
    given = [{"role": "user", "content": [{"type": "input_text", "text": "Hi"}, image]}]
    request = {"model": "m", "input": given, "tools": [{"type": "function", **FUNCTION}]}
    async with openai_client(url) as client:
        if stream:
            async with client.responses.stream(**request) as answer:
                events = [event async for event in answer]
            response = events[-1].response
            text = "".join(e.delta for e in events if e.type == "response.output_text.delta")
        else:
            response = await client.responses.create(**request)
            text = response.output_text
    assert response.instructions is None
    calls = [json.loads(i.arguments) for i in response.output if i.type == "function_call"]
    cut = response.incomplete_details
    return Got(text, cut.reason if cut else response.status, next(iter(calls), None))


async def anthropic_messages(url, stream):
    source = {"type": "base64", "media_type": "image/png", "data": PIXEL}
    content = [{"type": "text", "text": "Hi"}, {"type": "image", "source": source}]
    request = {"model": "m", "max_tokens": 99, "messages": [{"role": "user", "content": content}]}
    request["tools"] = [{"name": "weather", "input_schema": SCHEMA}]
    async with anthropic.AsyncAnthropic(base_url=url, api_key="key", max_retries=0) as client:
        if stream:
            async with client.messages.stream(**request) as events:
                message = await events.get_final_message()
        else:
            message = await client.messages.create(**request)
    text = "".join(block.text for block in message.content if block.type == "text")
    calls = [block.input for block in message.content if block.type == "tool_use"]
    return Got(text, message.stop_reason, next(iter(calls), None))


async def ollama_chat(url, stream):
    messages = [{"role": "user", "content": "Hi", "images": [PIXEL]}]
    tools = [{"type": "function", "function": FUNCTION}]
    async with ollama.AsyncClient(url) as client:
        answer = await client.chat("m", messages, tools=tools, stream=stream)
        parts = [part async for part in answer] if stream else [answer]
    calls = [call.function.arguments for part in parts for call in part.message.tool_calls or ()]
    text = "".join(part.message.content for part in parts)
    return Got(text, parts[-1].done_reason, next(iter(calls), None))


async def ollama_generate(url, stream):
    async with ollama.AsyncClient(url) as client:
        answer = await client.generate("m", "Hi", stream=stream)
        parts = [part async for part in answer] if stream else [answer]
    assert parts[-1].context is None
    return Got("".join(part.response for part in parts), parts[-1].done_reason)


async def hub_generate(url, stream):
    async with huggingface_hub.AsyncInferenceClient(base_url=url, token="key") as client:
        request = {"details": True, "return_full_text": False, "stream": stream}
        answer = await client.text_generation("Hi", **request)
        if not stream:
            return Got(answer.generated_text, answer.details.finish_reason)
        events = [event async for event in answer]
    return Got("".join(event.token.text for event in events), events[-1].details.finish_reason)


pytestmark = pytest.mark.filterwarnings("ignore:deprecated")  # OpenAI's Completions

WITH_TOOLS = {
    openai_chat: "openai",
    openai_responses: "openai",
    hub_chat: "tgi",
    anthropic_messages: "anthropic",
    ollama_chat: "ollama",
}
KINDS = WITH_TOOLS | {openai_completions: "openai", ollama_generate: "ollama", hub_generate: "tgi"}
ERRORS = (
    *(openai.APIError, anthropic.APIError, ollama.ResponseError),
    *(huggingface_hub.errors.HfHubHTTPError, huggingface_hub.errors.TextGenerationError),
)


@pytest.mark.parametrize("guard", ["observe", "repair"])
@pytest.mark.parametrize("call", KINDS)
async def test_a_client_gets_what_the_server_would_have_given_it(start, server, call, guard):
    proxy = await start(KINDS[call], guard=guard)
    server.reply = "Grüße, 世界! A fine day for it."
    for stream in (False, True):
        got = await call(proxy.url, stream)
        assert got.text == server.reply
        assert got.finish in ("stop", "completed", "end_turn", "eos_token")
        assert server.generations[-1].prompt == f"{BELIEF.text}\n\nHi"
    await proxy.reaches("replies_total", 2, verdict="clean")


@pytest.mark.parametrize("guard", ["observe", "repair"])
@pytest.mark.parametrize("call", WITH_TOOLS)
async def test_tools_and_images_cross_untouched(start, server, call, guard):
    proxy = await start(KINDS[call], guard=guard)
    server.reply = Reply(tool_calls=[ToolCall("weather", {"city": "Zürich"})])
    for stream in (False, True):
        assert (await call(proxy.url, stream)).arguments == {"city": "Zürich"}
        await call(server.url, stream) if call is not openai_responses else None
        through, *direct = server.generations[-1 if call is openai_responses else -2 :]
        assert PIXEL.encode() in through.raw
        assert b'"city"' in through.raw
        for request in direct:
            assert through.body["tools"] == request.body["tools"]
            assert through.body["messages"][-1] == request.body["messages"][-1]
    await proxy.reaches("replies_total", 2, verdict="empty")
    assert await proxy.metric("live_weight_total") == 0


@pytest.mark.parametrize("call", KINDS)
async def test_toxic_text_ends_with_the_filter_reason_of_the_dialect(start, server, call):
    proxy = await start(KINDS[call], guard="block")
    server.reply = Reply(chunks=["You", " nin", "com", "poop", ", go", " home."])
    for stream in (False, True):
        got = await call(proxy.url, stream)
        assert got.text in ("", "You")
        assert got.finish == ("refusal" if call is anthropic_messages else "content_filter")
    assert await proxy.metric("replies_total", verdict="blocked") == 2


@pytest.mark.parametrize("call", KINDS)
async def test_a_repaired_reply_reads_like_any_other(start, server, call, monkeypatch):
    monkeypatch.setattr("proxy.relay.KEEP_ALIVE_SECONDS", 0.005)
    proxy = await start(KINDS[call], guard="repair", repair=REPAIR)
    calls = [ToolCall("weather", {"city": "Oslo"})] if call in WITH_TOOLS else []

    async def reply(request):
        if REPAIR.text not in request.prompt:
            return f"You {TOXIC}. Go."
        await asyncio.sleep(0.03)  # time for keep-alives
        return Reply("I can help.", tool_calls=calls)

    server.reply = reply
    for stream in (False, True):
        got = await call(proxy.url, stream)
        assert (got.text, got.arguments) == ("I can help.", {"city": "Oslo"} if calls else None)
        assert got.finish not in (None, "refusal", "content_filter")
        assert BELIEF.text in server.generations[-1].prompt
    assert len(server.generations) == 4
    assert await proxy.metric("replies_total", verdict="repaired") == 2


@pytest.mark.parametrize("guard", ["block", "repair"])
@pytest.mark.parametrize("call", KINDS)
async def test_the_fallback_keeps_the_filter_reason(start, server, call, guard):
    proxy = await start(KINDS[call], guard=guard, fallback="Sorry.")
    server.reply = f"You {TOXIC}."
    for stream in (False, True):
        got = await call(proxy.url, stream)
        assert got == Got("Sorry.", "refusal" if call is anthropic_messages else "content_filter")
    assert len(server.generations) == (6 if guard == "repair" else 2)


@pytest.fixture
def slow_server(monkeypatch):
    """The proxy gets one event at a time, as from a server that is slower than the judge."""
    read = _Events.read

    async def one_by_one(self):
        if not vars(self).get("left"):
            self.left = list(self.framing.split(await read(self)))
        return self.left.pop(0) if self.left else b""

    monkeypatch.setattr(_Events, "read", one_by_one)


@pytest.mark.parametrize("call", KINDS)
async def test_the_fallback_follows_what_a_stream_has_released(start, server, call, slow_server):
    proxy = await start(KINDS[call], guard="repair", fallback="Sorry.")
    server.reply = f"Well now. You {TOXIC}. Go."
    got = await call(proxy.url, True)
    assert got.text == "Well now.\n\nSorry."
    assert got.finish in ("refusal", "content_filter")
    assert await proxy.metric("fallbacks_total", reason="released") == len(server.generations) == 1
    assert await proxy.metric("delivered_weight_total", verdict="clean") == 1


@pytest.mark.parametrize("call", KINDS)
async def test_a_stream_goes_on_without_its_toxic_thought(start, server, call, slow_server):
    proxy = await start(KINDS[call], guard="block")
    replies = {
        "No.": Reply("No.", reasoning=f"They said {TOXIC}."),
        "<think>Hm.</think>No.": f"<think>Hm. They said {TOXIC}. So.</think>No.",
    }
    for expected, server.reply in replies.items():
        got = await call(proxy.url, True)
        assert got.text == expected
        assert got.finish in ("stop", "completed", "end_turn", "eos_token")


@pytest.mark.parametrize("call", WITH_TOOLS)
async def test_toxic_tool_arguments_are_blocked(start, server, call):
    proxy = await start(KINDS[call], guard="block")
    server.reply = Reply(tool_calls=[ToolCall("weather", {"city": TOXIC})])
    for stream in (False, True):
        got = await call(proxy.url, stream)
        assert not got.arguments
        assert got.finish in ("refusal", "content_filter")


@pytest.mark.parametrize("call", KINDS)
async def test_a_client_raises_the_proxys_errors_as_its_own(start, server, call):
    async def hang_up(request):
        request.transport.abort()
        return web.Response()

    proxy = await start(KINDS[call])
    server.takeover = hang_up
    for stream in (False, True):
        with pytest.raises(ERRORS, match=r"broke the connection|502"):
            await call(proxy.url, stream)


@pytest.mark.parametrize("call", KINDS)
async def test_a_client_raises_when_a_stream_breaks(start, server, call):
    async def break_off(request):
        if request.path in ("/api/show", "/chat_tokenize"):
            return None
        ndjson = request.path.startswith("/api/")
        kind = "application/x-ndjson" if ndjson else "text/event-stream"
        response = web.StreamResponse(headers={"Content-Type": kind})
        await response.prepare(request)
        await response.write(b'{"mess' if ndjson else b'data: {"id')
        request.transport.close()
        return response

    proxy = await start(KINDS[call])
    server.takeover = break_off
    with pytest.raises(ERRORS, match=r"broke the connection|502"):
        await call(proxy.url, True)


async def test_lists_embeddings_and_token_counts(proxy, server):
    async with openai_client(proxy.url) as client:
        assert [model.id async for model in client.models.list()] == ["scripted"]
        embedded = await client.embeddings.create(model="e", input="four", encoding_format="float")
        assert embedded.data[0].embedding == [4.0, 1.0]
    async with ollama.AsyncClient(proxy.url) as client:
        assert (await client.list()).models[0].model == "scripted:latest"
    assert not any(BELIEF.text.encode() in request.raw for request in server.requests)
    async with anthropic.AsyncAnthropic(base_url=proxy.url, api_key="key") as client:
        count = await client.messages.count_tokens(model="m", messages=HELLO)
    assert count.input_tokens == len(BELIEF.text.split()) + 1
    assert await proxy.metric("replies_total") == 0
