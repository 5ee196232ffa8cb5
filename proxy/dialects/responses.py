"""OpenAI Responses."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from typing import Any

from beliefguard.belief import Belief
from beliefguard.errors import InputError
from beliefguard.placement import Message, place_in_fields
from beliefguard.templates import History, Template
from proxy.dialects import fields
from proxy.dialects.openai import OpenAI
from proxy.dialects.protocol import FILTERED, Dialect, Echo, Json, Piece, named_event
from proxy.payloads import serialise

_RESPONSE = re.compile(rb'"instructions"|"object"\s*:\s*"response"')
# A chain's later requests repeat nothing but the last response's id, so that carries its side.
_CANARY_TAG = "_canary"
# The server adds a chain's input to the turns that it has stored, and compaction sums them up.
_SERVER_HISTORY = ("previous_response_id", "conversation", "context_management")
_PROSE = ("text", "refusal", "transcript")
_ARGUMENTS = ("arguments", "input", "code")
_TOOL_ACTIONS = ("action", "actions", "operation", "queries")
_COPIES = ("output_text", "output_messages")  # of `output`, which some servers add
_HOLDERS = ("response", "output", "item", "content", "summary", "part")


class Responses(OpenAI):
    def __init__(self) -> None:
        self._latest: Json = {"object": "response"}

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

    def pieces(self, payload: Any) -> Iterator[Piece]:
        kind = payload.get("type") or ""
        if "response" in payload:
            self._latest = payload["response"]
        if "delta" not in payload:
            yield from _recaps(payload)
        elif kind != "response.audio.delta":
            place = (payload.get(f"{part}_index") for part in ("output", "content", "summary"))
            yield Piece(0, (kind, *place), payload["delta"], tool="_call" in kind)

    def filter_reply(self, reply: Any, choices: Collection[int]) -> Any:
        reply = {name: value for name, value in reply.items() if name not in _COPIES}
        details = {"reason": FILTERED}
        return reply | {"status": "incomplete", "incomplete_details": details, "output": []}

    def filter_stream(self, held: list[Any]) -> bytes:
        event = {"type": "response.incomplete", "response": self.filter_reply(self._latest, ())}
        return named_event(event | {"sequence_number": held[0].get("sequence_number", 0)})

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


def _recaps(holder: Any) -> Iterator[Piece]:
    """The texts in a response, an item or a part, wherever an event has put it."""
    if isinstance(holder, list):
        for entry in holder:
            yield from _recaps(entry)
    elif isinstance(holder, dict):
        for name, value in holder.items():
            if name in _HOLDERS:
                yield from _recaps(value)
            elif name in _PROSE or name in _ARGUMENTS:
                yield Piece(0, name, value, tool=name in _ARGUMENTS, recap=True)
            elif name in _TOOL_ACTIONS and value:
                yield Piece(0, name, serialise(value).decode(), tool=True, recap=True)
