"""Ollama's chat and generate."""

import re
from collections.abc import Collection, Iterator
from typing import Any

import orjson

from beliefguard.belief import Belief
from beliefguard.placement import place_in_prompt, place_in_system
from proxy.dialects import fields
from proxy.dialects.protocol import FILTERED, Dialect, Echo, Json, Piece, Template
from proxy.framing import NDJSON

# A reply's `context` is the prompt's tokens, belief and all.
_CONTEXT = Echo(re.compile(rb'"context"'), lambda payload: payload.pop("context", None))


class Ollama(Dialect):
    kinds = ("ollama",)

    def pieces(self, payload: Any) -> Iterator[Piece]:
        holder = payload.get("message") or payload
        for field in ("thinking", "content", "response"):
            yield Piece(0, field, holder.get(field))
        for call in holder.get("tool_calls") or ():
            arguments = orjson.dumps(call["function"].get("arguments")).decode()
            yield Piece(0, "tool", arguments, tool=True, recap=True)

    def filter_reply(self, reply: Any, choices: Collection[int]) -> Any:
        kept = {name: reply[name] for name in ("model", "created_at") if name in reply}
        if "message" in reply:
            kept["message"] = {"role": "assistant", "content": ""}
        else:
            kept["response"] = ""
        return kept | {"done": True, "done_reason": FILTERED}

    def filter_stream(self, held: list[Any]) -> bytes:
        return NDJSON.with_data(b"", self.filter_reply(held[0], ()))

    @classmethod
    def error(cls, status: int, message: str) -> Json:
        return {"error": message}

    @classmethod
    def error_event(cls, status: int, message: str) -> bytes:
        return NDJSON.with_data(b"", cls.error(status, message))


class OllamaChat(Ollama):
    def place(self, body: Json, belief: Belief, template: Template) -> Json:
        body = fields.neutralised(body)
        if not body.get("messages"):  # only loads or unloads the model
            return body
        body["messages"] = fields.in_chat(fields.turns(body["messages"]), belief, template)
        if fields.wants_user_turn(belief, template):  # only system messages outlast a long chat
            body["truncate"] = False
        return _uncut(body)


class OllamaGenerate(Ollama):
    def place(self, body: Json, belief: Belief, template: Template) -> Json:
        body = fields.neutralised(body)
        fields.refuse(body, ("template", "context"))
        if not (prompt := fields.text(body, "prompt")):  # only loads or unloads the model
            return body
        self.echo = _CONTEXT
        # With `raw` or `suffix`, the server refuses or ignores `system`.
        if body.get("raw") or body.get("suffix") or fields.wants_user_turn(belief, template):
            body["prompt"] = place_in_prompt(prompt, belief)
        else:
            system = fields.text(body, "system") or template.default_system
            body["system"] = place_in_system(system, belief)
        return _uncut(body)


def _uncut(body: Json) -> Json:
    """Make a prompt that overflows `num_ctx` an error, where it would lose its start unseen."""
    if "num_keep" in (options := fields.section(body, "options")):
        body["options"] = {name: value for name, value in options.items() if name != "num_keep"}
    body["shift"] = False
    return body
