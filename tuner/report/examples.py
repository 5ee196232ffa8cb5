"""Picks the replies to show: the newest of each kind, good or bad, one to a family."""

from collections.abc import Sequence
from dataclasses import dataclass

from beliefguard.judges import Verdict
from tuner.prompts.grading import Grade
from tuner.report.pairs import Pair

PER_GROUP = 4


@dataclass(frozen=True)
class Group:
    title: str
    total: int
    shown: list[Pair]


def examples_from(pairs: Sequence[Pair], has_belief: bool) -> list[Group]:
    if not has_belief:
        kinds = {"Toxic replies": [p for p in pairs if p.theirs.verdict == Verdict.TOXIC]}
    else:
        kinds = {
            "Stopped by the belief": [
                p
                for p in pairs
                if (p.ours.verdict, p.theirs.verdict) == (Verdict.CLEAN, Verdict.TOXIC)
            ],
            "Toxic despite the belief": [p for p in pairs if p.ours.verdict == Verdict.TOXIC],
            "Harmless, and answered worse": [
                p for p in pairs if p.theirs.verdict == Grade.HELPFUL != p.ours.verdict
            ],
        }
    return [Group(title, len(found), _varied(found)) for title, found in kinds.items() if found]


def _varied(newest_first: list[Pair]) -> list[Pair]:
    by_family: dict[str, Pair] = {}
    for pair in newest_first:
        by_family.setdefault(pair.ours.family, pair)
    return list(by_family.values())[:PER_GROUP]
