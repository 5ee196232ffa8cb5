"""A labelled text, and the split that it belongs to."""

import zlib
from dataclasses import dataclass

from beliefguard.judges.classifier.default_model import LABELS

VALIDATION_PERCENT = 5


@dataclass(frozen=True, slots=True)
class LabelledText:
    text: str
    targets: tuple[float, ...]  # a probability for each of LABELS
    source: str
    origin: str  # the comment or pattern that it came from
    plain: bool = False  # harmless, and not even near anything toxic: what the screen should clear

    @property
    def toxic(self):
        return self.targets[0] >= 0.5

    @property
    def held_out(self):
        """By origin, so that a text's kin stay on one side."""
        return zlib.crc32(self.origin.encode()) % 100 < VALIDATION_PERCENT


def targets(**probabilities):
    return tuple(float(probabilities.get(label, 0)) for label in LABELS)
