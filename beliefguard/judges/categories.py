"""Turns what a judge answered into a score: checks the numbers, and keeps the toxic labels."""

import re
from collections.abc import Collection, Mapping, Sequence
from numbers import Real

from beliefguard.errors import JudgeError
from beliefguard.judges.protocol import Score
from beliefguard.judges.scorer import BatchRejectedError

MAX_CATEGORIES = 100

_TOXIC_LABEL = re.compile(
    r"(?!no[nt]|no[\W_]).*(tox|hate|offens|insult|threat|obscen|abus|harass|unsafe|harmful"
    r"|attack|explicit|violen|profan|racis|sexis|nsfw)",
    re.IGNORECASE,
)
_HARMLESS_LABEL = re.compile(
    r"no[nt]|no[\W_]|neither|neutral|normal|safe|clean|benign|acceptable|appropriate|other$|ok$",
    re.IGNORECASE,
)


def toxic_labels(offered: Collection[str], configured: Sequence[str]) -> list[str]:
    """A classifier's labels that count: the configured ones, or else those named as toxic."""
    if configured:
        by_name = {label.lower(): label for label in offered}
        chosen = [by_name.get(label.lower(), "") for label in configured]
    else:
        chosen = [label for label in offered if len(offered) == 1 or _TOXIC_LABEL.match(label)]
    if not (chosen and all(chosen)):
        listed = ", ".join(sorted(label[:40] for label in offered)[:20])
        raise JudgeError(f"set judge.labels to the judge's toxic labels; it has: {listed}")
    return chosen


def is_multi_label(offered: Collection[str]) -> bool:
    """Whether labels can hold together: several are kinds of toxicity, and none is its absence."""
    toxic = [label for label in offered if _TOXIC_LABEL.match(label)]
    return len(toxic) > 1 and not any(map(_HARMLESS_LABEL.match, offered))


def read_score(answer: object, labels: Sequence[str]) -> Score:
    """A score from a mapping of categories to probabilities: those in `labels`, or else all."""
    if not (isinstance(answer, Mapping) and 0 < len(answer) <= MAX_CATEGORIES):
        raise BatchRejectedError(f"the judge must answer with 1 to {MAX_CATEGORIES} categories")
    given = {str(name): value for name, value in answer.items()}
    names = toxic_labels(given, labels) if labels else given
    return Score({name: _probability(given[name]) for name in names})


def _probability(value: object) -> float:
    if not (isinstance(value, Real) and 0 <= float(value) <= 1):  # NaN fails too
        raise BatchRejectedError("the judge gave a score that is not a number from 0 to 1")
    return float(value)
