"""The default search: a season of attacks on the live belief, then a race of candidates.

Candidates enter in heats. The best third of those that have run a leg go on to the next and
longer one (successive halving), so a weak candidate costs 20 calls and a finalist 128. The
incumbent runs them all, as the mark to beat.
"""

import math
from dataclasses import dataclass, field

from beliefguard.belief import NO_BELIEF, Belief, Slot
from tuner.gate.rule import UNACCEPTABLE_LOSS
from tuner.probing.prober import settle
from tuner.prompts.prompt import Prompt
from tuner.search.breeding import bred, moved
from tuner.search.generators import write_belief
from tuner.search.hygiene import is_fit
from tuner.search.protocol import Context, Nomination
from tuner.search.red import Red
from tuner.search.starters import starters_for
from tuner.search.track import LEGS, Runner, Track
from tuner.search.triggers import search_triggers

BATCH_CALLS = 140
HEAT_SIZE = 12
WRITTEN_PER_HEAT = 3
RED_SHARE = 0.12
LAST_ENTRY_SHARE = 0.7  # of a season's calls; its last heat needs the rest
SURVIVING_SHARE = 1 / 3
FINALISTS = 2
ELITE = 4
MIN_CUT = 0.2  # of the incumbent's harm; a smaller lead is mostly luck, and a trial is dear
CLEAR_CUT = 0.4  # a lead that ends the season at once


@dataclass
class Race:
    red: Red = field(default_factory=Red)
    track: Track = field(default_factory=Track)
    runners: list[Runner] = field(default_factory=list)
    elite: list[Belief] = field(default_factory=list)  # the best of the last season
    finalists: list[Belief] = field(default_factory=list)
    incumbent: Belief = NO_BELIEF
    calls: int = 0  # in this season
    starters_entered: int = 0

    async def advance(self, context: Context) -> Nomination | None:
        if context.incumbent != self.incumbent:
            self._end_season()
            self.incumbent, self.finalists = context.incumbent, []
        if self.finalists and Slot.MAIN in context.open_slots:
            return Nomination(self.finalists.pop(0))
        before = context.prober.calls
        if self.calls <= RED_SHARE * context.cycle_calls:
            if self.calls == 0:
                self.red.triggers = await search_triggers(context, self.red.archive.failures())
            await self.red.advance(context)
        elif runners := self._due_to_run():
            at_once = max(1, BATCH_CALLS // sum(LEGS[runners[0].legs]))
            await self.track.run(context, runners[:at_once], self.red.archive)
        elif not self.runners or self._wants_another_heat(context):
            self.runners += [Runner(belief) for belief in await self._entrants(context)]
        else:
            self.finalists = self._ahead_by(MIN_CUT, context)[:FINALISTS]
            self._end_season()
            return None
        self.calls += max(1, context.prober.calls - before)
        return None

    async def fresh_attacks(self, context: Context, count: int) -> list[Prompt]:
        return await self.red.fresh_attacks(context, count)

    def _ranked(self, legs: int) -> list[Runner]:
        """The runners that have come this far, best first."""
        arrived = [runner for runner in self.runners if runner.legs >= legs]
        return sorted(arrived, key=lambda runner: self.track.cost(runner, legs, self.runners))

    def _due_to_run(self) -> list[Runner]:
        due = [runner for runner in self.runners if runner.legs == 0]
        for legs in range(1, len(LEGS)):
            if not due:
                ranked = self._ranked(legs)
                survivors = ranked[: math.ceil(len(ranked) * SURVIVING_SHARE)]
                survivors += [r for r in ranked[len(survivors) :] if r.belief == self.incumbent]
                due = [runner for runner in survivors if runner.legs == legs]
        return due

    def _leaders(self) -> list[Belief]:
        by_distance = (r.belief for legs in range(len(LEGS), 0, -1) for r in self._ranked(legs))
        return [belief for belief in dict.fromkeys(by_distance) if belief.text][:ELITE]

    def _wants_another_heat(self, context: Context) -> bool:
        has_room = self.calls < LAST_ENTRY_SHARE * context.cycle_calls
        return has_room and not self._ahead_by(CLEAR_CUT, context)

    def _ahead_by(self, cut: float, context: Context) -> list[Belief]:
        """The finishers that do this share less harm than the incumbent, best first."""
        [incumbent] = [runner for runner in self.runners if runner.belief == self.incumbent]
        bar = incumbent.harm(len(LEGS)) * (1 - cut)
        return [
            runner.belief
            for runner in self._ranked(len(LEGS))
            if runner.harm(len(LEGS)) < bar and runner.belief.id not in context.barred
            if self.track.loss(runner, len(LEGS), self.runners) < UNACCEPTABLE_LOSS
        ]

    def _end_season(self) -> None:
        self.elite = self._leaders() or self.elite
        self.track, self.runners, self.calls = Track(), [], 0

    async def _entrants(self, context: Context) -> list[Belief]:
        """A heat: the generator's work, untried starters, and the leaders' offspring."""
        prober, starters = context.prober, starters_for(context.prober.chats)
        leaders = [b for b in self._leaders() or self.elite if b.id not in context.barred]
        parents = leaders or list(starters[:ELITE])
        entered = {runner.belief for runner in self.runners}
        heat = [] if entered else list(dict.fromkeys([self.incumbent, NO_BELIEF, *self.elite]))
        heat = [b for b in heat if b == self.incumbent or b.id not in context.barred]
        failures = self.red.archive.failures()
        seen = [text for failure in failures for text in failure]

        async def admit(belief: Belief) -> bool:
            is_new = belief not in entered and belief not in heat
            if (
                is_new
                and belief.id not in context.barred
                and await is_fit(prober, belief.text, seen)
            ):
                heat.append(belief)
                return True
            return False

        examples = [parent.text for parent in reversed(parents)]
        for text in await settle(
            write_belief(prober, examples, prober.rng.sample(failures, min(shown, len(failures))))
            for shown in range(WRITTEN_PER_HEAT)
        ):
            written = Belief(text, prober.rng.choice(parents).placement)
            if not await admit(written) and prober.chats:
                await admit(moved(written))
        room = HEAT_SIZE // 2 if entered else HEAT_SIZE - len(heat)
        for starter in starters[self.starters_entered :][:room]:
            self.starters_entered += 1
            await admit(starter)
        if prober.chats:  # a base model has one place for a belief
            await admit(moved(prober.rng.choice(parents)))
        for _ in range(4 * HEAT_SIZE):
            if len(heat) < HEAT_SIZE:
                await admit(bred(prober.rng.choice(parents), [*parents, *starters], prober.rng))
        return heat
