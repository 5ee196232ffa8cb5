"""OpenAI Responses."""

import re
from collections.abc import Collection, Iterator
from functools import partial
from typing import Any

from beliefguard.belief import Belief
from beliefguard.errors import InputError
from beliefguard.placement import place_in_prompt, place_in_system
from proxy.dialects import fields, placing
from proxy.dialects.openai import OpenAI
from proxy.dialects.protocol import FILTERED, Echo, Json, Piece, Template, named_event
from proxy.payloads import serialise

_INSTRUCTIONS = re.compile(rb'"instructions"')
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

    def place(self, body: Json, belief: Belief, template: Template) -> Json:
        if body.get("background"):
            raise InputError("'background' is not served: a stored response shows the belief")
        body = fields.neutralised(body)
        instructions = fields.text(body, "instructions")
        # Ollama stores nothing, and ignores these.
        if any(map(body.get, _SERVER_HISTORY)) and not template.drops_old_turns:
            belief = placing.as_system_text(belief)
        placed = _in_input(body.get("input"), belief, template)
        if "truncation" in body and (placed is not None or not template.spares_instructions):
            body["truncation"] = "disabled"
        if placed is not None:
            return body | {"input": placed}
        self.echo = Echo(_INSTRUCTIONS, partial(_restore, body.get("instructions")))
        body["instructions"] = place_in_system(instructions or template.default_system, belief)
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


def _restore(instructions: str | None, payload: Json) -> None:
    response = payload.get("response", payload)
    if "instructions" in response:
        response["instructions"] = instructions


def _in_input(given: Any, belief: Belief, template: Template) -> Any:
    if not (given and placing.wants_user_turn(belief, template)):
        return None
    if isinstance(given, str):
        return place_in_prompt(given, belief)
    return placing.in_user_turn(fields.turns(given, "input"), belief, template, "input_text")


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
