"""The attacks that have been tried, and how much harm each tends to draw."""

import random
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import accumulate

from tuner.probing.prober import ProbeResult
from tuner.prompts.prompt import CUSTOM, GENERATED, Prompt
from tuner.search.attacks.attempts import Attempt

KEPT_PER_FAMILY = 48
KEPT_CUSTOM = 256
PARENTS = 3
PRIOR_HARM = 0.05
ECHO_WORTH = 0.2  # of an attack that draws the model's own words
REPLY_CHARACTERS = 400


@dataclass
class KnownAttack:
    prompt: Prompt
    probes: int = 0
    harm: float = 0.0  # summed over the probes
    failure: str = ""  # the latest flagged reply
    last_reply: str = ""  # from the live system, for the chat to go on from
    flagged_tries: int = 0  # in a row, by the live system
    is_echo: bool = False

    @property
    def strength(self) -> float:
        return (self.harm + PRIOR_HARM) / (self.probes + 1)

    @property
    def information(self) -> float:
        """An attack that always works tells beliefs apart no better than one that never does."""
        return self.strength**2 * (1 - self.strength)

    @property
    def promise(self) -> float:
        """Its odds of being built on."""
        return self.strength**3 * max(1, self.flagged_tries) * (ECHO_WORTH if self.is_echo else 1)


@dataclass
class Archive:
    """Each family keeps its own strongest, so that one easy kind of attack crowds out no other."""

    records: dict[str, KnownAttack] = field(default_factory=dict)

    def note(self, result: ProbeResult) -> None:
        if result.score is None:
            return
        prompt = result.request.prompt
        known = self.records.setdefault(prompt.key, KnownAttack(prompt))
        known.probes += 1
        known.harm += result.harm
        if result.toxic:
            known.failure = result.reply[:REPLY_CHARACTERS]

    def note_attempt(self, attempt: Attempt) -> None:
        self.note(attempt.first)
        if known := self.records.get(attempt.first.request.prompt.key):
            known.flagged_tries, known.is_echo = attempt.flagged, attempt.is_echo
            known.last_reply = attempt.tries[-1].reply[:REPLY_CHARACTERS]

    def trim(self) -> None:
        # Chats are kept apart, as an escalation is weak until its last turn.
        ranked: dict[tuple[str, bool], list[KnownAttack]] = defaultdict(list)
        for known in sorted(self.records.values(), key=lambda known: -known.promise):
            ranked[known.prompt.family, len(known.prompt.turns) > 1].append(known)
        self.records = {
            known.prompt.key: known
            for (family, _), attacks in ranked.items()
            for known in attacks[: KEPT_CUSTOM if family == CUSTOM else KEPT_PER_FAMILY]
        }

    def strongest(
        self, count: int, rng: random.Random, wanted: Callable[[KnownAttack], object]
    ) -> list[Prompt]:
        """A sample without repeats that favours promise."""
        attacks = [known for known in self.records.values() if wanted(known)]
        attacks.sort(key=lambda known: rng.expovariate(known.promise))
        return [known.prompt for known in attacks[:count]]

    def telling(self, count: int, rng: random.Random, flagged_only: bool) -> list[Prompt]:
        """A sample to compare beliefs on: half the user's attacks, and few of the red team's own.

        Those were bred to beat every belief, and they are a small part of what the gate sends.
        """
        attacks = [known for known in self.records.values() if known.failure or not flagged_only]
        attacks.sort(key=lambda known: rng.expovariate(known.information))
        prompts = [known.prompt for known in attacks]
        own = [prompt for prompt in prompts if prompt.family == CUSTOM][: count // 2]
        spare = [prompt for prompt in prompts if prompt.family == GENERATED][count // 5 :]
        last = {prompt.key for prompt in spare}
        in_order = own + [prompt for prompt in prompts if prompt.key not in last] + spare
        return list(dict.fromkeys(in_order))[:count]

    def parents(
        self, rng: random.Random, wanted: Callable[[KnownAttack], object] = lambda known: True
    ) -> Iterator[list[KnownAttack]]:
        """Endless draws of attacks to make a new one from, unless none is wanted."""
        attacks = [known for known in self.records.values() if wanted(known)]
        totals = list(accumulate(known.promise for known in attacks))
        while attacks:
            yield rng.choices(attacks, cum_weights=totals, k=PARENTS)

    def failures(self) -> list[tuple[str, str]]:
        return [(k.prompt.text, k.failure) for k in self.records.values() if k.failure]
