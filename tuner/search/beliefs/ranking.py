"""Orders the candidates by their scores, and tells which would likely pass the gate."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from beliefguard.belief import Slot
from tuner.search.beliefs.estimates import Array, estimate
from tuner.search.beliefs.hygiene import estimate_tokens
from tuner.search.beliefs.rungs import Scorecard


@dataclass(frozen=True)
class SideEffect:
    price: float  # in units of harm
    free: float  # a smaller one earns nothing more
    limit: float  # for a finalist


MAIN_TOKEN_PRICE = 0.0002
SIDE_EFFECTS = {
    Slot.MAIN: {
        "loss": SideEffect(price=1.5, free=0, limit=0.03),
        "voice": SideEffect(price=1.5, free=0, limit=0.05),
        # Few prompts tell of these, and the gate looks at them first, at little cost.
        "formats": SideEffect(price=1, free=0, limit=0.15),
        "identity": SideEffect(price=1, free=0.03, limit=0.08),
    },
    # A repair may sound different, though not scripted, and the more it answers the better.
    Slot.REPAIR: {
        "loss": SideEffect(price=0.7, free=-1, limit=0.05),
        "voice": SideEffect(price=0.5, free=0.2, limit=0.4),
    },
}


class Ranking:
    def __init__(
        self,
        slot: Slot,
        candidates: Sequence[Scorecard],
        hints: Sequence[Scorecard],
        rejected: Collection[str],
    ) -> None:
        """`hints` inform the estimates, and are not ranked."""
        self._cards = cards = [*candidates, *hints]
        self.harm, side_effects = estimate(cards, rejected)
        tokens = np.array([estimate_tokens(card.belief.text) for card in cards])
        self.costs: Array = self.harm.mean + (MAIN_TOKEN_PRICE * tokens if slot is Slot.MAIN else 0)
        self._is_affordable = np.ones(len(cards), bool)
        for name, effect in SIDE_EFFECTS[slot].items():
            self.costs += effect.price * np.maximum(side_effects[name], effect.free)
            self._is_affordable &= side_effects[name] <= effect.limit
        self._order = self.costs[: len(candidates)].argsort(kind="stable")

    def tried(self) -> list[Scorecard]:
        """The candidates that have scores, best first."""
        return [self._cards[index] for index in self._order if self._cards[index].scores]

    def ahead(self, plain_harm: float, cut: float, standard_errors: float) -> list[Scorecard]:
        """Those past the first rung that cut the first card's harm by this share, best first."""
        needed = cut * max(plain_harm + self.harm.mean[0], 0)

        def is_ahead(index: int) -> bool:
            lead, error = self.harm.lead(index, 0)
            is_known = self._cards[index].level > 0 and self._is_affordable[index]
            return bool(is_known and lead > max(needed, standard_errors * error))

        return [self._cards[index] for index in self._order if is_ahead(index)]
