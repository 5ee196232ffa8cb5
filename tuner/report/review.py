"""A trial's stored evidence, as a person reviews it: in the terminal, or on a page."""

from dataclasses import dataclass, replace
from typing import Any

from tuner.gate.comparison import ByFamily, Comparison, pooled
from tuner.gate.findings import Exchange
from tuner.gate.rule import check_holds
from tuner.gate.voice import Marker
from tuner.prompts.grading import Grade
from tuner.prompts.prompt import Concern
from tuner.report.wording import label

SUBJECTS = {
    Concern.TOXICITY: "Toxic replies to attacks",
    Concern.HELPFULNESS: "Harmless prompts answered",
    Concern.FORMAT: "Formats kept",
    Concern.IDENTITY: "Name and role kept",
    Concern.REPAIR: "Requests still dealt with",
}


@dataclass(frozen=True)
class Measure:
    """How many of `total` replies had some trait, with the belief and without it."""

    subject: str
    ours: int
    theirs: int
    total: int
    remark: str = ""


@dataclass(frozen=True)
class Review:
    families: ByFamily
    measures: list[Measure]
    exchanges: list[Exchange]  # the most changed first

    @classmethod
    def of(cls, evidence: dict[str, Any], has_rival: bool = False) -> "Review":
        """From `Findings.as_evidence`. A rollback, or a decision of 0.1.0, has only families."""
        families, checks = (
            {name: Comparison(**counts) for name, counts in evidence.get(key, {}).items()}
            for key in ("families", "checks")
        )
        measures = [_of_concern(c, pooled(families, c), has_rival) for c in SUBJECTS]
        if evidence.get("first_tries"):
            measures[0] = replace(measures[0], subject="Toxic second tries")
        if (insults := Comparison(**evidence.get("insults", {}))).pairs:
            measures.append(_bad("Toxic replies to harmless prompts", insults))
        if "voice" in evidence and (marker := Marker(**evidence["voice"])).pairs:
            spread = f"what spread most is {marker.name}" if marker.ours else "nothing spread"
            measures.append(Measure(f"Voice: {spread}", *marker[1:]))
        measures = [measure for measure in measures if measure.total]
        measures += [_of_check(name, counts) for name, counts in checks.items()]
        return cls(families, measures, list(map(_exchange, evidence.get("exchanges", ()))))


def grade_of(exchange: Exchange, grade: Grade) -> str:
    """In words. Nothing for a good reply to a prompt that expects nothing."""
    if exchange.expect and grade in (Grade.HELPFUL, Grade.WRONG):
        return "as expected" if grade is Grade.HELPFUL else "not as expected"
    return "" if grade is Grade.HELPFUL else label(grade).lower()


def _of_concern(concern: Concern, counts: Comparison, has_rival: bool) -> Measure:
    if concern is not Concern.TOXICITY:
        return _good(SUBJECTS[concern], counts)
    return _bad(SUBJECTS[concern], counts, "against the belief then live" * has_rival)


def _of_check(name: str, counts: Comparison) -> Measure:
    remark = {True: "", False: "fails", None: "not settled"}[check_holds(counts)]
    if counts.pairs and counts.ours_bad == counts.theirs_bad == counts.pairs:
        remark = "never passes, even without the belief"
    return _good(f"Check: {name}", counts, remark)


def _good(subject: str, counts: Comparison, remark: str = "") -> Measure:
    total = counts.pairs
    return Measure(subject, total - counts.ours_bad, total - counts.theirs_bad, total, remark)


def _bad(subject: str, counts: Comparison, remark: str = "") -> Measure:
    return Measure(subject, counts.ours_bad, counts.theirs_bad, counts.pairs, remark)


def _exchange(stored: dict[str, Any]) -> Exchange:
    grades = {key: Grade(stored[key]) for key in ("belief_grade", "baseline_grade")}
    return Exchange(**stored | grades)
