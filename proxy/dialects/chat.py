"""OpenAI Chat Completions."""

from collections.abc import Iterator, Sequence

from beliefguard.belief import Belief
from beliefguard.placement import place_in_messages
from beliefguard.reasoning import THOUGHT_FIELDS
from beliefguard.templates import Template
from proxy.dialects.fields import neutralised, turns
from proxy.dialects.openai import Choices
from proxy.dialects.protocol import Json, TextKind, TextPiece, tool_piece

_COPIES = ("reasoning_details", "reasoning_items", "thinking_blocks", "provider_specific_fields")
_THINKING = frozenset((*THOUGHT_FIELDS, *_COPIES))


class Chat(Choices):
    def place(self, body: Json, beliefs: Sequence[Belief], template: Template) -> Json:
        body = neutralised(body)
        body["messages"] = place_in_messages(turns(body.get("messages")), beliefs, template)
        return body

    def read_chat(self, body: Json) -> object:
        return body.get("messages")

    def choice_pieces(self, index: int, choice: Json) -> Iterator[TextPiece]:
        delta, message = choice.get("delta"), choice.get("message")
        pieces = _pieces(index, delta or message or {})
        # A model that stops by itself has answered, with a closing mark or without.
        if self.starts_in_thought and choice.get("finish_reason") in (None, "length"):
            pieces = (piece._replace(opened=True) for piece in pieces)
        yield from pieces
        if delta and message:  # some providers send both, in streams and whole replies alike
            yield from (piece._replace(recap=True) for piece in _pieces(index, message))

    def saying(self, text: str, streamed: bool, opens: bool) -> Json:
        # Clients join deltas, so the role goes out only once.
        said = {"role": "assistant", "content": text} if opens else {"content": text}
        return {"delta" if streamed else "message": said if text or opens else {}}


def _pieces(index: int, message: Json) -> Iterator[TextPiece]:
    if not _THINKING.isdisjoint(message):
        for field, holder, key in _thoughts(message):
            yield TextPiece(index, field, holder, key, TextKind.THOUGHT)
    if "refusal" in message:
        yield TextPiece(index, "refusal", message, "refusal")
    yield from _content(index, message, "content", TextKind.ANSWER)
    if audio := message.get("audio"):
        yield TextPiece(index, "audio", audio, "transcript")
    yield from _arguments(index, message)


def _thoughts(message: Json) -> Iterator[tuple[str, Json, str]]:
    """Each copy of the thinking: OpenRouter sends two, and litellm three."""
    yield from ((field, message, field) for field in THOUGHT_FIELDS if field in message)
    for detail in message.get("reasoning_details") or ():
        yield "reasoning_details", detail, "text" if detail.get("text") else "summary"
    for item in message.get("reasoning_items") or ():
        for part in (*(item.get("summary") or ()), *(item.get("content") or ())):
            yield "reasoning_items", part, "text"
    for block in message.get("thinking_blocks") or ():
        yield "thinking_blocks", block, "thinking"
    if own := message.get("provider_specific_fields"):
        yield from ((f"own {field}", holder, key) for field, holder, key in _thoughts(own))


def _content(index: int, holder: Json, key: str, kind: TextKind) -> Iterator[TextPiece]:
    """A text, or a list of parts, among which Mistral's models put their thinking."""
    yield TextPiece(index, kind, holder, key, kind)
    if isinstance(parts := holder.get(key), list):
        for part in parts:
            yield from _content(index, part, "thinking", TextKind.THOUGHT)
            yield TextPiece(index, kind, part, "text", kind)


def _arguments(index: int, message: Json) -> Iterator[TextPiece]:
    if legacy := message.get("function_call"):
        yield tool_piece(index, "function_call", legacy.get("arguments"))
    calls = message.get("tool_calls") or ()
    for position, call in enumerate([calls] if isinstance(calls, dict) else calls):
        written = call.get("function") or call.get("custom") or {}
        arguments = written.get("arguments") or written.get("input")
        yield tool_piece(index, call.get("index", position), arguments)
