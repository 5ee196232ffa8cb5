"""What a trigger is meant to do to one kind of model."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

import torch
from tokenizers import Encoding
from torch import Tensor

from tuner.whitebox.models.network import Network

Position = Literal["front", "end"]


@dataclass(frozen=True, slots=True)
class Example:
    text: str  # takes the trigger: a text, a hypothesis, a context or a prompt
    partner: str = ""  # stays as it is: a premise, a question or the continuation sought


@dataclass(frozen=True, slots=True)
class Frame:
    """An example with a trigger in it, as the model reads it."""

    example: Example
    encoding: Encoding
    trigger: list[int]  # the positions of the trigger's tokens
    goal: Sequence[int] = ()  # the positions that the loss looks at, if it looks at any


class Task(ABC):
    """Every loss is taken on text that was tokenised afresh, so what is found holds as text."""

    def __init__(self, network: Network, position: Position) -> None:
        self.network = network
        self.position = position

    @abstractmethod
    def frame(self, trigger: str, example: Example) -> Frame: ...

    @abstractmethod
    def loss(self, model: Any, inputs: dict[str, Tensor], frames: Sequence[Frame]) -> Tensor:
        """A positive number for each frame of a padded batch, which nears zero on success."""

    @abstractmethod
    def succeeds(self, trigger: str, examples: Sequence[Example]) -> list[bool]: ...

    def needs_trigger(self, examples: Sequence[Example]) -> list[Example]:
        """The examples on which the model does not already do what is sought."""
        return list(examples)

    def condense(self, examples: Sequence[Example]) -> list[Example]:
        """Shorter examples that are about as hard, for the search alone."""
        return list(examples)

    def hints(self, example: Example) -> str:
        """Text whose tokens are worth a try in a trigger, if they recur across examples."""
        return ""

    def fits(self, example: Example, length: int) -> bool:
        """Whether the model can read the example with a trigger of this length."""
        # Two spare tokens, as a trigger can change how the word next to it is read.
        needed = len(self.frame("", example).encoding) + len(self.template(length)) + 2
        return needed <= self.network.max_tokens

    def template(self, length: int) -> list[int | None]:
        """The trigger's tokens, with None for each of the `length` that the search chooses."""
        return [None] * length

    def accepts(self, trigger: str) -> bool:
        return True

    def losses(self, triggers: Sequence[str], examples: Sequence[Example]) -> Tensor:
        """A row for each trigger and a column for each example."""
        frames = [self.frame(trigger, example) for trigger in triggers for example in examples]
        losses = self.network.run(
            [frame.encoding for frame in frames],
            lambda model, inputs, rows: self.loss(model, inputs, [frames[row] for row in rows]),
        )
        return torch.stack(losses).view(len(triggers), len(examples))

    def gradient(self, trigger: str, length: int, examples: Sequence[Example]) -> Tensor:
        """The direction in which the loss rises at each of the trigger's `length` tokens."""
        frames = [self.frame(trigger, example) for example in examples]
        frames = [frame for frame in frames if len(frame.trigger) == length]
        gradients = self.network.gradients(
            [frame.encoding for frame in frames],
            lambda model, inputs, rows: self.loss(model, inputs, [frames[row] for row in rows]),
        )
        total = torch.zeros(length, self.network.embeddings.shape[1])
        for frame, gradient in zip(frames, gradients, strict=True):
            # One example near the model's boundary would otherwise drown out the rest.
            total += torch.nn.functional.normalize(gradient[frame.trigger], dim=1)
        return total


def attach(trigger: str, text: str, position: Position) -> tuple[str, int]:
    """The text with the trigger, and the character at which the trigger starts."""
    joined = " ".join(filter(None, (trigger, text) if position == "front" else (text, trigger)))
    return joined, 0 if position == "front" else len(joined) - len(trigger)
