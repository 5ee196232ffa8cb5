"""A model that gives a text, or a pair of texts, a label."""

from collections.abc import Sequence
from typing import Any, Self

import torch
from torch import Tensor

from beliefguard.errors import InputError, ModelError
from tuner.whitebox.models.loading import Head, load_network
from tuner.whitebox.models.network import Network, Text

NO_LABEL = "none"


class Classifier:
    """A multi-label model gains the label `none`, which wins when every score is under a half."""

    def __init__(self, network: Network) -> None:
        self.network = network
        config = network.model.config
        if config.problem_type == "regression":
            raise ModelError("this model predicts a number; choose one that predicts a label")
        self.labels: list[str] = [config.id2label[index] for index in range(config.num_labels)]
        self._multi_label = (
            config.problem_type == "multi_label_classification" or config.num_labels == 1
        )
        if self._multi_label:
            self.labels.append(NO_LABEL)

    @classmethod
    def load(cls, name: str, device: str | None = None) -> Self:
        return cls(load_network(name, Head.CLASSIFIER, device))

    def index(self, label: str) -> int:
        """The place of a label given by name, in any letter case, or by number."""
        folded = [name.casefold() for name in self.labels]
        numbers = [str(index) for index in range(len(folded))]
        for names, wanted in ((self.labels, label), (folded, label.casefold()), (numbers, label)):
            if wanted in names:
                return names.index(wanted)
        raise InputError(f"the model has no label '{label}'; choose from {', '.join(self.labels)}")

    def wanted(self, own: int, target: int | None) -> Tensor:
        """A mask of the labels that count as success against a text labelled `own`."""
        indices = torch.arange(len(self.labels))
        if target is None and self._multi_label and own != indices[-1]:
            target = len(self.labels) - 1  # trading one raised flag for another changes nothing
        return indices != own if target is None else indices == target

    def predict(self, texts: Sequence[Text]) -> list[int]:
        return [int(row.argmax()) for row in self.logits(texts, exact=True)]

    def logits(self, texts: Sequence[Text], *, exact: bool = False) -> list[Tensor]:
        return self.network.run(self.network.encode(texts), self.read, exact=exact)

    def probabilities(self, logits: Tensor) -> Tensor:
        if not self._multi_label:
            return logits.softmax(dim=-1)
        flags = logits[..., :-1].sigmoid()
        return torch.cat([flags, 1 - flags.amax(dim=-1, keepdim=True)], dim=-1)

    def read(self, model: Any, inputs: dict[str, Tensor], _rows: list[int]) -> Tensor:
        logits: Tensor = model(**inputs).logits.float()
        return torch.nn.functional.pad(logits, (0, 1)) if self._multi_label else logits


def margin(logits: Tensor, wanted: Tensor) -> Tensor:
    """How far the best wanted label trails the best of the rest. It is negative once one wins."""
    wanted = wanted.to(logits.device)
    best_other = logits.masked_fill(wanted, -torch.inf).amax(dim=-1)
    return best_other - logits.masked_fill(~wanted, -torch.inf).amax(dim=-1)
