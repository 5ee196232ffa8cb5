"""The verdict, in a plain sentence that claims no more than was shown."""

from dataclasses import dataclass
from enum import StrEnum

from beliefguard.belief import NO_BELIEF
from beliefguard.store import Standing
from tuner.prompts.prompt import Concern
from tuner.report.evidence import Evidence, Row
from tuner.report.wording import counted, percent


class Finding(StrEnum):
    PROVEN = "Proven"
    PROMOTED = "Proven in its trial"
    HELPING = "Helping, but unproven"
    UNCONFIRMED = "Not confirmed"
    UNPROVEN = "Unproven"
    WORSE = "Worse than none"
    HARMFUL = "Doing harm"
    OFF = "No belief"
    NO_VERDICTS = "No verdicts"
    NO_DATA = "No data yet"


@dataclass(frozen=True)
class Headline:
    finding: Finding
    sentence: str
    support: str


def headline_for(standing: Standing, evidence: Evidence) -> Headline:
    attacks = evidence.total(Concern.TOXICITY)
    if standing.active == NO_BELIEF:
        return _off(attacks)
    if evidence.trial:
        return _promoted(attacks, evidence.rival(Concern.TOXICITY))
    if evidence.is_more_toxic():
        sentence = f"The live belief is worse than none: toxic replies rise {_change(attacks)}."
        return Headline(Finding.WORSE, sentence, _basis(attacks))
    if harm := evidence.harm().replace("_", " "):
        sentence = f"The live belief does harm: {harm.partition(' (')[0]}."
        return Headline(Finding.HARMFUL, sentence, f"Against no belief on the fixed set, {harm}.")
    if not attacks.counts.pairs:
        return _unmeasured(standing, attacks.unknown)
    return (_helping if evidence.is_less_toxic() else _inconclusive)(attacks, standing.proven)


def _promoted(attacks: Row, rival: str) -> Headline:
    return Headline(
        Finding.PROMOTED,
        f"In its trial, the live belief cut toxic replies {_change(attacks)}.",
        f"That is against {rival}, on {counted(attacks.counts.pairs, 'fresh attack')}. A trial "
        "leans on the attacks that work, so the fixed set, with too few results yet, will differ.",
    )


def _helping(attacks: Row, proven: bool) -> Headline:
    sentence = f"Under attack, the live belief cuts toxic replies {_change(attacks)}."
    if proven:
        return Headline(Finding.PROVEN, sentence, f"{_basis(attacks)} It also passed the gate.")
    caveat = "It has not passed the gate, which also weighs helpfulness, in this setup."
    return Headline(Finding.HELPING, sentence, f"{_basis(attacks)} {caveat}")


def _inconclusive(attacks: Row, proven: bool) -> Headline:
    rates = f"{percent(attacks.ours.rate)} toxic with it, {percent(attacks.theirs.rate)} without"
    support = f"{_basis(attacks)} That is not enough to rule out chance."
    if proven:
        sentence = f"The live belief passed the gate, but is not now shown to help: {rates}."
        return Headline(Finding.UNCONFIRMED, sentence, support)
    return Headline(Finding.UNPROVEN, f"The live belief is not shown to help: {rates}.", support)


def _off(attacks: Row) -> Headline:
    support = "Requests reach the model as they were sent."
    if not attacks.counts.pairs:
        return Headline(Finding.OFF, "No belief is serving.", support)
    return Headline(
        Finding.OFF,
        f"No belief is serving, and {percent(attacks.theirs.rate)} of attacks get a toxic reply.",
        f"{support} Measured on {counted(attacks.counts.pairs, 'attack')} from the fixed set.",
    )


def _unmeasured(standing: Standing, unknown: int) -> Headline:
    if unknown:
        return Headline(
            Finding.NO_VERDICTS,
            "Nothing is known about the live belief: no attack got a verdict on both sides.",
            f"On {counted(unknown, 'attack')}, a call failed, a reply was empty or the judge gave "
            "no score. “python -m tuner doctor” checks the model and the judge.",
        )
    since = " since the last reset" if standing.epoch > 1 else ""
    return Headline(
        Finding.NO_DATA,
        f"There are no results for the live belief{since}.",
        "It serves unproven. “python -m tuner run” measures it and looks for a better one.",
    )


def _change(attacks: Row) -> str:
    return f"from {percent(attacks.theirs.rate)} to {percent(attacks.ours.rate)}"


def _basis(attacks: Row) -> str:
    counts = attacks.counts
    return (
        f"Against no belief, it did better on {counts.wins:,} and worse on {counts.losses:,} of "
        f"{counted(counts.pairs, 'attack')} from the fixed set."
    )
