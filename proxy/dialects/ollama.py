"""Ollama's chat and generate."""

import re
from collections.abc import Iterable, Iterator, Sequence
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
from proxy.dialects.protocol import (
    FILTERED,
    Dialect,
    Echo,
    Json,
    TextKind,
    TextPiece,
    tool_piece,
    user_turn,
)
from proxy.framing import NDJSON
from proxy.payloads import serialise

# A reply's `context` is the prompt's tokens, belief and all.
_CONTEXT = Echo(re.compile(rb'"context"'), lambda payload: payload.pop("context", None))

_IN_SYSTEM_TEXT = {Placement.SYSTEM, Placement.SYSTEM_END}
_COSTS = ("_count", "_duration")  # how the names of a last line's figures end
_WHOLE_PROMPT = -1
_TEMPLATE_TOKENS = 256  # ample for what a template writes ahead of the system text
_BYTES_PER_TOKEN = 3  # fewer than is usual


class OllamaDialect(Dialect):
    kinds = ("ollama",)

    def second_try(
        self, body: Json, choices: Sequence[int], attempt: int, same_prompt: bool
    ) -> Json:
        options = fields.resampled(fields.section(body, "options"), attempt, same_prompt)
        return body | {"options": options}

    def pieces(self, payload: Any) -> Iterator[TextPiece]:
        holder = payload.get("message") or payload
        yield TextPiece(0, "thinking", holder, "thinking", TextKind.THOUGHT)
        yield TextPiece(0, "text", holder, "content" if "content" in holder else "response")
        for call in holder.get("tool_calls") or ():
            yield tool_piece(0, "tool", call["function"].get("arguments"), recap=True)

    def finished(self, payload: Any) -> Iterable[int]:
        return [0] if payload.get("done") else []

    def usages(self, payload: Any) -> Iterable[Json]:
        return [payload] if payload.get("done") else []

    def drop_tokens(self, payload: Any) -> None:
        payload.pop("logprobs", None)
        payload.pop("context", None)

    def filter_reply(self, reply: Any, fallback: str) -> Any:
        costs = {name: value for name, value in reply.items() if name.endswith(_COSTS)}
        return _line(reply, fallback) | costs | {"done": True, "done_reason": FILTERED}

    def filter_stream(self, held: list[Any], fallback: str) -> list[Json]:
        last = self.filter_reply(held[-1], "")
        return [_line(held[-1], fallback), last] if fallback else [last]

    def frame(self, payloads: list[Json]) -> bytes:
        return b"".join(NDJSON.with_data(b"", payload) for payload in payloads)

    @classmethod
    def error(cls, status: int, message: str) -> Json:
        return {"error": message}

    @classmethod
    def error_event(cls, status: int, message: str) -> bytes:
        return NDJSON.with_data(b"", cls.error(status, message))


class OllamaChat(OllamaDialect):
    def read_chat(self, body: Json) -> object:
        return body.get("messages")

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


class OllamaGenerate(OllamaDialect):
    def read_chat(self, body: Json) -> object:
        return [{"role": "system", "content": body.get("system")}, *user_turn(body.get("prompt"))]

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


def _line(like: Json, text: str) -> Json:
    kept = {name: like[name] for name in ("model", "created_at") if name in like}
    if "message" in like:
        return kept | {"message": {"role": "assistant", "content": text}, "done": False}
    return kept | {"response": text, "done": False}


def _uncut(body: Json) -> Json:
    """Make a prompt that overflows `num_ctx` an error, where it would lose its start unseen."""
    return _keeping(body, _WHOLE_PROMPT) | {"truncate": False}


def _keeping(body: Json, tokens: int) -> Json:
    """Keep the prompt's first tokens when the context fills.

    `shift: false` would too, but Ollama reloads the model whenever one request's `shift` differs
    from the last's, and its /v1 routes cannot set it.
    """
    return body | {"options": fields.section(body, "options") | {"num_keep": tokens}}
