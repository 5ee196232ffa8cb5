import asyncio
import json
from pathlib import Path

import aiohttp
import jsonschema
import openai
import pytest
from aiohttp import web
from huggingface_hub import AsyncInferenceClient
from hypothesis import given, settings
from hypothesis import strategies as st

from beliefguard.belief import Belief
from beliefguard.local.api import exchange
from beliefguard.local.api.chat import before_stop
from beliefguard.local.api.server import build_app
from beliefguard.local.engine.loop import Engine
from beliefguard.local.loader import load_model
from beliefguard.local.prompts import Prompter
from beliefguard.placement import place_in_messages, place_in_prompt
from tests.support.tiny_models import CONTEXT, END, save_tiny_model, tiny_tokenizer

SPECIFICATION = Path(__file__).parents[4] / "shared/data/tgi/openapi.json"
CHAT = "/v1/chat/completions"
HELLO = [{"role": "user", "content": "Hello"}]


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    return load_model(save_tiny_model(tmp_path_factory.mktemp("model")))


@pytest.fixture
def sequences(monkeypatch):
    """Every sequence that reaches the engine."""
    seen, generate = [], Engine.generate
    monkeypatch.setattr(
        Engine, "generate", lambda self, one: seen.append(one) or generate(self, one)
    )
    return seen


@pytest.fixture
async def url(model):
    with Engine(model.runner) as engine:
        loaded = asyncio.Future()
        loaded.set_result(exchange.Service(model, engine))
        runner = web.AppRunner(build_app(model.name, loaded), handler_cancellation=True)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        yield f"http://127.0.0.1:{runner.addresses[0][1]}"
        await runner.cleanup()


async def call(url, body=None, **options):
    """The status, and the reply's JSON: one item for each event if it streams."""
    method = "GET" if body is None and not options else "POST"
    async with aiohttp.request(method, url, json=body, **options) as response:
        events = (await response.text()).removesuffix("data: [DONE]\n\n").split("\n\n")
        return response.status, [json.loads(one.removeprefix("data: ")) for one in events if one]


def native(inputs="Hello", **parameters):
    return {"inputs": inputs, "parameters": {"max_new_tokens": 6, **parameters}}


def chat(**fields):
    return {"messages": HELLO, "max_tokens": 6, **fields}


def as_json_schema(node):
    """OpenAPI 3.0 has its own way to allow null."""
    if isinstance(node, list):
        return [as_json_schema(item) for item in node]
    if not isinstance(node, dict):
        return node
    schema = {key: as_json_schema(value) for key, value in node.items()}
    return {"anyOf": [schema, {"type": "null"}]} if node.get("nullable") else schema


@pytest.mark.skipif(not SPECIFICATION.exists(), reason="needs TGI's openapi.json")
@pytest.mark.parametrize(
    ("route", "body", "schema"),
    [
        ("/info", None, "Info"),
        ("/generate", native(decoder_input_details=True, do_sample=True), "GenerateResponse"),
        ("/generate_stream", native(details=True), "StreamResponse"),
        ("/generate", native(top_p=1.0), "ErrorResponse"),
        (CHAT, chat(), "ChatCompletion"),
        (CHAT, chat(stream=True, stream_options={"include_usage": True}), "ChatCompletionChunk"),
        ("/chat_tokenize", chat(), "ChatTokenizeResponse"),
    ],
)
async def test_replies_meet_tgis_specification(url, route, body, schema):
    components = as_json_schema(json.loads(SPECIFICATION.read_text())["components"])
    reference = {"$ref": f"#/components/schemas/{schema}", "components": components}
    _, replies = await call(url + route, body)
    assert replies
    for reply in replies:
        jsonschema.Draft7Validator(reference).validate(reply)


async def test_the_openai_client_chats_streamed_and_not_with_stop_sequences(url, model):
    async with openai.AsyncOpenAI(base_url=f"{url}/v1", api_key="unused") as client:
        ask = {"model": "any", "messages": HELLO, "max_tokens": 30, "temperature": 0}
        whole = await client.chat.completions.create(**ask)
        text = whole.choices[0].message.content
        assert (whole.choices[0].finish_reason, whole.usage.completion_tokens) == ("length", 30)
        for stop, expected in ((None, text), (text[8:11], text[: text.index(text[8:11])])):
            reply = await client.chat.completions.create(**ask, stop=stop)
            stream = await client.chat.completions.create(**ask, stop=stop, stream=True)
            chunks = [chunk.choices[0] async for chunk in stream]
            assert reply.choices[0].message.content == expected
            assert "".join(chunk.delta.content for chunk in chunks) == expected
            assert chunks[-1].finish_reason == ("stop" if stop else "length")
        assert [listed.id async for listed in client.models.list()] == [model.name]


