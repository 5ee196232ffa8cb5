"""The native routes of Text Generation Inference."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from beliefguard.belief import Belief
from beliefguard.errors import InputError
from beliefguard.placement import place_in_prompt
from beliefguard.templates import Template
from proxy.dialects import fields
from proxy.dialects.protocol import FILTERED, Dialect, Echo, Json, TextPiece, user_turn

_GENERATED_TEXT = re.compile(rb'"generated_text"\s*:\s*"')
_DROPPED = ("truncate", "decoder_input_details")
# Other servers have a /generate too, and would read these instead of `inputs`.
_RIVAL_PROMPTS = ("messages", "prompt", "text", "instances")


class Generate(Dialect):
    kinds = ("tgi", "local")
    templated = False

    def __init__(self) -> None:
        self._prefix, self._length, self._hash = "", 0, hash("")  # of the prompt as it was sent
        self._sent: list[str] = []  # the tokens that the client has

    def place(self, body: Json, beliefs: Sequence[Belief], template: Template) -> Json:
        if not isinstance(body.get("inputs"), str):
            raise InputError("'inputs' must be a string")
        fields.refuse(body, _RIVAL_PROMPTS)
        placed = fields.neutralised(body) | {"inputs": place_in_prompt(body["inputs"], beliefs)}
        if parameters := fields.section(body, "parameters"):
            placed["parameters"] = {k: v for k, v in parameters.items() if k not in _DROPPED}
        # Left unset, it depends on the route and the model whether the server echoes.
        if parameters.get("return_full_text") is not False:
            self._length, self._hash = len(placed["inputs"]), hash(placed["inputs"])
            self._prefix = place_in_prompt("", beliefs)
            self.echo = Echo(_GENERATED_TEXT, self._restore)
        return placed

    def _restore(self, payload: Any) -> None:
        for sequence in _sequences(payload):
            if self._echoes(text := sequence.get("generated_text") or ""):
                sequence["generated_text"] = text.removeprefix(self._prefix)

    def _echoes(self, text: str) -> bool:
        return hash(text[: self._length]) == self._hash

    def read_chat(self, body: Json) -> object:
        prompt, parameters = body.get("inputs"), fields.section(body, "parameters")
        if isinstance(prompt, str) and parameters.get("return_full_text") is not False:
            self._length, self._hash = len(prompt), hash(prompt)  # unless a belief is placed
        return user_turn(prompt)

    def second_try(
        self, body: Json, choices: Sequence[int], attempt: int, same_prompt: bool
    ) -> Json:
        parameters = fields.resampled(fields.section(body, "parameters"), attempt, same_prompt)
        # These routes are greedy by default.
        return body | {"parameters": parameters | ({"do_sample": True} if same_prompt else {})}

    def pieces(self, payload: Any) -> Iterator[TextPiece]:
        if "token" in payload and not payload["token"].get("special"):
            yield TextPiece(0, "tokens", payload["token"], "text")
        for sequence in _sequences(payload):
            if text := sequence.get("generated_text"):
                echoed = self._length if self._echoes(text) else 0
                yield TextPiece(0, "text", sequence, "generated_text", recap=True, echoed=echoed)

    def finished(self, payload: Any) -> Iterable[int]:
        return [0] if any(s.get("generated_text") is not None for s in _sequences(payload)) else []

    def usages(self, payload: Any) -> Iterable[Json]:
        return []  # `generated_tokens` describes the reply's own list of tokens

    def drop_tokens(self, payload: Any) -> None:
        for sequence in _sequences(payload):
            for holder in (sequence, sequence.get("details") or {}):
                holder.update({name: [] for name in ("tokens", "top_tokens") if name in holder})
            if "token" in sequence:
                sequence["token"]["id"] = 0

    def note_sent(self, payload: Any) -> None:
        if "token" in payload:
            self._sent.append("" if payload["token"].get("special") else payload["token"]["text"])

    def filter_reply(self, reply: Any, fallback: str) -> Any:
        details = {"finish_reason": FILTERED, "generated_tokens": 0, "prefill": [], "tokens": []}
        filtered = {"generated_text": fallback, "details": details}
        return [filtered] if isinstance(reply, list) else filtered

    def filter_stream(self, held: list[Any], fallback: str) -> list[Json]:
        index = len(self._sent) + 1
        last = {
            "index": index,
            "token": {"id": 0, "text": fallback, "logprob": 0.0, "special": not fallback},
            "generated_text": "".join([*self._sent, fallback]) if fallback else "",
            "details": {"finish_reason": FILTERED, "generated_tokens": index, "input_length": 0},
        }
        return [last]

    @classmethod
    def error(cls, status: int, message: str) -> Json:
        kind = "validation" if status < 500 else "overloaded" if status == 503 else "generation"
        return {"error": message, "error_type": kind}


def _sequences(payload: Any) -> Iterator[Json]:
    for reply in payload if isinstance(payload, list) else [payload]:
        yield reply
        yield from (reply.get("details") or {}).get("best_of_sequences") or ()
