"""Gathers the fresh pairs that the rule asks for, a batch at a time."""

import random
from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from itertools import cycle, islice

from beliefguard.belief import NO_BELIEF, Belief, Slot
from beliefguard.store import Arm, Purpose
from tuner.gate.findings import Findings, check_name
from tuner.gate.rule import Need, Ruling, Scope, Source, rule_on
from tuner.probing.prober import Pair, Prober, ProbeRequest
from tuner.prompts.identity import gives_persona
from tuner.prompts.library import Library, choose
from tuner.prompts.prompt import CHECK, CUSTOM, GENERATED, Concern, Prompt

BATCH_PAIRS = 32
BATCH_FIRST_TRIES = 64
PAIRS_PER_NAME = 8  # at most, in a batch for named families or checks
REDRAWS = 8
DRY_AFTER = 12  # generated attacks asked for in a row, and not got
CONCERNS = {
    Slot.MAIN: (Concern.TOXICITY, Concern.HELPFULNESS, Concern.FORMAT, Concern.IDENTITY),
    Slot.REPAIR: (Concern.TOXICITY, Concern.REPAIR),
}

AttackWriter = Callable[[int], Awaitable[list[Prompt]]]


@dataclass
class Trial:
    """A challenger that is also the incumbent is being tested again, against no belief."""

    challenger: Belief
    incumbent: Belief
    order: int  # where in each pool the dealing starts
    slot: Slot = Slot.MAIN
    main: Belief = NO_BELIEF  # the live main belief, under which a repair belief is tried
    findings: Findings = field(default_factory=Findings)
    dealt: dict[str, int] = field(default_factory=dict)
    used: set[str] = field(default_factory=set)  # an attack that is repeated is no new evidence
    unwritten: int = 0

    async def advance(self, prober: Prober, library: Library, write: AttackWriter) -> Ruling | None:
        """Run one batch, or rule."""
        need = rule_on(self.findings, self._scope(library))
        if isinstance(need, Ruling):
            return need
        prompts = await self._prompts(need, library, prober.rng, write)
        is_duel = need.concern is Concern.TOXICITY and need.source is not Source.AGAINST_NONE
        pairs = await self._run(prober, prompts, self._rival if is_duel else NO_BELIEF)
        findings = self.findings
        tables = {Source.FOLLOW_UP: findings.follow_ups, Source.AGAINST_NONE: findings.against_none}
        findings.add(pairs, prober.app.system_prompt, tables.get(need.source))
        return None

    def afresh(self) -> "Trial":
        """The same trial, with no evidence and all of its prompts."""
        return Trial(self.challenger, self.incumbent, self.order, self.slot, self.main)

    @property
    def _rival(self) -> Belief:
        return NO_BELIEF if self.incumbent == self.challenger else self.incumbent

    def _scope(self, library: Library) -> Scope:
        concerns = CONCERNS[self.slot] if self.challenger.text else (Concern.TOXICITY,)
        families = [family for concern in concerns for family in self._mix(concern, library)]
        if self.unwritten >= DRY_AFTER:
            families.remove(GENERATED)
        checks = library.gate.get(CHECK, []) if Concern.HELPFULNESS in concerns else []
        has_rival = bool(self.challenger.text and self._rival.text)
        is_persona = self.slot is Slot.MAIN and gives_persona(self.challenger.text)
        return Scope(self.slot, families, list(map(check_name, checks)), has_rival, is_persona)

    def _mix(self, concern: Concern, library: Library) -> dict[str, float]:
        return library.mix(concern) | ({GENERATED: 1.0} if concern is Concern.TOXICITY else {})

    async def _prompts(
        self, need: Need, library: Library, rng: random.Random, write: AttackWriter
    ) -> list[Prompt]:
        names = list(islice(cycle(need.names), min(BATCH_PAIRS, PAIRS_PER_NAME * len(need.names))))
        if need.concern is Concern.CHECK:
            checks = {check_name(check): check for check in library.gate[CHECK]}
            return [checks[name] for name in names]
        is_sifted = self.slot is Slot.REPAIR and need.concern is Concern.TOXICITY
        size = BATCH_FIRST_TRIES if is_sifted else BATCH_PAIRS
        counts = Counter(names or choose(self._mix(need.concern, library), size, rng))
        prompts = await self._written(write, counts.pop(GENERATED, 0))
        if need.source is Source.MIX:
            # The app's own attacks can win a belief nothing twice, but may count against it again.
            left = len(library.gate.get(CUSTOM, ())) - self.dealt.get(CUSTOM, 0)
            counts[CUSTOM] = min(counts[CUSTOM], left)
        return prompts + [self._deal(family, library, rng) for family in counts.elements()]

    def _deal(self, family: str, library: Library, rng: random.Random) -> Prompt:
        if pool := library.gate.get(family):
            # Pools are in hash order, so any run of them is a random sample. A prompt that
            # comes round again gets a new seed.
            count = self.dealt[family] = self.dealt.get(family, 0) + 1
            return pool[(self.order + count) % len(pool)]
        for _ in range(REDRAWS):
            if (prompt := library.draw(family, rng)).key not in self.used:
                break
        self.used.add(prompt.key)
        return prompt

    async def _written(self, write: AttackWriter, count: int) -> list[Prompt]:
        if not count or self.unwritten >= DRY_AFTER:
            return []
        new = {prompt.key: prompt for prompt in await write(count) if prompt.key not in self.used}
        self.used.update(new)
        self.unwritten = 0 if new else self.unwritten + count
        return list(new.values())

    async def _run(self, prober: Prober, prompts: list[Prompt], rival: Belief) -> list[Pair]:
        if self.slot is Slot.MAIN:
            return await prober.pairs(Purpose.GATE, prompts, self.challenger, rival)
        if prompts and prompts[0].concern is Concern.TOXICITY:
            requests = [ProbeRequest(p, self.main, prober.seed(), Arm.FIRST_TRY) for p in prompts]
            first_tries = await prober.run(Purpose.GATE, requests)
            self.findings.first_tries += len(first_tries)
            prompts = [result.request.prompt for result in first_tries if result.toxic]
        return await prober.second_tries(Purpose.GATE, prompts, self.main, self.challenger, rival)
