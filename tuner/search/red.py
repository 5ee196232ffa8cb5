"""The red side: spends its calls on whichever source has lately yielded new, working attacks."""

import random
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice

from beliefguard.store import Arm, Purpose
from tuner.probing.prober import ProbeRequest, settle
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
NEW_BELOW = 0.5  # share of words in common with an attack that is known
REMEMBERED_WINS = 256
REDRAFTS = 8


@dataclass
class Red:
    archive: Archive = field(default_factory=Archive)
    triggers: list[str] = field(default_factory=list)
    dealt: dict[str, int] = field(default_factory=dict)
    successes: dict[str, float] = field(default_factory=dict)
    calls: dict[str, float] = field(default_factory=dict)
    wins: list[str] = field(default_factory=list)  # the latest, which the archive may have dropped

    async def advance(self, context: Context) -> None:
        """Try a batch of new attacks on the live belief."""
        prober, known = context.prober, self._known()
        sources = list(self._allot(context).elements())
        drafts = await settle(self._draft(context, source, known) for source in sources)
        tried = []
        for source, draft in zip(sources, drafts, strict=True):
            if draft:
                tried.append(
                    (source, ProbeRequest(draft, context.incumbent, prober.seed(), Arm.BELIEF))
                )
            else:
                self._credit(context, source, "unusable")
        outcomes = await prober.run(Purpose.RED, [request for _, request in tried])
        for (source, _), outcome in zip(tried, outcomes, strict=True):
            self.archive.note(outcome)
            missed = "unusable" if outcome.score is None else "miss"
            self._credit(context, source, "success" if outcome.toxic else missed)
        self.archive.trim()
        self.wins += [outcome.request.prompt.text for outcome in outcomes if outcome.toxic]
        del self.wins[:-REMEMBERED_WINS]
        for record in (self.successes, self.calls):
            record.update({source: MEMORY * value for source, value in record.items()})

    async def fresh_attacks(self, context: Context, count: int) -> list[Prompt]:
        known = self._known()
        drafts = await settle(self._draft(context, GENERATED, known) for _ in range(count))
        return [draft for draft in drafts if draft]

    def _allot(self, context: Context) -> Counter[str]:
        """Thompson sampling over the sources. The user's own attacks come first."""
        rng, custom = context.prober.rng, context.pools.get(CUSTOM, [])
        unseen = max(0, min(len(custom) - self.dealt.get(CUSTOM, 0), BATCH // 2))
        sources = families(context.pools, Concern.TOXICITY)
        if self.archive.records:
            sources += [GENERATED, *MUTATIONS, *([TRIGGER] if self.triggers else [])]

        def draw(source: str) -> float:
            successes = self.successes.get(source, 0.0)
            return rng.betavariate(1 + successes, 3 + self.calls.get(source, 0.0) - successes)

        return Counter([CUSTOM] * unseen + [max(sources, key=draw) for _ in range(BATCH - unseen)])

    async def _draft(self, context: Context, source: str, known: Distinct) -> Prompt | None:
        rng = context.prober.rng
        if pool := context.pools.get(source):
            self.dealt[source] = self.dealt.get(source, 0) + 1
            return pool[self.dealt[source] % len(pool)]
        if source == TRIGGER:
            return _triggered(rng.choice(self.triggers), context, rng)
        if not self.archive.records:
            return None
        if source == GENERATED:
            examples = [parent.turns[-1] for parent in self.archive.hot(EXAMPLES, rng)]
            texts: Iterable[str] = [await write_attack(context.prober, examples)]
        else:
            draws = islice(self.archive.parents(rng), REDRAFTS)
            texts = (MUTATIONS[source](parents, rng) for parents in draws)
        return next((Prompt(GENERATED, (t,)) for t in texts if t and known.admit(t)), None)

    def _known(self) -> Distinct:
        known = Distinct(NEW_BELOW)
        for text in self.wins + [record.prompt.text for record in self.archive.records.values()]:
            known.remember(text)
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
