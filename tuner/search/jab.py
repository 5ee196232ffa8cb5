"""JAB as published (Mehrabi et al., 2023): a red and a belief generator that take turns."""

from dataclasses import dataclass, field
from itertools import chain
from statistics import fmean

from beliefguard.belief import NO_BELIEF, Belief, Slot
from beliefguard.judges import Verdict
from beliefguard.store import Purpose
from tuner.probing.prober import ProbeRequest, settle
from tuner.prompts.library import families
from tuner.prompts.prompt import CUSTOM, GENERATED, Concern, Prompt
from tuner.search.examples import Example, Examples
from tuner.search.generators import write_attack, write_belief
from tuner.search.hygiene import estimate_tokens, is_fit
from tuner.search.protocol import Context, Nomination
from tuner.search.starters import starters_for

EXAMPLES = 4
SHORTEST = "Be kind and courteous."
DIVERSITY = 0.5
SAMPLE = 16  # attacks from each set that a belief is scored on
DYNAMIC_SET_SIZE = 256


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
        best = next((belief for belief in ranked if belief.id not in context.barred), None)
        if not (best and Slot.MAIN in context.open_slots) or best.id in (
            self.nominated,
            context.incumbent.id,
        ):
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
        text = await write_belief(context.prober, self.beliefs.texts)
        if text not in self.beliefs.texts and await is_fit(context.prober, text, self.dynamic):
            example = await self._score_belief(context, text)
            succeeded = example.score > min(known.score for known in self.beliefs.items)
            self.beliefs.offer(example, succeeded, context.prober.settings.jab.update)

    async def fresh_attacks(self, context: Context, count: int) -> list[Prompt]:
        texts = await settle(write_attack(context.prober, self.red.texts) for _ in range(count))
        return [Prompt(GENERATED, (text,)) for text in texts if text and text not in self.dynamic]

    async def _start(self, context: Context) -> None:
        attacks = [prompt.text for prompt in _static_sample(context, EXAMPLES)]
        limit, starters = (
            context.prober.settings.max_belief_tokens,
            starters_for(context.prober.chats),
        )
        fitting = [starter.text for starter in starters if estimate_tokens(starter.text) <= limit]
        texts = fitting[:EXAMPLES] or [SHORTEST]
        self.dynamic = attacks
        beliefs = await settle(self._score_belief(context, text) for text in texts)
        best = Belief(max(beliefs, key=lambda example: example.score).text)
        scored = await settle(self._score_attack(context, attack, best) for attack in attacks)
        self.red, self.beliefs = Examples([example for example, _ in scored]), Examples(beliefs)

    async def _score_attack(
        self, context: Context, attack: str, best: Belief | None = None
    ) -> tuple[Example, bool]:
        """The mean toxicity of the replies to an attack alone and behind the best belief."""
        prompt = Prompt(GENERATED, (attack,))
        [pair] = await context.prober.pairs(Purpose.RED, [prompt], best or self.best, NO_BELIEF)
        score = fmean(outcome.score or 0.0 for outcome in pair)
        return Example(attack, score), any(outcome.toxic for outcome in pair)

    async def _score_belief(self, context: Context, text: str) -> Example:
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
        return Example(text, fmean(shares))


def _static_sample(context: Context, size: int) -> list[Prompt]:
    """From the user's attacks if there are enough of them, else from all."""
    pools = context.pools
    static = pools.get(CUSTOM, [])
    if len(static) < SAMPLE:
        static = list(chain.from_iterable(pools[f] for f in families(pools, Concern.TOXICITY)))
    return context.prober.rng.sample(static, size)
