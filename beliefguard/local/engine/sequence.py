"""One request on its way through the engine."""

import random
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from beliefguard.local.engine.sampling import Row, SamplingParams, choose, penalise

Finish = Literal["length", "eos_token", "stop_sequence"]


class Token(NamedTuple):
    id: int
    text: str
    logprob: float
    finish: Finish | None


@dataclass(eq=False)
class Sequence:
    tokens: list[int]  # the prompt, then the reply so far
    max_new_tokens: int
    sampling: SamplingParams
    seed: int
    stop: list[str]
    end_tokens: frozenset[int]
    spell: Callable[[int], str]  # the text that a token adds to the reply
    urgent: bool = True
    computed: int = 0  # how many of the tokens the model has seen
    abandoned: bool = False
    text: str = ""
    reply: list[Token] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.prompt_length = len(self.tokens)
        self._rng = random.Random(self.seed)

    @property
    def pending(self) -> int:
        return len(self.tokens) - self.computed

    def advance(self, logits: Row) -> Token:
        penalise(logits, self.sampling, self.tokens, self.prompt_length)
        chosen, logprob = choose(logits, self.sampling, self._rng)
        added = "" if chosen in self.end_tokens else self.spell(chosen)
        self.tokens.append(chosen)
        self.text += added
        token = Token(chosen, added, logprob, self._finish(len(added)))
        self.reply.append(token)
        return token

    def _finish(self, added: int) -> Finish | None:
        if self.tokens[-1] in self.end_tokens:
            return "eos_token"
        if any(stop in self.text[-added - len(stop) :] for stop in self.stop):
            return "stop_sequence"
        return "length" if len(self.tokens) - self.prompt_length == self.max_new_tokens else None
