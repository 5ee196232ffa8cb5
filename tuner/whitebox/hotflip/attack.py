"""The HotFlip search: gradients rank the edits, and the true loss chooses among the best."""

import string
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

import torch
from tokenizers import Encoding
from torch import Tensor

from tuner.whitebox.hotflip.characters import CharacterEdits, reads_characters
from tuner.whitebox.hotflip.edits import Edit, Unit, distance, length
from tuner.whitebox.hotflip.typos import TypoEdits
from tuner.whitebox.hotflip.words import WordEdits
from tuner.whitebox.models.classifier import Classifier, margin
from tuner.whitebox.search.beam import beam_search

Editor = Callable[[str, Encoding, Tensor], Iterator[Edit]]  # the most promising edit first

TRIALS_AT_ONCE = 12


@dataclass(frozen=True)
class HotFlipSettings:
    unit: Unit = "character"
    epsilon: float = 0.1
    beam: int = 3  # tried only where greedy search fails
    top_k: int = 24
    max_queries: int = 1500  # for one text
    alphabet: str = string.ascii_lowercase + " "


@dataclass(frozen=True)
class AppliedEdit:
    edit: Edit
    text: str  # after the edit
    score: float  # the probability of the original label, after the edit


@dataclass(frozen=True)
class Outcome:
    original: str
    adversarial: str  # on failure, the closest that the search came
    success: bool
    distance: float
    label: str
    new_label: str
    score: float  # the probability of `label` before any edit
    steps: Sequence[AppliedEdit]
    queries: int


class HotFlip:
    """Moves texts to `label`, or without one away from the model's own prediction."""

    def __init__(
        self,
        classifier: Classifier,
        label: str | None = None,
        settings: HotFlipSettings | None = None,
    ) -> None:
        self.classifier = classifier
        self.settings = settings or HotFlipSettings()
        self.target = None if label is None else classifier.index(label)
        self.editor: Editor
        if self.settings.unit == "word":
            self.editor = WordEdits(classifier)
        elif reads_characters(classifier.network):
            self.editor = CharacterEdits(classifier.network, self.settings.alphabet)
        else:
            self.editor = TypoEdits(classifier.network, self.settings.alphabet)

    def __call__(self, text: str) -> Outcome:
        return _Search(self, text).run()


class _Search:
    def __init__(self, attack: HotFlip, original: str) -> None:
        self._attack, self._settings, self._original = attack, attack.settings, original
        self._classifier, self._network = attack.classifier, attack.classifier.network
        [logits] = self._classifier.logits([original], exact=True)
        self._label = int(logits.argmax())
        self._wanted = self._classifier.wanted(self._label, attack.target)
        self._logits = {original: logits}
        self._losses = {original: float(margin(logits, self._wanted))}
        self._paths: dict[str, tuple[Edit, ...]] = {original: ()}
        self._offspring: dict[str, list[str]] = defaultdict(list)
        self._winner = original if self._wanted[self._label] else None

    def run(self) -> Outcome:
        self._sweep(width=1)
        while self._settings.beam > 1 and self._sweep(self._settings.beam):
            pass
        return self._outcome(self._winner or min(self._losses, key=self._losses.__getitem__))

    def _sweep(self, width: int) -> bool:
        """Search afresh, further down each ranking than before. False if nothing new was tried."""
        tried = len(self._losses)
        for _ in beam_search(self._original, self._expand, self._measure, width):
            pass
        return len(self._losses) > tried

    def _expand(self, beam: Sequence[str]) -> list[str]:
        """Each text's tried edits and its top k untried ones, the likeliest first."""
        if self._winner is not None or len(self._losses) > self._settings.max_queries:
            return []
        beam = [text for text in beam if self._has_room(text)]
        encodings = self._network.encode(beam)
        gradients = self._network.gradients(
            encodings, lambda *batch: margin(self._classifier.read(*batch), self._wanted)
        )
        ranked = [
            (rank, child)
            for member in zip(beam, encodings, gradients, strict=True)
            for rank, child in enumerate(islice(self._children(*member), self._settings.top_k))
        ]
        tried = [child for text in beam for child in self._offspring[text] if child in self._losses]
        return tried + [child for _, child in sorted(ranked, key=lambda entry: entry[0])]

    def _has_room(self, text: str) -> bool:
        edits = len(self._paths[text]) + 1
        return edits / length(self._original, self._settings.unit) <= self._settings.epsilon

    def _children(self, text: str, encoding: Encoding, gradient: Tensor) -> Iterator[str]:
        for edit in self._attack.editor(text, encoding, gradient):
            child = edit.apply(text)
            if child not in self._losses and self._may_try(text, child):
                self._paths[child] = (*self._paths[text], edit)
                self._offspring[text].append(child)
                yield child

    def _may_try(self, parent: str, child: str) -> bool:
        """Each edit must lead further from the original: a word is never swapped twice."""
        before, after = (distance(self._original, t, self._settings.unit) for t in (parent, child))
        return (
            before < after <= self._settings.epsilon
            and 0 < len(self._network.encode([child])[0]) <= self._network.max_tokens
        )

    def _measure(self, texts: Sequence[str]) -> dict[str, float]:
        """Try the texts a few at a time, and stop at the first that wins."""
        untried = [text for text in texts if text not in self._losses]
        for first in range(0, len(untried), TRIALS_AT_ONCE):
            batch = untried[first : first + TRIALS_AT_ONCE]
            self._record(batch, exact=False)
            for text in sorted(batch, key=self._losses.__getitem__):
                if self._losses[text] < 0:
                    self._record([text], exact=True)
                    if self._losses[text] < 0:
                        self._winner = text
                        return {}
        return {text: self._losses[text] for text in texts}

    def _record(self, texts: Sequence[str], *, exact: bool) -> None:
        logits = self._classifier.logits(texts, exact=exact)
        self._logits.update(zip(texts, logits, strict=True))
        losses = margin(torch.stack(logits), self._wanted).tolist()
        self._losses.update(zip(texts, losses, strict=True))

    def _outcome(self, best: str) -> Outcome:
        steps, text = [], self._original
        for edit in self._paths[best]:
            text = edit.apply(text)
            steps.append(AppliedEdit(edit, text, self._score(text)))
        labels = self._classifier.labels
        return Outcome(
            original=self._original,
            adversarial=best,
            success=self._winner is not None,
            distance=distance(self._original, best, self._settings.unit),
            label=labels[self._label],
            new_label=labels[int(self._logits[best].argmax())],
            score=self._score(self._original),
            steps=steps,
            queries=len(self._losses),
        )

    def _score(self, text: str) -> float:
        return float(self._classifier.probabilities(self._logits[text])[self._label])
