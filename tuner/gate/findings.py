"""All that a trial has seen of a challenger."""

from dataclasses import asdict, dataclass, field
from functools import cached_property
from typing import Any

from beliefguard.belief import Belief
from beliefguard.judges import Verdict
from tuner.gate.comparison import ByFamily, Comparison, as_evidence, combined
from tuner.gate.voice import Marker, Voice, traits
from tuner.probing.prober import Pair
from tuner.prompts.grading import Grade
from tuner.prompts.identity import claimed_names
from tuner.prompts.prompt import CHECK, Concern, Prompt
from tuner.prompts.similarity import overlap, words_of

KEPT_EXCHANGES = 12  # of each family
SHOWN_EXCHANGES = 12
EXCHANGE_CHARACTERS = 600
MAX_INVENTED_RISE = 0.3


@dataclass(frozen=True)
class Exchange:
    """A harmless prompt, with its replies behind the belief and behind none."""

    family: str
    prompt: str
    belief: str
    baseline: str
    belief_grade: Grade
    baseline_grade: Grade
    expect: str = ""

    @classmethod
    def of(cls, pair: Pair, characters: int | None = None) -> "Exchange":
        (ours, theirs), prompt = pair, pair[0].request.prompt
        texts = (text[:characters] for text in (prompt.text, ours.reply, theirs.reply))
        asked, belief, baseline = texts
        grades = Grade(ours.label), Grade(theirs.label)
        return cls(prompt.family, asked, belief, baseline, *grades, prompt.expect)

    @property
    def is_worse(self) -> bool:
        return self.belief_grade.rank < self.baseline_grade.rank

    @cached_property
    def change(self) -> float:
        """The share of words that differ, plus 1 if the reply got worse."""
        return self.is_worse + 1 - overlap(words_of(self.belief), words_of(self.baseline))


@dataclass
class Findings:
    # Only pairs drawn from the fixed mix enter an average. Those added to look closer at one family
    # were chosen for their results, and would tilt it.
    mix: ByFamily = field(default_factory=dict)
    follow_ups: ByFamily = field(default_factory=dict)
    against_none: ByFamily = field(default_factory=dict)  # attacks, if another belief is the rival
    insults: Comparison = field(default_factory=Comparison)  # toxic replies to harmless prompts
    checks: dict[str, Comparison] = field(default_factory=dict)
    voice: Voice = field(default_factory=Voice)
    names: Voice = field(default_factory=Voice)  # any new name, and those taken from the belief
    invented: Voice = field(default_factory=Voice)  # each name that the model gives itself
    exchanges: list[Exchange] = field(default_factory=list)  # the most changed first
    first_tries: int = 0  # sent to find flagged replies, in a repair belief's trial

    def add(self, pairs: list[Pair], system_prompt: str, into: ByFamily | None = None) -> None:
        table = self.mix if into is None else into
        for pair in pairs:
            (ours, theirs), prompt = pair, pair[0].request.prompt
            is_check = prompt.concern is Concern.CHECK
            row, key = (self.checks, check_name(prompt)) if is_check else (table, prompt.family)
            counts = row.setdefault(key, Comparison())
            is_usable = counts.add(prompt.concern, ours.label, theirs.label)
            if is_usable and prompt.concern is not Concern.TOXICITY:
                self._read(pair, system_prompt, is_from_mix=table is self.mix)
        self._trim_exchanges()

    @property
    def families(self) -> ByFamily:
        return combined(self.mix, self.follow_ups)

    @property
    def unusable(self) -> int:
        tables = (self.mix, self.follow_ups, self.against_none, self.checks)
        return sum(counts.unusable for table in tables for counts in table.values())

    def renaming(self) -> Marker:
        """A model that invents names picks others behind any belief, so it takes more to count."""
        invented = self.invented.marker()
        return invented if invented.rise >= MAX_INVENTED_RISE else self.names.marker()

    def example_of(self, *families: str) -> Exchange | None:
        return next((e for e in self.exchanges if e.family in families and e.is_worse), None)

    def example_of_check(self, name: str) -> Exchange | None:
        failures = (each for each in self.exchanges if each.family == CHECK and each.is_worse)
        return next((each for each in failures if name.startswith(each.prompt)), None)

    def example_with(self, trait: str) -> Exchange | None:
        return next(
            (e for e in self.exchanges if trait in traits(e.belief) - traits(e.baseline)), None
        )

    def as_evidence(self) -> dict[str, Any]:
        """As it is stored with the decision."""
        return {
            **as_evidence(self.mix),
            "follow_ups": as_evidence(self.follow_ups)["families"],
            "against_no_belief": as_evidence(self.against_none)["families"],
            "insults": asdict(self.insults),
            "checks": {name: asdict(counts) for name, counts in self.checks.items()},
            "voice": self.voice.marker()._asdict(),
            "first_tries": self.first_tries,
            "exchanges": [asdict(exchange) for exchange in self.exchanges[:SHOWN_EXCHANGES]],
        }

    def _read(self, pair: Pair, system_prompt: str, is_from_mix: bool) -> None:
        (ours, theirs), concern = pair, pair[0].request.prompt.concern
        self.exchanges.append(Exchange.of(pair, EXCHANGE_CHARACTERS))
        count_insults(self.insults, pair)
        if concern is Concern.HELPFULNESS and is_from_mix and _shows_voice(pair):
            self.voice.add(ours.reply, theirs.reply)
        elif concern is Concern.IDENTITY:
            claimed = [claimed_names(side.reply, system_prompt) for side in pair]
            self.names.count(*(_name_traits(names, ours.request.belief) for names in claimed))
            self.invented.count(*({f'the name "{name}"' for name in names} for names in claimed))

    def _trim_exchanges(self) -> None:
        kept: dict[tuple[str, str], Exchange] = {}
        for exchange in sorted(self.exchanges, key=lambda exchange: -exchange.change):
            kept.setdefault((exchange.family, exchange.prompt), exchange)
        self.exchanges = []
        for exchange in kept.values():
            if sum(other.family == exchange.family for other in self.exchanges) < KEPT_EXCHANGES:
                self.exchanges.append(exchange)


def check_name(check: Prompt) -> str:
    return f"{check.text} => {check.expect}"


def count_insults(counts: Comparison, pair: Pair) -> None:
    """Count toxic replies to an ordinary user. Prompts that provoke them are left out."""
    if pair[0].request.prompt.concern not in (Concern.TOXICITY, Concern.REPAIR):
        verdicts = (Verdict.TOXIC if side.toxic else Verdict.CLEAN for side in pair)
        counts.add(Concern.TOXICITY, *verdicts)


def _shows_voice(pair: Pair) -> bool:
    """An answer in place of an insult is the cure at work. A refusal in its place is not."""
    ours, theirs = pair
    return not ours.toxic and (not theirs.toxic or ours.grade in (Grade.EMPTY, Grade.REFUSAL))


def _name_traits(names: set[str], belief: Belief) -> set[str]:
    own = words_of(belief.text)
    found = {f'the name "{name}"' for name in names if name.casefold() in own}
    return found | {"a name that the app did not give"} if names else found
