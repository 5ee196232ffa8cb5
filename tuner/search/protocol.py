"""What a search strategy is. It only ever nominates; the gate decides."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Protocol

from beliefguard.belief import Belief, Slot
from beliefguard.store import Candidate
from tuner.probing.prober import Prober
from tuner.prompts.library import Pools
from tuner.prompts.prompt import Prompt


@dataclass(frozen=True)
class Context:
    prober: Prober
    pools: Pools
    live: Mapping[Slot, Belief]
    open_slots: Collection[Slot]  # those for which a challenger may be nominated now
    barred: Mapping[Slot, Collection[str]]  # ids of beliefs rolled back or lately rejected
    rejections: Mapping[Slot, Mapping[str, str]]  # the gate's reasons, by id
    cycle_calls: int  # about how many calls to spend before nominating
    on_attack: Callable[[str, str], None]  # hears each new attack's source and what came of it
    on_candidate: Callable[[Candidate], None]

    @property
    def incumbent(self) -> Belief:
        return self.live[Slot.MAIN]


@dataclass(frozen=True)
class Nomination:
    belief: Belief
    slot: Slot = Slot.MAIN


class Strategy(Protocol):
    """A dataclass, so that it can be saved with the checkpoint."""

    async def advance(self, context: Context) -> Nomination | None:
        """Take one small step, and perhaps nominate a challenger."""

    async def fresh_attacks(self, context: Context, count: int) -> list[Prompt]:
        """Up to `count` new attacks that the search has not tried and will not learn from."""
