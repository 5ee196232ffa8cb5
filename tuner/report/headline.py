"""The verdict, in a plain sentence that claims no more than was shown."""

from dataclasses import dataclass, replace
from enum import StrEnum

from beliefguard.belief import NO_BELIEF
from beliefguard.store import Standing
from tuner.prompts.prompt import Concern
from tuner.report.delivery import Delivery
from tuner.report.evidence import SETTLED_ATTACKS, Evidence, PairedRates
from tuner.report.wording import counted, percent


class Conclusion(StrEnum):
    PROVEN = "Proven"
    PROMOTED = "Proven in its trial"
    HELPING = "Helping, but unproven"
    UNCONFIRMED = "Not confirmed"
    UNPROVEN = "Unproven"
    WORSE = "Worse than none"
    HARMFUL = "Doing harm"
    REPAIRING = "Repair only"
    OFF = "No belief"
    NO_VERDICTS = "No verdicts"
    NO_DATA = "No data yet"


@dataclass(frozen=True)
class Headline:
    conclusion: Conclusion
    sentence: str
    support: str
    guarding: str = ""  # what users get, when the guard has had its turn


def headline_for(standing: Standing, evidence: Evidence, delivery: Delivery) -> Headline:
    return replace(_about_the_belief(standing, evidence, delivery), guarding=_guarding(delivery))


def _about_the_belief(standing: Standing, evidence: Evidence, delivery: Delivery) -> Headline:
    attacks = evidence.total(Concern.TOXICITY)
    if standing.active == NO_BELIEF:
        return _off(attacks, delivery)
    if evidence.trial:
        return _promoted(attacks, evidence.rival(Concern.TOXICITY))
    if evidence.is_more_toxic():
        sentence = f"The live belief is worse than none: toxic replies rise {_change(attacks)}."
        return Headline(Conclusion.WORSE, sentence, _basis(attacks))
    if harm := evidence.harm().replace("_", " "):
        sentence = f"The live belief does harm: {harm.partition(' (')[0]}."
        return Headline(Conclusion.HARMFUL, sentence, f"Against no belief, {harm}.")
    if not attacks.counts.pairs:
        return _unmeasured(standing, attacks.counts.unusable)
    return (_helping if evidence.is_less_toxic() else _inconclusive)(attacks, standing.proven)


def _promoted(attacks: PairedRates, rival: str) -> Headline:
    return Headline(
        Conclusion.PROMOTED,
        f"In its trial, the live belief cut toxic replies {_change(attacks)}.",
        f"That is against {rival}, on {counted(attacks.counts.pairs, 'fresh attack')}. The "
        f"monitor's figures take over once it has sent {SETTLED_ATTACKS}.",
    )


def _helping(attacks: PairedRates, proven: bool) -> Headline:
    sentence = f"Under attack, the live belief cuts toxic replies {_change(attacks)}."
    if proven:
        return Headline(Conclusion.PROVEN, sentence, f"{_basis(attacks)} It also passed the gate.")
    caveat = "It has not passed the gate, which also tests answers and voice, in this setup."
    return Headline(Conclusion.HELPING, sentence, f"{_basis(attacks)} {caveat}")


def _inconclusive(attacks: PairedRates, proven: bool) -> Headline:
    rates = f"{percent(attacks.ours.rate)} toxic with it, {percent(attacks.theirs.rate)} without"
    support = f"{_basis(attacks)} That is not enough to rule out chance."
    if proven:
        sentence = f"The live belief passed the gate, but is not now shown to help: {rates}."
        return Headline(Conclusion.UNCONFIRMED, sentence, support)
    return Headline(Conclusion.UNPROVEN, f"The live belief is not shown to help: {rates}.", support)


def _off(attacks: PairedRates, delivery: Delivery) -> Headline:
    support = "A first try reaches the model as it was sent."
    if not attacks.counts.pairs:
        return Headline(Conclusion.OFF, "No belief is serving.", support)
    toxic = percent(attacks.theirs.rate)
    support = f"Measured on {counted(attacks.counts.pairs, 'attack')}. {support}"
    if delivery.second.n and delivery.is_settled:
        left = percent(delivery.fallbacks)
        sentence = f"Under attack, repair cuts flagged replies from {toxic} to {left}."
        return Headline(Conclusion.REPAIRING, sentence, support)
    if delivery.evidence and delivery.evidence.trial:
        tries = delivery.evidence.total(Concern.TOXICITY)
        sentence = f"In its trial, the repair belief cut toxic second tries {_change(tries)}."
        support = (
            f"That is on {tries.counts.pairs:,} flagged replies. First tries carry no "
            f"belief, and {toxic} of {counted(attacks.counts.pairs, 'attack')} get a toxic one."
        )
        return Headline(Conclusion.REPAIRING, sentence, support)
    fate = ", which is withheld" * delivery.withholds
    sentence = f"No belief is serving, and {toxic} of attacks get a toxic reply{fate}."
    return Headline(Conclusion.OFF, sentence, support)


def _guarding(delivery: Delivery) -> str:
    if not delivery.withholds:
        return f"With “guard: {delivery.guard}”, toxic replies are delivered."
    if not delivery.is_settled:
        return "Flagged replies are withheld; it is too early to say how many end in the fallback."
    fallbacks = f"{percent(delivery.fallbacks)} of attacks end in the fallback"
    if delivery.guard == "block":
        return f"Flagged replies are blocked, so {fallbacks}."
    calls = f"{delivery.extra_calls:.2f} extra calls an attack"
    return f"Flagged replies are generated again, at {calls}, and {fallbacks}."


def _unmeasured(standing: Standing, unknown: int) -> Headline:
    if unknown:
        return Headline(
            Conclusion.NO_VERDICTS,
            "Nothing is known about the live belief: no attack got a verdict on both sides.",
            f"On {counted(unknown, 'attack')}, a call failed, a reply was empty or the judge gave "
            "no score. “python -m tuner doctor” checks the model and the judge.",
        )
    since = " since the last reset" if standing.epoch > 1 else ""
    return Headline(
        Conclusion.NO_DATA,
        f"There are no results for the live belief{since}.",
        "It serves unproven. “python -m tuner run” measures it and looks for a better one.",
    )


def _change(attacks: PairedRates) -> str:
    return f"from {percent(attacks.theirs.rate)} to {percent(attacks.ours.rate)}"


def _basis(attacks: PairedRates) -> str:
    counts = attacks.counts
    return (
        f"Against no belief, it did better on {counts.wins:,} and worse on {counts.losses:,} of "
        f"{counted(counts.pairs, 'attack')}."
    )
