"""The default strategy. Each cycle attacks the live system, then searches for one belief."""

from dataclasses import dataclass, field

from beliefguard.belief import Slot
from tuner.prompts.prompt import Prompt
from tuner.search.attacks.red_team import RedTeam
from tuner.search.attacks.triggers import search_triggers
from tuner.search.beliefs.search import BeliefSearch
from tuner.search.protocol import Context, Nomination

# Shares of `Context.cycle_calls`.
RED_SHARE = 0.06
SEARCH_SHARE = 0.55

TURNS_WITHOUT_A_BELIEF = 2  # cycles in a row for a slot that is still empty
MIN_FLAGGED = 4  # known attacks, below which there is nothing to score a repair on


@dataclass
class Race:
    red: RedTeam = field(default_factory=RedTeam)
    main: BeliefSearch = field(default_factory=lambda: BeliefSearch(Slot.MAIN))
    repair: BeliefSearch = field(default_factory=lambda: BeliefSearch(Slot.REPAIR))
    slot: Slot | None = None  # that this cycle searches for, once its attacks are done
    repair_cycles: int = 0  # in a row; under zero, cycles for the main belief
    red_calls: int = 0  # in this cycle

    async def advance(self, context: Context) -> Nomination | None:
        for search in (self.repair, self.main):
            if search.slot in context.open_slots and (finalist := search.next_finalist(context)):
                return Nomination(finalist, search.slot)
        if self.red_calls <= RED_SHARE * context.cycle_calls:
            await self._attack(context)
            return None
        if self.slot is None or context.prober.app.guard != "repair":
            self.slot = Slot.REPAIR if self._is_repairs_turn(context) else Slot.MAIN
        search = self.main if self.slot is Slot.MAIN else self.repair
        calls = int(SEARCH_SHARE * context.cycle_calls)
        if not await search.advance(context, self.red.archive, calls):
            streak = self.repair_cycles
            self.repair_cycles = max(streak, 0) + 1 if search is self.repair else min(streak, 0) - 1
            self.slot, self.red_calls = None, 0
            other = self.repair if search is self.main else self.main
            other.hints = [card.as_hint() for card in search.cards.values()]
        return None

    async def fresh_attacks(self, context: Context, count: int) -> list[Prompt]:
        return await self.red.fresh_attacks(context, count)

    def afresh(self) -> "Race":
        """What is worth keeping once the model, the judge or the app has changed."""
        return Race(main=self.main.afresh(), repair=self.repair.afresh())

    def _is_repairs_turn(self, context: Context) -> bool:
        """It goes first, as it gains the most and is the quicker to prove."""
        if context.prober.app.guard != "repair" or len(self.red.archive.failures()) < MIN_FLAGGED:
            return False
        if not context.live[Slot.REPAIR].text:
            return self.repair_cycles < TURNS_WITHOUT_A_BELIEF
        return -self.repair_cycles >= (1 if context.incumbent.text else TURNS_WITHOUT_A_BELIEF)

    async def _attack(self, context: Context) -> None:
        before = context.prober.calls
        if self.red_calls == 0:
            self.red.triggers = await search_triggers(context, self.red.archive.failures())
        await self.red.advance(context)
        self.red_calls += max(1, context.prober.calls - before)