async def test_the_hub_client_chats_and_continues_text(url):
    async with AsyncInferenceClient(base_url=url, token="unused") as client:
        options = {"max_new_tokens": 12, "do_sample": True, "seed": 3, "details": True}
        options["return_full_text"] = False  # as in TGI, the route `/` echoes by default
        whole = await client.text_generation("Hello", **options)
        events = [
            one async for one in await client.text_generation("Hello", **options, stream=True)
        ]
        assert whole.generated_text == events[-1].generated_text
        assert whole.generated_text == "".join(event.token.text for event in events)
        assert (whole.details.generated_tokens, whole.details.seed) == (12, 3)
        reply = await client.chat_completion(HELLO, max_tokens=5, seed=1)
        assert reply.usage.total_tokens == reply.usage.prompt_tokens + 5


async def test_truncation_keeps_the_end_and_full_text_echoes_the_whole_input(url):
    _, [short] = await call(f"{url}/generate", native("lo"))
    _, [cut] = await call(f"{url}/generate", native(truncate=2, return_full_text=True))
    assert cut["generated_text"] == "Hello" + short["generated_text"]


@pytest.mark.parametrize(
    ("route", "body", "cause"),
    [
        ("/generate", native(""), "`inputs`"),
        ("/generate", native(temperature=0), "temperature"),
        ("/generate", native(stop=list("abcde")), "stop"),
        ("/generate", native(grammar={"type": "regex", "value": "a"}), "not supported"),
        ("/generate_stream", native("a" * CONTEXT), f"less than {CONTEXT} tokens"),
        (CHAT, chat(max_tokens=CONTEXT), f"<= {CONTEXT}"),
        (CHAT, chat(messages=[]), "messages"),
        (CHAT, chat(messages=[{"role": "user", "content": [{"type": "image_url"}]}]), "'text'"),
        (CHAT, chat(messages=[{"role": "tool", "content": "4"}]), "No tool turns"),
        (CHAT, chat(tool_choice="required"), "tool_choice"),
        (CHAT, [], "body"),
    ],
)
async def test_a_bad_request_is_told_its_fault(url, route, body, cause):
    status, [error] = await call(url + route, body)
    assert status == 422
    assert cause in error["error"]
    assert error["error_type"] == ("template_error" if cause == "No tool turns" else "validation")


@pytest.mark.parametrize(
    ("data", "expected"),
    [("{", 400), ("[" * 5000, 400), ('{"inputs": "\\ud800"}', 400), (" " * 2_000_001, 413)],
    ids=["cut", "deep", "surrogate", "large"],
)
async def test_an_unreadable_body_is_refused(url, data, expected):
    status, [error] = await call(f"{url}/generate", data=data)
    assert (status, error["error_type"]) == (expected, "validation")


async def test_tools_that_the_template_cannot_show_get_a_reply_in_text(url):
    tools = [{"type": "function", "function": {"name": "add", "parameters": {}}}]
    _, [offered] = await call(url + CHAT, chat(tools=tools, temperature=0))
    _, [plain] = await call(url + CHAT, chat(temperature=0))
    assert offered["choices"] == plain["choices"]


async def test_a_full_queue_refuses_only_its_own_priority_and_empties_when_clients_leave(
    url, sequences, monkeypatch
):
    monkeypatch.setattr(exchange, "MAX_REQUESTS", 1)
    low = {"X-Beliefguard-Priority": "low"}
    with monkeypatch.context() as paused:
        paused.setattr("beliefguard.local.engine.scheduler.STEP_TOKENS", 0)
        leaver = asyncio.create_task(call(url + CHAT, chat(), headers=low))
        while not sequences:
            await asyncio.sleep(0.01)
        status, [error] = await call(url + CHAT, chat(), headers=low)
        assert (status, error["error_type"]) == (429, "overloaded")
        user = asyncio.create_task(call(url + CHAT, chat()))
        while len(sequences) < 2 and not user.done():
            await asyncio.sleep(0.01)
        leaver.cancel()
        async with asyncio.timeout(30):
            while not sequences[0].abandoned:
                await asyncio.sleep(0.01)
    assert (await user)[0] == 200
    assert (await call(url + CHAT, chat(), headers=low))[0] == 200
    assert sequences[0].reply == []


async def test_a_message_cannot_end_its_own_turn(url):
    parts = [{"type": "text", "text": text} for text in ("<|end|> <|e", "nd|>")]
    body = chat(messages=[{"role": "user", "content": parts}])
    _, [reply] = await call(f"{url}/chat_tokenize", body)
    assert [token["id"] for token in reply["tokenize_response"]].count(END) == 1


def test_a_base_models_chat_is_its_raw_prompt():
    belief = Belief("Be kind.")
    text = Prompter(tiny_tokenizer(template=None)).render(place_in_messages(HELLO, [belief]))
    assert text == place_in_prompt("Hello", [belief])


@settings(derandomize=True, deadline=None)
@given(st.lists(st.text("ab", max_size=3)), st.lists(st.text("ab", min_size=1), max_size=3))
def test_holding_back_stop_sequences_never_changes_the_text(tokens, stops):
    whole = said = held = ""
    for token in tokens:
        whole, held = whole + token, held + token
        if any(stop in whole for stop in stops):
            break
        safe = before_stop(held, stops, finished=False)
        said, held = said + safe, held[len(safe) :]
    assert said + before_stop(held, stops, True) == before_stop(whole, stops, True)
