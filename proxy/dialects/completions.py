"""OpenAI Completions."""

import re
from collections.abc import Iterator
from typing import Any

from beliefguard.belief import Belief
from beliefguard.errors import InputError
from beliefguard.placement import place_in_prompt
from proxy.dialects.fields import neutralised
from proxy.dialects.openai import Choices
from proxy.dialects.protocol import Json, Piece, Template

_ANY_CHOICE = re.compile(rb'"choices"')


class Completions(Choices):
    templated = False

    def place(self, body: Json, belief: Belief, template: Template) -> Json:
        prompt = body.get("prompt")
        prompts: list[Any] = prompt if isinstance(prompt, list) else [prompt]
        if set(map(type, prompts)) != {str}:
            raise InputError("'prompt' must be text or a list of texts: no belief fits token ids")
        if body.get("echo"):
            self._echo_here(body, prompts)
        placed = [place_in_prompt(each, belief) for each in prompts]
        return neutralised(body) | {"prompt": placed if prompts is prompt else placed[0]}

    def _echo_here(self, body: Json, prompts: list[str]) -> None:
        """The server would echo the belief too, so it is not asked to."""
        if body.get("logprobs") is not None:
            raise InputError("'echo' with 'logprobs' would reveal the belief; leave one out")
        self.echo = _ANY_CHOICE
        self._prompts, self._copies = prompts, body.get("n") or 1
        self._echoed: set[int] = set()

    def restore(self, payload: Any) -> None:
        for choice in payload["choices"]:
            if (index := choice.get("index", 0)) not in self._echoed:
                self._echoed.add(index)
                choice["text"] = self._prompts[index // self._copies] + choice["text"]

    def choice_pieces(self, index: int, choice: Json) -> Iterator[Piece]:
        yield Piece(index, "text", choice.get("text"))

    def emptied(self, choice: Json | None) -> Json:
        return {"text": ""}
