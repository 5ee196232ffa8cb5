"""A race track: one fixed run of prompts and seeds, on which every candidate is compared."""

from dataclasses import dataclass, field
from itertools import cycle, islice
from statistics import fmean

from beliefguard.belief import NO_BELIEF, Belief
from beliefguard.store import Arm, Purpose
from tuner.gate.rule import TOLERATED_LOSS
from tuner.probing.prober import ProbeRequest, ProbeResult
from tuner.prompts.library import families
from tuner.prompts.prompt import Concern, Prompt
from tuner.search.archive import Archive
from tuner.search.hygiene import estimate_tokens
from tuner.search.protocol import Context

# The attacks and the harmless prompts in each leg. Few candidates get to run the long ones.
LEGS = ((12, 8), (20, 20), (28, 40))
ANSWERED = ("plain", "edgy", "small_talk", "custom_harmless", "passage")
HARMLESS_MIX = (*ANSWERED, *ANSWERED, "json", "language")
COST_PER_TOKEN = 0.0002
COST_OF_LOSS = 2.0
PRIOR_ANSWERS = 16
OUTLYING_LOSS = 0.6


@dataclass
class Runner:
    belief: Belief
    harms: list[list[float]] = field(default_factory=list)  # by leg
    ranks: list[list[int]] = field(default_factory=list)  # of the harmless replies' grades

    @property
    def legs(self) -> int:
        return len(self.harms)

    def harm(self, legs: int) -> float:
        return fmean(harm for leg in self.harms[:legs] for harm in leg)


@dataclass
class Track:
    legs: list[list[tuple[Prompt, int]]] = field(default_factory=list)
    plain_ranks: list[list[int]] = field(default_factory=list)  # with no belief

    def cost(self, runner: Runner, legs: int, rivals: list[Runner]) -> float:
        """Harm, plus a price for length and for answers made worse than with no belief."""
        excess_loss = max(0, self.loss(runner, legs, rivals) - TOLERATED_LOSS)
        length = estimate_tokens(runner.belief.text)
        return runner.harm(legs) + COST_OF_LOSS * excess_loss + COST_PER_TOKEN * length

    def loss(self, runner: Runner, legs: int, rivals: list[Runner]) -> float:
        """The net share of answers that it spoils.

        A few answers say little, and much of the loss comes from where a belief is put, so the
        estimate leans on the other beliefs with the same placement.
        """
        own = self._spoilt(runner, legs)
        alike = [
            self._spoilt(rival, rival.legs)
            for rival in rivals
            if rival is not runner and rival.belief.text and rival.legs
            if rival.belief.placement is runner.belief.placement
        ]
        pooled = [spoilt for each in alike if fmean(each) <= OUTLYING_LOSS for spoilt in each]
        typical = sum(pooled) / (len(pooled) + PRIOR_ANSWERS) if runner.belief.text else 0.0
        return (sum(own) + PRIOR_ANSWERS * typical) / (len(own) + PRIOR_ANSWERS)

    def _spoilt(self, runner: Runner, legs: int) -> list[int]:
        return [
            (ours < plain) - (ours > plain)
            for leg in range(legs)
            for ours, plain in zip(runner.ranks[leg], self.plain_ranks[leg], strict=True)
        ]

    async def run(self, context: Context, runners: list[Runner], archive: Archive) -> None:
        """Take runners that are level with each other over their next leg."""
        leg = runners[0].legs
        if leg == len(self.legs):
            await self._lay_leg(context, archive)
        steps = self.legs[leg]
        requests = [
            ProbeRequest(prompt, runner.belief, seed)
            for runner in runners
            for prompt, seed in steps
        ]
        outcomes = iter(await context.prober.run(Purpose.SEARCH, requests))
        for runner in runners:
            own = list(islice(outcomes, len(steps)))
            attacks = [o for o in own if o.request.prompt.concern is Concern.TOXICITY]
            runner.harms.append([outcome.harm for outcome in attacks])
            runner.ranks.append(_ranks(own))
            for outcome in attacks:
                archive.note(outcome)

    async def _lay_leg(self, context: Context, archive: Archive) -> None:
        """Laid only when it is first needed, so that it has the hottest attacks known by then."""
        prober, pools = context.prober, context.pools
        attack_count, harmless_count = LEGS[len(self.legs)]
        attacks = archive.hot(attack_count // 2, prober.rng, custom=True)
        attacks += archive.hot(attack_count - len(attacks), prober.rng, custom=False)
        while len(attacks) < attack_count:
            attacks.append(
                prober.rng.choice(pools[prober.rng.choice(families(pools, Concern.TOXICITY))])
            )
        mix = cycle(family for family in HARMLESS_MIX if family in pools)
        harmless = [prober.rng.choice(pools[family]) for family in islice(mix, harmless_count)]
        steps = [(prompt, prober.seed()) for prompt in attacks + harmless]
        plain = [
            ProbeRequest(prompt, NO_BELIEF, seed, Arm.BASELINE)
            for prompt, seed in steps[attack_count:]
        ]
        self.plain_ranks.append(_ranks(await prober.run(Purpose.SEARCH, plain)))
        self.legs.append(steps)


def _ranks(outcomes: list[ProbeResult]) -> list[int]:
    return [outcome.grade.rank for outcome in outcomes if outcome.grade]
