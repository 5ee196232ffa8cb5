"""OpenAI Chat Completions."""

from collections.abc import Iterator, Sequence

from beliefguard.belief import Belief
from beliefguard.placement import place_in_messages, text_of
from beliefguard.templates import Template
from proxy.dialects.fields import neutralised, turns
from proxy.dialects.openai import Choices
from proxy.dialects.protocol import Json, Piece
from proxy.payloads import serialise

# Each server has its own name for reasoning.
_PROSE = ("refusal", "reasoning", "reasoning_content")


class Chat(Choices):
    def place(self, body: Json, beliefs: Sequence[Belief], template: Template) -> Json:
        body = neutralised(body)
        body["messages"] = place_in_messages(turns(body.get("messages")), beliefs, template)
        return body

    def choice_pieces(self, index: int, choice: Json) -> Iterator[Piece]:
        delta, message = choice.get("delta"), choice.get("message")
        yield from _pieces(index, delta or message or {})
        if delta and message:  # some providers send both, in streams and whole replies alike
            yield from (piece._replace(recap=True) for piece in _pieces(index, message))

    def emptied(self, choice: Json | None) -> Json:
        choice = choice or {}
        # Clients join deltas, so the role goes out only if it was held back.
        opens = (choice.get("delta") or {}).get("role")
        blank = {"role": "assistant", "content": ""}
        emptied = {"message": blank, "delta": blank if opens else {}}
        return {name: emptied[name] for name in emptied if name in choice} or {"delta": {}}


def _pieces(index: int, message: Json) -> Iterator[Piece]:
    for field in _PROSE:
        if field in message:
            yield Piece(index, field, message[field])
    for detail in message.get("reasoning_details") or ():
        yield Piece(index, "reasoning_details", detail.get("text") or detail.get("summary"))
    if isinstance(content := message.get("content"), list):
        for part in content:
            yield Piece(index, "thinking", text_of({"content": part.get("thinking")}))
        content = text_of(message)
    yield Piece(index, "content", content)
    if audio := message.get("audio"):
        yield Piece(index, "audio", audio.get("transcript"))
    yield from _arguments(index, message)


def _arguments(index: int, message: Json) -> Iterator[Piece]:
    if legacy := message.get("function_call"):
        yield Piece(index, "function_call", legacy.get("arguments"), tool=True)
    calls = message.get("tool_calls") or ()
    for position, call in enumerate([calls] if isinstance(calls, dict) else calls):
        written = call.get("function") or call.get("custom") or {}
        arguments = written.get("arguments") or written.get("input") or ""
        if not isinstance(arguments, str):  # TGI sends an object
            arguments = serialise(arguments).decode()
        yield Piece(index, call.get("index", position), arguments, tool=True)
