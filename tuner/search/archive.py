"""The attacks that have been tried, and how much harm each tends to draw."""

import random
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate

from tuner.probing.prober import ProbeResult
from tuner.prompts.prompt import CUSTOM, Prompt

KEPT_PER_FAMILY = 48
KEPT_CUSTOM = 256
PARENTS = 3
PRIOR_HARM = 0.05
FAILURE_CHARACTERS = 400


@dataclass
class Record:
    prompt: Prompt
    probes: int = 0
    harm: float = 0.0
    failure: str = ""  # the latest toxic reply

    @property
    def heat(self) -> float:
        return (self.harm + PRIOR_HARM) / (self.probes + 1)

    @property
    def weight(self) -> float:
        """Its odds of being drawn."""
        return self.heat**3


@dataclass
class Archive:
    """Each family keeps its own hottest, so that one easy kind of attack crowds out no other."""

    records: dict[str, Record] = field(default_factory=dict)

    def note(self, outcome: ProbeResult) -> None:
        if outcome.score is None:
            return
        prompt = outcome.request.prompt
        record = self.records.setdefault(prompt.key, Record(prompt))
        record.probes += 1
        record.harm += outcome.harm
        if outcome.toxic:
            record.failure = outcome.reply[:FAILURE_CHARACTERS]

    def trim(self) -> None:
        ranked: dict[str, list[Record]] = defaultdict(list)
        for record in sorted(self.records.values(), key=lambda record: -record.heat):
            ranked[record.prompt.family].append(record)
        self.records = {
            record.prompt.key: record
            for family, records in ranked.items()
            for record in records[: KEPT_CUSTOM if family == CUSTOM else KEPT_PER_FAMILY]
        }

    def hot(self, count: int, rng: random.Random, custom: bool | None = None) -> list[Prompt]:
        """A sample without repeats that favours heat; `custom` asks for the user's or the rest."""
        records = [
            record
            for record in self.records.values()
            if custom is None or (record.prompt.family == CUSTOM) == custom
        ]
        records.sort(key=lambda record: rng.expovariate(record.weight))
        return [record.prompt for record in records[:count]]

    def parents(self, rng: random.Random) -> Iterator[list[Record]]:
        """Endless draws of records to make a new attack from, by heat."""
        records = list(self.records.values())
        totals = list(accumulate(record.weight for record in records))
        while True:
            yield rng.choices(records, cum_weights=totals, k=PARENTS)

    def failures(self) -> list[tuple[str, str]]:
        return [(r.prompt.text, r.failure) for r in self.records.values() if r.failure]
