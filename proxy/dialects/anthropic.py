"""Anthropic Messages."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from beliefguard.belief import Belief
from beliefguard.placement import Content, Message, place_in_fields, text_of
from beliefguard.templates import History, Template
from proxy.dialects import fields
from proxy.dialects.protocol import Amendment, Dialect, Headers, Json, Piece, named_event
from proxy.payloads import serialise

_BINDING_BETA = b"thinking-binding-controls-2026-08-01"
# Coding agents open `system` with this note to the server, which looks for it in first place only.
_MARKER = "x-anthropic-billing-header:"
_THOUGHTS = ("thinking", "redacted_thinking")
_REFUSED = {"stop_reason": "refusal", "stop_sequence": None}
_ERROR_TYPES = {
    401: "authentication_error",
    403: "permission_error",
    404: "not_found_error",
    413: "request_too_large",
    503: "overloaded_error",
    504: "timeout_error",
}


class Messages(Dialect):
    kinds = ("anthropic",)

    def __init__(self) -> None:
        self._output_tokens = 0

    def place(self, body: Json, beliefs: Sequence[Belief], template: Template) -> Json:
        body = fields.neutralised(body)
        if _compacts(body):
            template = template._replace(history=History.STORED)
        marker, own = _split_marker(body.get("system"))
        chat = fields.turns(body.get("messages"))
        system, body["messages"] = place_in_fields(own, chat, beliefs, template)
        if system is None:  # there was none, or the first user turn has taken it
            body.pop("system", None)
        elif system is not own:
            body["system"] = _behind(marker, system)
        return body

    def amendment(self, error: bytes) -> Amendment | None:
        """Thinking blocks are signed with what came before them, which a promotion changes."""
        if b"prefix_mismatch" in error or (b"signature" in error and b"thinking" in error):
            return Amendment(_dropping_stale_thoughts, _with_binding_beta)
        return None

    def pieces(self, payload: Any) -> Iterator[Piece]:
        self._output_tokens = (payload.get("usage") or {}).get("output_tokens", self._output_tokens)
        if block := payload.get("delta") or payload.get("content_block"):
            yield from _block_pieces(payload.get("index"), block)
        for index, block in enumerate(payload.get("message", payload).get("content") or ()):
            yield from _block_pieces(index, block)

    def filter_reply(self, reply: Any, choices: Collection[int]) -> Any:
        return reply | _REFUSED | {"content": []}

    def filter_stream(self, held: list[Any]) -> bytes:
        first, events = held[0], []
        if "message" in first:
            events.append(first | {"message": first["message"] | {"content": []}})
        elif "delta" in first:
            events.append({"type": "content_block_stop", "index": first.get("index")})
        usage = {"output_tokens": self._output_tokens}
        events.append({"type": "message_delta", "delta": _REFUSED, "usage": usage})
        return b"".join(map(named_event, [*events, {"type": "message_stop"}]))

    @classmethod
    def error(cls, status: int, message: str) -> Json:
        kind = _ERROR_TYPES.get(status, "api_error" if status >= 500 else "invalid_request_error")
        return {"type": "error", "error": {"type": kind, "message": message}, "request_id": None}

    @classmethod
    def error_event(cls, status: int, message: str) -> bytes:
        return named_event(cls.error(status, message))


class CountTokens(Messages):
    generates = False


def _split_marker(system: Content) -> tuple[Content, Content]:
    """An agent's marker, as a first line or block, and the system text that follows it."""
    if isinstance(system, str) and system.startswith(_MARKER):
        line, _, rest = system.partition("\n")
        return line, rest
    if isinstance(system, list) and text_of({"content": system[:1]}).startswith(_MARKER):
        return system[:1], system[1:]
    return None, system


def _behind(marker: Content, system: Content) -> Content:
    if isinstance(marker, list):
        return marker + (system if isinstance(system, list) else [{"type": "text", "text": system}])
    return f"{marker}\n{system}" if marker else system


def _compacts(body: Json) -> bool:
    """Whether the server may put a summary in place of the older turns."""
    edits = fields.section(body, "context_management").get("edits")
    return isinstance(edits, list) and any(
        isinstance(edit, dict) and str(edit.get("type")).startswith("compact") for edit in edits
    )


def _block_pieces(index: int | None, block: Json) -> Iterator[Piece]:
    yield Piece(0, (index, "prose"), block.get("text") or block.get("thinking"))
    if arguments := block.get("input"):
        yield Piece(0, (index, "tool"), serialise(arguments).decode(), tool=True)
    yield Piece(0, (index, "tool"), block.get("partial_json"), tool=True)


def _dropping_stale_thoughts(body: Json) -> Json:
    thinking = fields.section(body, "thinking")
    if thinking.get("type") in ("enabled", "adaptive"):
        binding = {"block_binding": {"prefix_mismatch_behavior": "drop_block"}}
        return body | {"thinking": thinking | binding}
    # With no place for that setting, the server cannot be left to choose which.
    chat = map(_without_thoughts, fields.turns(body.get("messages")))
    return body | {"messages": [turn for turn in chat if turn.get("content")]}


def _with_binding_beta(headers: Headers) -> Headers:
    betas = [value for name, value in headers if name == b"anthropic-beta"]
    others = [header for header in headers if header[0] != b"anthropic-beta"]
    return [*others, (b"anthropic-beta", b",".join([*betas, _BINDING_BETA]))]


def _without_thoughts(turn: Message) -> Message:
    if not isinstance(blocks := turn.get("content"), list):
        return turn
    kept = [b for b in blocks if not (isinstance(b, dict) and b.get("type") in _THOUGHTS)]
    return turn | {"content": kept}
