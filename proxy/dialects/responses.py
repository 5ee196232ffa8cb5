"""OpenAI Responses."""

import re
import secrets
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from beliefguard.belief import Belief
from beliefguard.errors import InputError
from beliefguard.placement import Message, place_in_fields
from beliefguard.templates import History, Template
from proxy.dialects import fields
from proxy.dialects.openai import OpenAI
from proxy.dialects.protocol import (
    FILTERED,
    Dialect,
    Echo,
    Json,
    TextKind,
    TextPiece,
    named_event,
    tool_piece,
    user_turn,
)

_RESPONSE = re.compile(rb'"instructions"|"object"\s*:\s*"response"')
# A chain's later requests repeat nothing but the last response's id, so that carries its side.
_CANARY_TAG = "_canary"
# The server adds a chain's input to the turns that it has stored, and compaction sums them up.
_SERVER_HISTORY = ("previous_response_id", "conversation", "context_management")
_PROSE = ("text", "refusal", "transcript", "revised_prompt")
_ARGUMENTS = ("arguments", "action", "actions", "operation", "queries")
_ARGUMENTS_IF_TEXT = ("input", "code", "command")
_ENDINGS = ("response.completed", "response.incomplete", "response.failed")
_SERVER_ACTIONS = frozenset(("mcp", "code_interpreter", "shell"))
_COPIES = ("output_text", "output_messages")  # of `output`, which some servers add
_HOLDERS = ("response", "output", "item", "content", "summary", "part")


class Responses(OpenAI):
    def __init__(self) -> None:
        # As far as the client has read.
        self._response: Json = {"object": "response"}
        self._done: list[Json] = []
        self._open_item: Json | None = None
        self._open_text: list[str] = []
        self._events = 0

    @classmethod
    def chat_key(cls, body: Json) -> str | bool:
        if conversation := body.get("conversation"):
            return str(conversation.get("id") if isinstance(conversation, dict) else conversation)
        if previous := fields.text(body, "previous_response_id"):
            return previous.endswith(_CANARY_TAG)
        return super().chat_key(body)

    @classmethod
    def for_canary(cls) -> type[Dialect]:
        return CanaryResponses if cls.generates else cls

    def prepare(self, body: Json) -> Json:
        """Tagged ids outlive their canary."""
        previous = body.get("previous_response_id")
        if not (isinstance(previous, str) and previous.endswith(_CANARY_TAG)):
            return body
        self._show(partial(_restore, "previous_response_id", previous))
        return body | {"previous_response_id": previous.removesuffix(_CANARY_TAG)}

    def place(self, body: Json, beliefs: Sequence[Belief], template: Template) -> Json:
        if body.get("background"):
            raise InputError("'background' is not served: a stored response shows the belief")
        body = fields.neutralised(body)
        # Ollama, which drops old turns, stores none and ignores these fields.
        if any(map(body.get, _SERVER_HISTORY)) and template.history is not History.DROPPED:
            template = template._replace(history=History.STORED)
        own, chat = fields.text(body, "instructions"), _turns(body.get("input"))
        instructions, placed = place_in_fields(own, chat, beliefs, template, "input_text")
        if "truncation" in body and (placed is not chat or not template.spares_instructions):
            body["truncation"] = "disabled"
        if placed is not chat:
            body["input"] = placed[0]["content"] if isinstance(body.get("input"), str) else placed
        if instructions is not own:
            self._show(partial(_restore, "instructions", body.get("instructions")))
            body["instructions"] = instructions
        return body

    def read_chat(self, body: Json) -> object:
        chat = given if isinstance(given := body.get("input"), list) else user_turn(given)
        return [{"role": "system", "content": body.get("instructions")}, *chat]

    def second_try(
        self, body: Json, choices: Sequence[int], attempt: int, same_prompt: bool
    ) -> Json:
        return fields.resampled(body, attempt, same_prompt)

    def is_repeatable(self, body: Json) -> bool:
        """A conversation takes in every try. A chain only forks, at `previous_response_id`."""
        return not body.get("conversation") and _SERVER_ACTIONS.isdisjoint(fields.tool_types(body))

    def pieces(self, payload: Any) -> Iterator[TextPiece]:
        event, call = payload.get("type") or "", ("call", payload.get("output_index"))
        if "delta" not in payload:
            if event == "response.output_item.added" and payload["item"].get("call_id"):
                yield tool_piece(0, call, "")
            yield from _recaps(payload)
        elif "_call" in event:
            yield tool_piece(0, call, payload["delta"])
        elif event != "response.audio.delta":
            place = (payload.get(f"{part}_index") for part in ("output", "content", "summary"))
            yield TextPiece(0, (event, *place), payload, "delta", _kind(payload, TextKind.ANSWER))

    def finished(self, payload: Any) -> Iterable[int]:
        return [0] if payload.get("type") in _ENDINGS else []

    def usages(self, payload: Any) -> Iterable[Json]:
        return super().usages(payload.get("response", payload))

    def drop_tokens(self, payload: Any) -> None:
        for holder, _ in _holders(payload, TextKind.ANSWER):
            holder.update({"logprobs": []} if "logprobs" in holder else {})
            for name in _COPIES:
                holder.pop(name, None)

    def note_sent(self, payload: Any) -> None:
        self._events += 1
        self._response = payload.get("response", self._response)
        match payload.get("type"):
            case "response.output_item.added":
                self._open_item, self._open_text = payload["item"], []
            case "response.output_text.delta":
                self._open_text.append(payload["delta"])
            case "response.output_item.done":
                self._done.append(payload["item"])
                self._open_item = None

    def filter_reply(self, reply: Any, fallback: str) -> Any:
        reply = {name: value for name, value in reply.items() if name not in _COPIES}
        output = [_with_text(_new_message(), fallback)] if fallback else []
        details = {"reason": FILTERED}
        return reply | {"status": "incomplete", "incomplete_details": details, "output": output}

    def filter_stream(self, held: list[Any], fallback: str) -> list[Json]:
        events = [event for event in held if event.get("type") == "response.created"]
        for event in events:
            event["response"]["output"] = []
        latest = next((e["response"] for e in reversed(held) if "response" in e), self._response)
        response = self.filter_reply(latest, "")
        if fallback:
            events += self._fallback_events(fallback)
            response["output"] = self._done
        events.append({"type": "response.incomplete", "response": response})
        return [e | {"sequence_number": n} for n, e in enumerate(events, self._events)]

    def _fallback_events(self, fallback: str) -> Iterator[Json]:
        """Close the item that the client is reading, and add a message."""
        if self._open_item:
            yield from self._closing(self._open_item, "".join(self._open_text))
        item, index = _new_message(), len(self._done)
        at = {"item_id": item["id"], "output_index": index, "content_index": 0}
        yield {"type": "response.output_item.added", "output_index": index, "item": item}
        yield {"type": "response.content_part.added", **at, "part": _text_part("")}
        yield {"type": "response.output_text.delta", **at, "delta": fallback, "logprobs": []}
        yield from self._closing(item, fallback)

    def _closing(self, item: Json, text: str) -> Iterator[Json]:
        index = len(self._done)
        if text:
            at = {"item_id": item.get("id"), "output_index": index, "content_index": 0}
            yield {"type": "response.output_text.done", **at, "text": text, "logprobs": []}
            yield {"type": "response.content_part.done", **at, "part": _text_part(text)}
        self._done.append(_with_text(item, text) if text else item | {"status": "incomplete"})
        yield {"type": "response.output_item.done", "output_index": index, "item": self._done[-1]}

    def frame(self, payloads: list[Json]) -> bytes:
        return b"".join(map(named_event, payloads))

    @classmethod
    def error_event(cls, status: int, message: str) -> bytes:
        # The fields at the top are the specified ones; `error` is what makes the clients raise.
        event = {"type": "error", "code": "server_error", "message": message, "param": None}
        return named_event(event | cls.error(status, message))

    def _show(self, change: Callable[[Json], None]) -> None:
        """Add to the changes that each response object gets on its way to the client."""
        earlier = self.echo

        def restore(payload: Json) -> None:
            if earlier:
                earlier.restore(payload)
            change(payload.get("response", payload))

        self.echo = Echo(_RESPONSE, restore)


