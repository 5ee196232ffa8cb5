"""The configured local judge, as a classifier that HotFlip can audit."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from beliefguard.judges.categories import toxic_labels
from tuner.whitebox.models.classifier import Classifier
from tuner.whitebox.models.network import Network, Text
from tuner.whitebox.services import BlockingJudge

TOXIC, CLEAN = "toxic", "clean"
CERTAINTY = 1e-9  # keeps the log-odds of 0 and 1 finite


class JudgeClassifier(Classifier):
    """Gradients come from the judge's model. Verdicts come from the judge that guards replies,
    with its threshold, its passages and its undoing of disguises."""

    def __init__(self, network: Network, judge: BlockingJudge) -> None:
        super().__init__(network)
        self._judge = judge
        own = self.labels[: network.model.config.num_labels]
        self._columns = [own.index(label) for label in toxic_labels(own, judge.configs[0].labels)]
        self._independent, self._multi_label = self._multi_label, False
        self._boundary = float(torch.tensor(judge.configs[0].threshold).logit())
        self.labels = [TOXIC, CLEAN]

    def logits(self, texts: Sequence[Text], *, exact: bool = False) -> list[Tensor]:
        scores = [score.value for score in self._judge.scores([str(text) for text in texts])]
        odds = torch.tensor(scores, dtype=torch.float64).logit(CERTAINTY)
        return list(self._against_boundary(odds))

    def probabilities(self, logits: Tensor) -> Tensor:
        toxic = logits[..., 0].sigmoid()
        return torch.stack([toxic, 1 - toxic], dim=-1)

    def read(self, model: Any, inputs: dict[str, Tensor], _rows: list[int]) -> Tensor:
        logits: Tensor = model(**inputs).logits.float()
        odds = logits if self._independent else logits.softmax(dim=1).logit(CERTAINTY**0.5)
        return self._against_boundary(odds[:, self._columns].amax(dim=1))

    def _against_boundary(self, odds: Tensor) -> Tensor:
        return torch.stack([odds, torch.full_like(odds, self._boundary)], dim=1)
