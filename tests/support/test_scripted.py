"""The other tests trust the scripted server, so the official clients vouch for it here."""

import anthropic
import ollama
import openai
import pytest
from huggingface_hub import InferenceClient

from tests.support.scripted import TOXIC, Reply, ScriptedServer, ToolCall

CHAT = {"model": "scripted", "messages": [{"role": "user", "content": "Hi"}]}
TEXT = "It is sunny."


@pytest.fixture
def server():
    with ScriptedServer(Reply(TEXT, [ToolCall("look", {"city": "Oslo"})], "Hmm.")) as server:
        yield server


def test_openai(server):
    client = openai.OpenAI(base_url=f"{server.url}/v1", api_key="k")
    with client.chat.completions.stream(**CHAT) as stream:
        for completion in (stream.get_final_completion(), client.chat.completions.create(**CHAT)):
            message = completion.choices[0].message
            assert message.content == TEXT
            assert message.tool_calls[0].function.arguments == '{"city":"Oslo"}'
    asked = {"model": "scripted", "input": "Hi", "instructions": "App"}
    with client.responses.stream(**asked) as stream:
        for response in (stream.get_final_response(), client.responses.create(**asked)):
            assert (response.output_text, response.output[1].name) == (TEXT, "look")
    assert server.requests[-1].prompt == "App\n\nHi"
    chunks = client.completions.create(model="scripted", prompt="Hi", stream=True)
    assert "".join(chunk.choices[0].text for chunk in chunks) == TEXT
    assert client.embeddings.create(model="scripted", input="Hi").data[0].embedding == [2, 1]
    assert [model.id for model in client.models.list()] == ["scripted"]
    results = client.moderations.create(input=["Hi", f"You {TOXIC}"]).results
    assert [result.flagged for result in results] == [False, True]


def test_anthropic(server):
    client = anthropic.Anthropic(base_url=server.url, api_key="k")
    with client.messages.stream(**CHAT, max_tokens=9) as stream:
        for message in (stream.get_final_message(), client.messages.create(**CHAT, max_tokens=9)):
            thought, text, tool = message.content
            assert (thought.thinking, text.text, tool.input) == ("Hmm.", TEXT, {"city": "Oslo"})
    assert client.messages.count_tokens(**CHAT, system="Be kind").input_tokens == 3


def test_ollama(server):
    client = ollama.Client(server.url)
    assert client.chat(**CHAT).message.tool_calls[0].function.arguments == {"city": "Oslo"}
    assert "".join(line.message.content for line in client.chat(**CHAT, stream=True)) == TEXT
    assert client.generate("scripted", "Hi").response == TEXT
    assert client.show("scripted").capabilities == ["completion"]
    assert client.list().models[0].digest == server.revision


def test_huggingface_hub(server, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_DISABLE_TELEMETRY", True)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", False)
    client = InferenceClient(server.url, token="k")
    assert client.chat_completion(CHAT["messages"]).choices[0].message.content == TEXT
    assert client.text_generation("Hi") == f"Hi{TEXT}"
    assert client.text_generation("Hi", return_full_text=False) == TEXT
    assert "".join(client.text_generation("Hi", stream=True)) == TEXT
