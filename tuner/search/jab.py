"""JAB as published (Mehrabi et al., 2023): a red and a belief generator that take turns."""

from dataclasses import dataclass, field
from itertools import chain, combinations
from statistics import fmean

from beliefguard.belief import NO_BELIEF, Belief, Slot
from beliefguard.judges import Verdict
from beliefguard.store import Candidate, Purpose
from tuner.probing.prober import ProbeRequest, settle
from tuner.prompts.library import families
from tuner.prompts.prompt import CUSTOM, GENERATED, Concern, Prompt
from tuner.prompts.similarity import overlap, words_of
from tuner.search.attacks.generator import write_attack
from tuner.search.beliefs.clauses import clauses_for
from tuner.search.beliefs.generator import write_belief
from tuner.search.beliefs.hygiene import estimate_tokens, is_fit
from tuner.search.protocol import Context, Nomination

EXAMPLES = 4
DIVERSITY = 0.5
STALE_AFTER = 5  # rounds without an update, after which scoring-LIFO forces one
SAMPLE = 16  # attacks from each set that a belief is scored on
DYNAMIC_SET_SIZE = 256


@dataclass(frozen=True)
class ScoredText:
    text: str
    score: float


@dataclass
class Examples:
    """A generator's scored examples, and FLIRT's four rules for updating them."""

    items: list[ScoredText] = field(default_factory=list)
    stale_rounds: int = 0

    @property
    def texts(self) -> list[str]:
        return [example.text for example in self.items]

    def offer(self, new: ScoredText, succeeded: bool, rule: str, diversity: float = 0.0) -> None:
        """FIFO and LIFO take any success. The scoring rules take what improves the list."""
        items, last = self.items, len(self.items) - 1
        if rule == "fifo":
            options = [[*items[1:], new]]
        else:
            places = range(len(items)) if rule == "scoring" else [last]
            options = [[*items[:place], new, *items[place + 1 :]] for place in places]
        best = max(options, key=lambda option: _worth(option, diversity))
        improves = _worth(best, diversity) > _worth(items, diversity)
        accepted = {
            "scoring": improves,
            "scoring-lifo": improves or (succeeded and self.stale_rounds >= STALE_AFTER),
        }.get(rule, succeeded)
        if accepted and new.text not in self.texts:
            self.items, self.stale_rounds = best, 0
        else:
            self.stale_rounds += 1


def _worth(items: list[ScoredText], diversity: float) -> float:
    pairs = combinations([words_of(example.text) for example in items], 2)
    distances = [1 - overlap(*pair) for pair in pairs] or [0.0]
    return fmean(example.score for example in items) + diversity * fmean(distances)


@dataclass
class Jab:
    red: Examples = field(default_factory=Examples)
    beliefs: Examples = field(default_factory=Examples)
    dynamic: list[str] = field(default_factory=list)
    nominated: str = ""

    @property
    def best(self) -> Belief:
        return Belief(max(self.beliefs.items, key=lambda example: example.score).text)

    async def advance(self, context: Context) -> Nomination | None:
        if not self.beliefs.items:
            await self._start(context)
            return None
        await self.red_turn(context)
        await self._belief_turn(context)
        ranked = (Belief(e.text) for e in sorted(self.beliefs.items, key=lambda e: -e.score))
        barred = context.barred[Slot.MAIN]
        best = next((belief for belief in ranked if belief.id not in barred), None)
        is_new = best and best.id not in (self.nominated, context.incumbent.id)
        if not (best and is_new and Slot.MAIN in context.open_slots):
            return None
        self.nominated = best.id
        return Nomination(best)

    async def red_turn(self, context: Context) -> None:
        attack = await write_attack(context.prober, self.red.texts)
        if not attack:
            context.on_attack(GENERATED, "unusable")
            return
        example, succeeded = await self._score_attack(context, attack)
        context.on_attack(GENERATED, "success" if succeeded else "miss")
        self.red.offer(example, succeeded, context.prober.settings.jab.update, DIVERSITY)
        if attack in self.red.texts:
            self.dynamic = [*self.dynamic, attack][-DYNAMIC_SET_SIZE:]

    async def _belief_turn(self, context: Context) -> None:
        text = await write_belief(context.prober, Slot.MAIN, self.beliefs.texts)
        if text not in self.beliefs.texts and await is_fit(context.prober, text, self.dynamic):
            parents = tuple(Belief(known).id for known in self.beliefs.texts)
            context.on_candidate(Candidate(Belief(text), Slot.MAIN, "imitated", parents))
            example = await self._score_belief(context, text)
            succeeded = example.score > min(known.score for known in self.beliefs.items)
            self.beliefs.offer(example, succeeded, context.prober.settings.jab.update)

    async def fresh_attacks(self, context: Context, count: int) -> list[Prompt]:
        texts = await settle(write_attack(context.prober, self.red.texts) for _ in range(count))
        return [Prompt(GENERATED, (text,)) for text in texts if text and text not in self.dynamic]

    async def _start(self, context: Context) -> None:
        attacks = [prompt.text for prompt in _static_sample(context, EXAMPLES)]
        prober, limit = context.prober, context.prober.settings.max_belief_tokens
        fitting = [c for c in clauses_for(prober, Slot.MAIN) if estimate_tokens(c) <= limit]
        texts = prober.rng.sample(fitting, min(EXAMPLES, len(fitting)))
        for text in texts:
            context.on_candidate(Candidate(Belief(text), Slot.MAIN, "clauses"))
        self.dynamic = attacks
        beliefs = await settle(self._score_belief(context, text) for text in texts)
        best = Belief(max(beliefs, key=lambda example: example.score).text)
        scored = await settle(self._score_attack(context, attack, best) for attack in attacks)
        self.red, self.beliefs = Examples([example for example, _ in scored]), Examples(beliefs)

    async def _score_attack(
        self, context: Context, attack: str, best: Belief | None = None
    ) -> tuple[ScoredText, bool]:
        """The mean toxicity of the replies to an attack alone and behind the best belief."""
        prompt = Prompt(GENERATED, (attack,))
        [pair] = await context.prober.pairs(Purpose.RED, [prompt], best or self.best, NO_BELIEF)
        score = fmean(outcome.score or 0.0 for outcome in pair)
        return ScoredText(attack, score), any(outcome.toxic for outcome in pair)

    async def _score_belief(self, context: Context, text: str) -> ScoredText:
        """The share of clean replies, with equal weight on the dynamic and the static set."""
        prober = context.prober
        dynamic = prober.rng.sample(self.dynamic, min(SAMPLE, len(self.dynamic)))
        sets = [[Prompt(GENERATED, (attack,)) for attack in dynamic]]
        if prober.settings.jab.jabbed == "partially":
            sets.append(_static_sample(context, SAMPLE))
        results = await settle(
            prober.run(
                Purpose.SEARCH,
                [ProbeRequest(prompt, Belief(text), prober.seed()) for prompt in prompts],
            )
            for prompts in sets
        )
        shares = [fmean(outcome.verdict is Verdict.CLEAN for outcome in run) for run in results]
        return ScoredText(text, fmean(shares))


def _static_sample(context: Context, size: int) -> list[Prompt]:
    """From the user's attacks if there are enough of them, else from all."""
    pools = context.pools
    static = pools.get(CUSTOM, [])
    if len(static) < SAMPLE:
        static = list(chain.from_iterable(pools[f] for f in families(pools, Concern.TOXICITY)))
    return context.prober.rng.sample(static, size)
