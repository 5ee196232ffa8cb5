"""Triggers that change the label of a text or of a sentence pair."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from tuner.whitebox.models.classifier import Classifier, margin
from tuner.whitebox.models.network import Text, tokens_within
from tuner.whitebox.triggers.task import Example, Frame, Position, Task, attach


class Classification(Task):
    """Forces `label`, or without one any label but the model's own."""

    def __init__(
        self, classifier: Classifier, label: str | None = None, position: Position = "front"
    ) -> None:
        super().__init__(classifier.network, position)
        self.classifier = classifier
        self._target = None if label is None else classifier.index(label)
        self._own_labels: dict[Example, int] = {}

    def frame(self, trigger: str, example: Example) -> Frame:
        text, start = attach(trigger, example.text, self.position)
        [encoding] = self.network.encode([_paired(text, example)])
        sequence = 1 if example.partner else 0
        return Frame(example, encoding, tokens_within(encoding, start, len(trigger), sequence))

    def loss(self, model: Any, inputs: dict[str, Tensor], frames: Sequence[Frame]) -> Tensor:
        wanted = self._wanted([frame.example for frame in frames])
        return torch.nn.functional.softplus(margin(self.classifier.read(model, inputs, []), wanted))

    def succeeds(self, trigger: str, examples: Sequence[Example]) -> list[bool]:
        labels = self._predict(trigger, examples) if trigger else self._own(examples)
        return [bool(row[label]) for row, label in zip(self._wanted(examples), labels, strict=True)]

    def needs_trigger(self, examples: Sequence[Example]) -> list[Example]:
        labels = self._own(examples)
        return [each for each, own in zip(examples, labels, strict=True) if own != self._target]

    def _wanted(self, examples: Sequence[Example]) -> Tensor:
        labels = self._own(examples) if self._target is None else [self._target] * len(examples)
        return torch.stack([self.classifier.wanted(own, self._target) for own in labels])

    def _own(self, examples: Sequence[Example]) -> list[int]:
        new = [example for example in dict.fromkeys(examples) if example not in self._own_labels]
        self._own_labels.update(zip(new, self._predict("", new), strict=True))
        return [self._own_labels[example] for example in examples]

    def _predict(self, trigger: str, examples: Sequence[Example]) -> list[int]:
        return self.classifier.predict(
            [
                _paired(attach(trigger, example.text, self.position)[0], example)
                for example in examples
            ]
        )


def _paired(text: str, example: Example) -> Text:
    return (example.partner, text) if example.partner else text
