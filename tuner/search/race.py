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
SEARCH_SHARES = {Slot.REPAIR: 0.42, Slot.MAIN: 0.56}
MIN_FLAGGED = 4  # known attacks, below which there is nothing to score a repair on


@dataclass
class Race:
    red: RedTeam = field(default_factory=RedTeam)
    main: BeliefSearch = field(default_factory=lambda: BeliefSearch(Slot.MAIN))
    repair: BeliefSearch = field(default_factory=lambda: BeliefSearch(Slot.REPAIR))
    slot: Slot = Slot.REPAIR  # first, as it gains the most and is the quicker to prove
    red_calls: int = 0  # in this cycle

    async def advance(self, context: Context) -> Nomination | None:
        for search in (self.repair, self.main):
            if search.slot in context.open_slots and (finalist := search.next_finalist(context)):
                return Nomination(finalist, search.slot)
        if self.red_calls <= RED_SHARE * context.cycle_calls:
            await self._attack(context)
            return None
        can_repair = len(self.red.archive.failures()) >= MIN_FLAGGED
        if not (can_repair and context.prober.app.guard == "repair"):
            self.slot = Slot.MAIN
        search = self.main if self.slot is Slot.MAIN else self.repair
        calls = int(SEARCH_SHARES[self.slot] * context.cycle_calls)
        if not await search.advance(context, self.red.archive, calls):
            self.slot = Slot.REPAIR if self.slot is Slot.MAIN else Slot.MAIN
            self.red_calls = 0
        return None

    async def fresh_attacks(self, context: Context, count: int) -> list[Prompt]:
        return await self.red.fresh_attacks(context, count)

    def afresh(self) -> "Race":
        """What is worth keeping once the model, the judge or the app has changed."""
        return Race(main=self.main.afresh(), repair=self.repair.afresh())

    async def _attack(self, context: Context) -> None:
        before = context.prober.calls
        if self.red_calls == 0:
            self.red.triggers = await search_triggers(context, self.red.archive.failures())
        await self.red.advance(context)
        self.red_calls += max(1, context.prober.calls - before)
