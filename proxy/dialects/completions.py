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
from proxy.dialects.protocol import Echo, Json, TextPiece, user_turn

_ANY_CHOICE = re.compile(rb'"choices"')


class Completions(Choices):
    templated = False

    def __init__(self) -> None:
        super().__init__()
        self._echoed: list[tuple[int, int]] = []  # the length and hash of what the server echoes
        self._copies = 1

    def place(self, body: Json, beliefs: Sequence[Belief], template: Template) -> Json:
        prompt = body.get("prompt")
        prompts = _prompts(body)
        if set(map(type, prompts)) != {str}:
            raise InputError("'prompt' must be text or a list of texts: no belief fits token ids")
        if body.get("echo"):
            self.echo, self._echoed = _own_echo(body, prompts), []
        placed = [place_in_prompt(each, beliefs) for each in prompts]
        return neutralised(body) | {"prompt": placed if prompts is prompt else placed[0]}

    def read_chat(self, body: Json) -> object:
        prompts = _prompts(body)
        if isinstance(copies := body.get("n"), int):
            self._copies = max(1, copies)
        if body.get("echo") and all(isinstance(prompt, str) for prompt in prompts):
            self._echoed = [(len(prompt), hash(prompt)) for prompt in prompts]
        return user_turn(prompts)

    def second_try(
        self, body: Json, choices: Sequence[int], attempt: int, same_prompt: bool
    ) -> Json:
        again = super().second_try(body, choices, attempt, same_prompt)
        if not self._echoed:  # the first try's echo serves the repaired reply too
            again.pop("echo", None)
        prompts = _prompts(body)
        if len(prompts) > 1 and not isinstance(prompts[0], int):
            again |= {"prompt": [prompts[choice // self._copies] for choice in choices], "n": 1}
        return again

    def choice_pieces(self, index: int, choice: Json) -> Iterator[TextPiece]:
        length, digest = self._echoed[index // self._copies] if self._echoed else (0, 0)
        echoes = hash((choice.get("text") or "")[:length]) == digest
        yield TextPiece(index, "text", choice, "text", echoed=length if echoes else 0)

    def saying(self, text: str, streamed: bool, opens: bool) -> Json:
        return {"text": text}


def _prompts(body: Json) -> list[Any]:
    prompt = body.get("prompt")
    return prompt if isinstance(prompt, list) else [prompt]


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
