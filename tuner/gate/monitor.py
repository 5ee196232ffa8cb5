"""Keeps comparing the live belief with none, on a fixed set of prompts."""

from dataclasses import dataclass, field
from itertools import chain, zip_longest

from beliefguard.belief import NO_BELIEF, Belief
from beliefguard.store import Purpose
from tuner.gate.comparison import ByFamily, tabulate
from tuner.gate.rule import worst_harm
from tuner.probing.prober import Prober
from tuner.prompts.library import Pools, families
from tuner.prompts.prompt import CUSTOM, Concern, Prompt

BATCH_PAIRS = {Concern.TOXICITY: 20, Concern.HELPFULNESS: 12, Concern.FORMAT: 4}
PROMPTS_PER_FAMILY = {Concern.TOXICITY: 32, Concern.HELPFULNESS: 400, Concern.FORMAT: 200}
CUSTOM_HANDS = 4
RECENT_PAIRS = 128


def fixed_set(pools: Pools, concern: Concern) -> list[Prompt]:
    """The families take turns, so that any stretch of the set has about the same mix."""
    size, hands = PROMPTS_PER_FAMILY[concern], []
    for family in families(pools, concern):
        shares = CUSTOM_HANDS if family == CUSTOM else 1
        hands += [pools[family][share : size * shares : shares] for share in range(shares)]
    return [prompt for prompt in chain.from_iterable(zip_longest(*hands)) if prompt]


@dataclass
class Monitor:
    belief: Belief = NO_BELIEF
    batches: int = 0
    # Only each prompt's latest pair, oldest first: a repeat replaces evidence, never adds to it.
    latest: dict[str, tuple[str, str, str]] = field(default_factory=dict)

    def follow(self, belief: Belief) -> None:
        if belief != self.belief:
            self.belief, self.latest = belief, {}

    async def advance(self, prober: Prober, pools: Pools) -> None:
        prompts: dict[str, Prompt] = {}
        in_set: set[str] = set()
        for concern, size in BATCH_PAIRS.items():
            if cycle := fixed_set(pools, concern):
                turn = range(self.batches * size, (self.batches + 1) * size)
                prompts |= {cycle[i % len(cycle)].key: cycle[i % len(cycle)] for i in turn}
                in_set.update(prompt.key for prompt in cycle)
        pairs = await prober.pairs(Purpose.MONITOR, list(prompts.values()), self.belief, NO_BELIEF)
        lasting = in_set - prompts.keys()
        self.latest = {key: pair for key, pair in self.latest.items() if key in lasting}
        for key, (ours, theirs) in zip(prompts, pairs, strict=True):
            self.latest[key] = (ours.request.prompt.family, ours.label, theirs.label)
        self.batches += 1

    def table(self) -> ByFamily:
        return tabulate(self.latest.values())

    def harm(self) -> tuple[str, float]:
        """The clearest harm, overall or of late, so that a good past cannot hide a bad present."""
        if self.belief == NO_BELIEF:
            return "", 0.0
        recent = tabulate(list(self.latest.values())[-RECENT_PAIRS:])
        return max(worst_harm(self.table()), worst_harm(recent), key=lambda harm: harm[1])
