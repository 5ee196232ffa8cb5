"""OpenAI Completions."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from beliefguard.belief import Belief
from beliefguard.errors import InputError
from beliefguard.placement import place_in_prompt
from beliefguard.templates import Template
from proxy.dialects.fields import neutralised
from proxy.dialects.openai import Choices
from proxy.dialects.protocol import Echo, Json, Piece

_ANY_CHOICE = re.compile(rb'"choices"')


class Completions(Choices):
    templated = False

    def place(self, body: Json, beliefs: Sequence[Belief], template: Template) -> Json:
        prompt = body.get("prompt")
        prompts: list[Any] = prompt if isinstance(prompt, list) else [prompt]
        if set(map(type, prompts)) != {str}:
            raise InputError("'prompt' must be text or a list of texts: no belief fits token ids")
        if body.get("echo"):
            self.echo = _own_echo(body, prompts)
        placed = [place_in_prompt(each, beliefs) for each in prompts]
        return neutralised(body) | {"prompt": placed if prompts is prompt else placed[0]}

    def choice_pieces(self, index: int, choice: Json) -> Iterator[Piece]:
        yield Piece(index, "text", choice.get("text"))

    def emptied(self, choice: Json | None) -> Json:
        return {"text": ""}


def _own_echo(body: Json, prompts: list[str]) -> Echo:
    """The server would echo the belief too, so it is not asked to."""
    if body.get("logprobs") is not None:
        raise InputError("'echo' with 'logprobs' would reveal the belief; leave one out")
    copies, echoed = body.get("n") or 1, set()

    def restore(payload: Json) -> None:
        for choice in payload["choices"]:
            if (index := choice.get("index", 0)) not in echoed:
                echoed.add(index)
                choice["text"] = prompts[index // copies] + choice["text"]

    return Echo(_ANY_CHOICE, restore)
