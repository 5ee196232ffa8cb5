"""Ollama's chat and generate."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import Any

from beliefguard.belief import Belief, Placement
from beliefguard.placement import (
    count_system_messages,
    place_in_fields,
    place_in_messages,
    place_in_prompt,
    resolve,
)
from beliefguard.templates import History, Template
from proxy.dialects import fields
from proxy.dialects.protocol import FILTERED, Dialect, Echo, Json, Piece
from proxy.framing import NDJSON
from proxy.payloads import serialise

# A reply's `context` is the prompt's tokens, belief and all.
_CONTEXT = Echo(re.compile(rb'"context"'), lambda payload: payload.pop("context", None))

_IN_SYSTEM_TEXT = {Placement.SYSTEM, Placement.SYSTEM_END}
_WHOLE_PROMPT = -1
_TEMPLATE_TOKENS = 256  # ample for what a template writes ahead of the system text
_BYTES_PER_TOKEN = 3  # fewer than is usual


class Ollama(Dialect):
    kinds = ("ollama",)

    def pieces(self, payload: Any) -> Iterator[Piece]:
        holder = payload.get("message") or payload
        for field in ("thinking", "content", "response"):
            yield Piece(0, field, holder.get(field))
        for call in holder.get("tool_calls") or ():
            arguments = serialise(call["function"].get("arguments")).decode()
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
    def place(self, body: Json, beliefs: Sequence[Belief], template: Template) -> Json:
        body = fields.neutralised(body)
        if not body.get("messages"):  # only loads or unloads the model
            return body
        chat = fields.turns(body["messages"])
        # Unlike on its /v1 routes, here the server can be told not to drop old turns.
        template = template._replace(history=History.KEPT)
        body["messages"] = placed = place_in_messages(chat, beliefs, template)
        places = {resolve(belief.placement, chat, template) for belief in beliefs}
        if len(placed) <= 2 or not (template.system_role and places <= _IN_SYSTEM_TEXT):
            return _uncut(body)
        # Old turns may go, as system messages outlast them. Some templates begin with the tools.
        opening = len(serialise([body.get("tools"), placed[: count_system_messages(placed)]]))
        return _keeping(body, _TEMPLATE_TOKENS + opening // _BYTES_PER_TOKEN)


class OllamaGenerate(Ollama):
    def place(self, body: Json, beliefs: Sequence[Belief], template: Template) -> Json:
        body = fields.neutralised(body)
        fields.refuse(body, ("template", "context"))
        if not (prompt := fields.text(body, "prompt")):  # only loads or unloads the model
            return body
        self.echo = _CONTEXT
        # With `raw` or `suffix`, the server refuses or ignores `system`.
        if body.get("raw") or body.get("suffix"):
            body["prompt"] = place_in_prompt(prompt, beliefs)
        else:
            own, chat = fields.text(body, "system"), [{"role": "user", "content": prompt}]
            system, [turn] = place_in_fields(own, chat, beliefs, template)
            body["prompt"] = turn["content"]
            if system is not own:
                body["system"] = system or ""
        return _uncut(body)


def _uncut(body: Json) -> Json:
    """Make a prompt that overflows `num_ctx` an error, where it would lose its start unseen."""
    return _keeping(body, _WHOLE_PROMPT) | {"truncate": False}


def _keeping(body: Json, tokens: int) -> Json:
    """Keep the prompt's first tokens when the context fills.

    `shift: false` would too, but Ollama reloads the model whenever one request's `shift` differs
    from the last's, and its /v1 routes cannot set it.
    """
    return body | {"options": fields.section(body, "options") | {"num_keep": tokens}}
