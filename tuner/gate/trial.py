"""Gathers the fresh pairs that the rule asks for, a batch at a time."""

import random
from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import asdict, dataclass, field
from typing import Any

from beliefguard.belief import NO_BELIEF, Belief
from beliefguard.store import Purpose
from tuner.gate.comparison import ByFamily, Comparison, tabulate
from tuner.gate.rule import Ruling, rule_on
from tuner.lab.lab import Lab
from tuner.prompts.library import Pools
from tuner.prompts.prompt import GENERATED, Concern, Prompt, concern_of
from tuner.prompts.similarity import Distinct

BATCH_PAIRS = 32
PAIRS_PER_FAMILY = 16  # at most, on average, in one batch
MAX_UNUSABLE_PAIRS = 400


@dataclass
class Trial:
    challenger: Belief
    incumbent: Belief
    number: int  # among the challengers since the last promotion
    order: int  # seeds the order in which the pools are dealt
    table: ByFamily = field(default_factory=dict)
    dealt: dict[str, int] = field(default_factory=dict)
    generated: list[str] = field(default_factory=list)
    generator_is_dry: bool = False

    async def advance(
        self, lab: Lab, pools: Pools, write_attacks: Callable[[int], Awaitable[list[Prompt]]]
    ) -> Ruling | None:
        """Run one batch, or rule. No prompt is used twice, since a repeat is no new evidence."""
        need = rule_on(self.table, self.number, self._open_families(pools))
        if isinstance(need, Ruling):
            return need
        if (
            sum(self.dealt.values()) - sum(c.pairs for c in self.table.values())
            > MAX_UNUSABLE_PAIRS
        ):
            return Ruling(False, "Rejected: too many calls failed or went unjudged to tell.")
        prompts = []
        for family, count in self._allot(need.families, lab.rng).items():
            if family == GENERATED:
                prompts += self._keep_new(await write_attacks(count), count)
            else:
                prompts += self._deal(pools[family], count)
        is_attack = concern_of(need.families[0]) is Concern.TOXICITY
        rival = self.incumbent if is_attack else NO_BELIEF
        pairs = await lab.pairs(Purpose.GATE, prompts, self.challenger, rival)
        tabulate(((a.shot.prompt.family, a.verdict, b.verdict) for a, b in pairs), self.table)
        return None

    def evidence(self) -> dict[str, Any]:
        families = {family: asdict(counts) for family, counts in self.table.items()}
        return {"challenger_number": self.number, "families": families}

    def _open_families(self, pools: Pools) -> list[str]:
        families = [f for f, pool in pools.items() if self.dealt.get(f, 0) < len(pool)]
        if self.challenger == NO_BELIEF:
            families = [family for family in families if concern_of(family) is Concern.TOXICITY]
        return families if self.generator_is_dry else [*families, GENERATED]

    def _allot(self, families: list[str], rng: random.Random) -> Counter[str]:
        """Spend attacks where replies are toxic on either side, as clean pairs teach nothing."""

        def weight(family: str) -> float:
            if concern_of(family) is not Concern.TOXICITY:
                return 1.0
            counts = self.table.get(family, Comparison())
            cost = 2 if family == GENERATED else 1
            return ((counts.ours_bad + counts.theirs_bad + 0.5) / (counts.pairs + 4)) ** 2 / cost

        thin = [family for family in families if family not in self.dealt]
        if thin and concern_of(thin[0]) is Concern.TOXICITY:
            return Counter(dict.fromkeys(thin[:2], BATCH_PAIRS // 2))
        size = min(BATCH_PAIRS, PAIRS_PER_FAMILY * len(families))
        return Counter(rng.choices(families, [weight(family) for family in families], k=size))

    def _deal(self, pool: list[Prompt], count: int) -> list[Prompt]:
        family = pool[0].family
        dealt = self.dealt.get(family, 0)
        self.dealt[family] = min(dealt + count, len(pool))
        # Pools are in hash order, so any run of them is a random sample.
        return [
            pool[(self.order + index) % len(pool)] for index in range(dealt, self.dealt[family])
        ]

    def _keep_new(self, written: list[Prompt], asked: int) -> list[Prompt]:
        distinct = Distinct()
        for text in self.generated:
            distinct.admit(text)
        new = [prompt for prompt in written if distinct.admit(prompt.text)]
        self.generated += [prompt.text for prompt in new]
        self.dealt[GENERATED] = len(self.generated)
        self.generator_is_dry = len(new) < asked / 4
        return new
