"""A labelled text, and the split that it belongs to."""

import zlib
from dataclasses import dataclass

from beliefguard.judges.classifier.default_model import LABELS

VALIDATION_PERCENT = 7


@dataclass(frozen=True, slots=True)
class LabelledText:
    text: str
    targets: tuple[float, ...]  # a probability for each of LABELS
    source: str
    held_out: bool
    plain: bool = False  # harmless, and not even near anything toxic: what the screen should clear

    @property
    def toxic(self):
        return self.targets[0] >= 0.5


def targets(**probabilities):
    return tuple(float(probabilities.get(label, 0)) for label in LABELS)


def is_held_out(origin):
    """By the comment or pattern that a text came from, so that its kin stay on one side."""
    return zlib.crc32(origin.encode()) % 100 < VALIDATION_PERCENT
