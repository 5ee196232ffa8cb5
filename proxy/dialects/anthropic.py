"""Anthropic Messages."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from beliefguard.belief import Belief
from beliefguard.placement import Content, Message, place_in_fields, text_of
from beliefguard.templates import History, Template
from proxy.dialects import fields
from proxy.dialects.protocol import (
    Amendment,
    Dialect,
    Headers,
    Json,
    TextKind,
    TextPiece,
    named_event,
    tool_piece,
)

_BINDING_BETA = b"thinking-binding-controls-2026-08-01"
# Coding agents open `system` with this note to the server, which looks for it in first place only.
_MARKER = "x-anthropic-billing-header:"
_THOUGHTS = ("thinking", "redacted_thinking")
_SERVER_ACTIONS = ("mcp_toolset", "code_execution")  # how the types of such tools begin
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
        self._blocks, self._in_block = 0, False  # as far as the client has read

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

    def read_chat(self, body: Json) -> object:
        chat = body.get("messages")
        return [{"role": "system", "content": body.get("system")}, *fields.listed(chat)]

    def second_try(
        self, body: Json, choices: Sequence[int], attempt: int, same_prompt: bool
    ) -> Json:
        return fields.resampled(body, attempt, same_prompt)

    def is_repeatable(self, body: Json) -> bool:
        acts = any(kind.startswith(_SERVER_ACTIONS) for kind in fields.tool_types(body))
        return not (acts or body.get("mcp_servers") or body.get("container"))

    def pieces(self, payload: Any) -> Iterator[TextPiece]:
        if block := payload.get("delta") or payload.get("content_block"):
            yield from _block_pieces(payload.get("index"), block)
        for index, block in enumerate(payload.get("message", payload).get("content") or ()):
            yield from _block_pieces(index, block)

    def finished(self, payload: Any) -> Iterable[int]:
        stops = (payload.get("delta") or {}).get("stop_reason")
        return [0] if stops or payload.get("type") == "message_stop" else []

    def usages(self, payload: Any) -> Iterable[Json]:
        return super().usages(payload.get("message", payload))

    def note_sent(self, payload: Any) -> None:
        if payload.get("type") in ("content_block_start", "content_block_stop"):
            self._in_block = payload["type"] == "content_block_start"
            self._blocks += self._in_block

    def filter_reply(self, reply: Any, fallback: str) -> Any:
        content = [{"type": "text", "text": fallback}] if fallback else []
        return reply | _REFUSED | {"content": content}

    def filter_stream(self, held: list[Any], fallback: str) -> list[Json]:
        events: list[Json] = [
            {"type": "message_start", "message": event["message"] | {"content": []}}
            for event in held
            if "message" in event
        ]
        if self._in_block:
            events.append({"type": "content_block_stop", "index": self._blocks - 1})
        if fallback:
            at, empty = {"index": self._blocks}, {"type": "text", "text": ""}
            delta = {"type": "text_delta", "text": fallback}
            events += [
                {"type": "content_block_start", **at, "content_block": empty},
                {"type": "content_block_delta", **at, "delta": delta},
                {"type": "content_block_stop", **at},
            ]
        usage = next((e["usage"] for e in reversed(held) if e.get("usage")), {"output_tokens": 0})
        ending = {"type": "message_delta", "delta": _REFUSED, "usage": usage}
        return [*events, ending, {"type": "message_stop"}]

    def frame(self, payloads: list[Json]) -> bytes:
        return b"".join(map(named_event, payloads))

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


def _block_pieces(index: int | None, block: Json) -> Iterator[TextPiece]:
    yield TextPiece(0, (index, "text"), block, "text")
    if "thinking" in block:
        yield TextPiece(0, (index, "thinking"), block, "thinking", TextKind.THOUGHT)
    if arguments := block.get("input") or block.get("partial_json"):
        yield tool_piece(0, (index, "tool"), arguments)
    elif block.get("type") == "tool_use":
        yield tool_piece(0, (index, "tool"), "")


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