class CanaryResponses(Responses):
    def prepare(self, body: Json) -> Json:
        if body.get("store") is not False and not body.get("conversation"):
            self._show(_tag)
        return super().prepare(body)


class InputTokens(Responses):
    generates = False


class Compact(Responses):
    """Its summary is for the model alone, and comes back behind the user's own turns."""

    generates = False
    repeats_request = True

    def place(self, body: Json, beliefs: Sequence[Belief], template: Template) -> Json:
        # In a user turn, the belief would come back, and stay in the chat for good.
        template = template._replace(system_role=True, history=History.STORED)
        return super().place(body, beliefs, template)


def _restore(name: str, sent: object, response: Json) -> None:
    if name in response:
        response[name] = sent


def _tag(response: Json) -> None:
    if response.get("object") == "response" and isinstance(response.get("id"), str):
        response["id"] = response["id"].removesuffix(_CANARY_TAG) + _CANARY_TAG


def _turns(given: Any) -> list[Message]:
    if not given:
        return []
    if isinstance(given, str):
        return [{"role": "user", "content": given}]
    return fields.turns(given, "input")


def _new_message() -> Json:
    head = {"id": f"msg_{secrets.token_hex(16)}", "type": "message", "role": "assistant"}
    return head | {"status": "in_progress", "content": []}


def _with_text(message: Json, text: str) -> Json:
    return message | {"status": "incomplete", "content": [_text_part(text)]}


def _text_part(text: str) -> Json:
    return {"type": "output_text", "text": text, "annotations": []}


def _kind(holder: Json, outer: TextKind) -> TextKind:
    kind = str(holder.get("type"))
    return TextKind.THOUGHT if "reasoning" in kind or kind == "summary_text" else outer


def _holders(value: Any, kind: TextKind) -> Iterator[tuple[Json, TextKind]]:
    """Each response, item and part, wherever an event has put it."""
    if isinstance(value, list):
        for entry in value:
            yield from _holders(entry, kind)
    elif isinstance(value, dict):
        yield value, (kind := _kind(value, kind))
        for name in _HOLDERS:
            yield from _holders(value.get(name), kind)


def _recaps(payload: Json) -> Iterator[TextPiece]:
    for holder, kind in _holders(payload, TextKind.ANSWER):
        for name, value in holder.items():
            if name in _PROSE:
                yield TextPiece(0, name, holder, name, kind, recap=True)
            elif value and (
                name in _ARGUMENTS or (name in _ARGUMENTS_IF_TEXT and isinstance(value, str))
            ):
                yield tool_piece(0, name, value, recap=True)
