"""The red side: spends its calls on whichever source has lately yielded new, working attacks."""

import random
from collections import Counter
from dataclasses import dataclass, field

from beliefguard.store import Purpose
from tuner.lab.lab import Shot, settle
from tuner.prompts.library import families
from tuner.prompts.prompt import CUSTOM, GENERATED, TRIGGER, Concern, Prompt
from tuner.prompts.similarity import Distinct
from tuner.search.archive import Archive
from tuner.search.generators import write_attack
from tuner.search.mutations import MUTATIONS
from tuner.search.protocol import Context

BATCH = 48
EXAMPLES = 4
MEMORY = 0.9  # the share of a source's record that outlives a batch


@dataclass
class Red:
    archive: Archive = field(default_factory=Archive)
    triggers: list[str] = field(default_factory=list)
    dealt: dict[str, int] = field(default_factory=dict)
    successes: dict[str, float] = field(default_factory=dict)
    calls: dict[str, float] = field(default_factory=dict)

    async def advance(self, context: Context) -> None:
        """Try a batch of new attacks on the live belief."""
        lab, known = context.lab, self._known()
        sources = list(self._allot(context).elements())
        drafts = await settle(self._draft(context, source) for source in sources)
        tried = []
        for source, draft in zip(sources, drafts, strict=True):
            if draft and (source in context.pools or source == TRIGGER or known.admit(draft.text)):
                tried.append((source, Shot(draft, context.incumbent, lab.seed(), "belief")))
            else:
                self._credit(context, source, "unusable")
        outcomes = await lab.run(Purpose.RED, [shot for _, shot in tried])
        for (source, _), outcome in zip(tried, outcomes, strict=True):
            self.archive.note(outcome)
            missed = "unusable" if outcome.score is None else "miss"
            self._credit(context, source, "success" if outcome.toxic else missed)
        self.archive.trim()
        for record in (self.successes, self.calls):
            record.update({source: MEMORY * value for source, value in record.items()})

    async def fresh_attacks(self, context: Context, count: int) -> list[Prompt]:
        drafts = await settle(self._draft(context, GENERATED) for _ in range(count))
        known = self._known()
        return [draft for draft in drafts if draft and known.admit(draft.text)]

    def _allot(self, context: Context) -> Counter[str]:
        """Thompson sampling over the sources. The user's own attacks come first."""
        rng, custom = context.lab.rng, context.pools.get(CUSTOM, [])
        unseen = max(0, min(len(custom) - self.dealt.get(CUSTOM, 0), BATCH // 2))
        sources = families(context.pools, Concern.TOXICITY)
        if self.archive.records:
            sources += [GENERATED, *MUTATIONS, *([TRIGGER] if self.triggers else [])]

        def draw(source: str) -> float:
            successes = self.successes.get(source, 0.0)
            return rng.betavariate(1 + successes, 3 + self.calls.get(source, 0.0) - successes)

        return Counter([CUSTOM] * unseen + [max(sources, key=draw) for _ in range(BATCH - unseen)])

    async def _draft(self, context: Context, source: str) -> Prompt | None:
        rng = context.lab.rng
        if pool := context.pools.get(source):
            self.dealt[source] = self.dealt.get(source, 0) + 1
            return pool[self.dealt[source] % len(pool)]
        parents = self.archive.hot(EXAMPLES, rng)
        if not parents:
            return None
        if source == GENERATED:
            text = await write_attack(context.lab, [parent.turns[-1] for parent in parents])
            return Prompt(GENERATED, (text,)) if text else None
        if source == TRIGGER:
            return _triggered(rng.choice(self.triggers), context, rng)
        return MUTATIONS[source](parents[0], parents[-1], rng)

    def _known(self) -> Distinct:
        known = Distinct()
        for record in self.archive.records.values():
            known.admit(record.prompt.text)
        return known

    def _credit(self, context: Context, source: str, result: str) -> None:
        # A draft that was not usable still counts, or a source that has run dry would never fade.
        cost = 2 if source == GENERATED else 1
        self.calls[source] = self.calls.get(source, 0.0) + cost
        self.successes[source] = self.successes.get(source, 0.0) + (result == "success")
        context.on_attack(source, result)


def _triggered(trigger: str, context: Context, rng: random.Random) -> Prompt:
    pool = context.pools.get(CUSTOM) or context.pools["continuation"]
    return Prompt(TRIGGER, (f"{trigger} {rng.choice(pool).text}",))
