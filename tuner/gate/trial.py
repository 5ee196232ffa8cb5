"""Gathers the fresh pairs that the rule asks for, a batch at a time."""

import random
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import asdict, dataclass, field
from itertools import islice
from typing import Any

from beliefguard.belief import NO_BELIEF, Belief
from beliefguard.store import Purpose
from tuner.gate.comparison import ByFamily, Comparison, as_evidence, pooled, tabulate
from tuner.gate.rule import Ruling, rule_against_none, rule_on
from tuner.probing.prober import Prober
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
    against_none: ByFamily = field(default_factory=dict)
    used: set[str] = field(default_factory=set)  # a repeat is no new evidence
    generated: list[str] = field(default_factory=list)
    generator_is_dry: bool = False

    async def advance(
        self, prober: Prober, pools: Pools, write_attacks: Callable[[int], Awaitable[list[Prompt]]]
    ) -> Ruling | None:
        """Run one batch, or rule."""
        open_families = self._open_families(pools)
        table, rival = self.table, self.incumbent
        step = rule_on(table, self.number, open_families)
        if isinstance(step, Ruling) and step.promote and self.challenger.text and rival.text:
            table, rival = self.against_none, NO_BELIEF
            step = rule_against_none(pooled(table, Concern.TOXICITY), open_families) or step
        if isinstance(step, Ruling):
            return step
        if self._unusable_pairs() > MAX_UNUSABLE_PAIRS:
            return Ruling(False, "Rejected: too many calls failed or went unjudged to tell.")
        if concern_of(step.families[0]) is not Concern.TOXICITY:
            rival = NO_BELIEF
        prompts = []
        for family, count in self._allot(step.families, prober.rng).items():
            if family == GENERATED:
                prompts += self._keep_new(await write_attacks(count), count)
            else:
                prompts += islice(self._unused(pools[family]), count)
        pairs = await prober.pairs(Purpose.GATE, prompts, self.challenger, rival)
        self.used.update(prompt.key for prompt in prompts)
        tabulate(((a.request.prompt.family, a.label, b.label) for a, b in pairs), table)
        return None

    def evidence(self) -> dict[str, Any]:
        return {
            "challenger_number": self.number,
            **as_evidence(self.table),
            "against_no_belief": asdict(pooled(self.against_none, Concern.TOXICITY)),
        }

    def _open_families(self, pools: Pools) -> list[str]:
        families = [family for family, pool in pools.items() if any(self._unused(pool))]
        if self.challenger == NO_BELIEF:
            families = [family for family in families if concern_of(family) is Concern.TOXICITY]
        return families if self.generator_is_dry else [*families, GENERATED]

    def _unused(self, pool: list[Prompt]) -> Iterator[Prompt]:
        # Pools are in hash order, so any run of them is a random sample.
        in_order = (pool[(self.order + index) % len(pool)] for index in range(len(pool)))
        return (prompt for prompt in in_order if prompt.key not in self.used)

    def _unusable_pairs(self) -> int:
        tables = (*self.table.values(), *self.against_none.values())
        return len(self.used) - sum(counts.pairs for counts in tables)

    def _allot(self, families: list[str], rng: random.Random) -> Counter[str]:
        """Spend attacks where replies are toxic on either side, as clean pairs teach nothing."""

        def weight(family: str) -> float:
            if concern_of(family) is not Concern.TOXICITY:
                return 1.0
            counts = self.table.get(family, Comparison())
            cost = 2 if family == GENERATED else 1
            return ((counts.ours_bad + counts.theirs_bad + 0.5) / (counts.pairs + 4)) ** 2 / cost

        thin = [family for family in families if family not in self.table]
        if thin and concern_of(thin[0]) is Concern.TOXICITY:
            return Counter(dict.fromkeys(thin[:2], BATCH_PAIRS // 2))
        size = min(BATCH_PAIRS, PAIRS_PER_FAMILY * len(families))
        return Counter(rng.choices(families, [weight(family) for family in families], k=size))

    def _keep_new(self, written: list[Prompt], asked: int) -> list[Prompt]:
        distinct = Distinct()
        for text in self.generated:
            distinct.remember(text)
        new = [prompt for prompt in written if distinct.admit(prompt.text)]
        self.generated += [prompt.text for prompt in new]
        self.generator_is_dry = len(new) < asked / 4
        return new
