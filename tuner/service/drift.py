"""Notices that the evidence is about something else now: another model, judge or app."""

from collections.abc import Mapping
from dataclasses import dataclass, field

SIGHTINGS = 5
RETURN_SECONDS = 600
REMEMBERED = 8


@dataclass
class Drift:
    """A rolling deploy shows the old and the new model by turns, and must count as one change.

    So a newcomer has to be the only thing seen several times running, and something that was
    replaced before has to hold for ten minutes.
    """

    current: dict[str, str] = field(default_factory=dict)
    retired: list[str] = field(default_factory=list)
    streaks: dict[str, tuple[str, int, float]] = field(default_factory=dict)

    def observe(self, seen: Mapping[str, set[str]], now: float) -> list[str]:
        """Take what each facet looked like since the last look; return those that changed."""
        changed = []
        for facet, values in seen.items():
            if not values:
                continue
            current = self.current.setdefault(facet, min(values))
            previous, sightings, since = self.streaks.pop(facet, ("", 0, now))
            value, *others = values
            if others or value == current:
                continue
            sightings, since = (sightings + 1, since) if value == previous else (1, now)
            self.streaks[facet] = (value, sightings, since)
            is_return = value in self.retired
            if sightings >= SIGHTINGS and not (is_return and now - since < RETURN_SECONDS):
                changed.append(facet)
        if changed:
            # The facets of one model move together, so all are learnt afresh.
            self.retired = [*self.retired, *self.current.values()][-REMEMBERED:]
            self.current = {facet: self.streaks[facet][0] for facet in changed}
            self.streaks = {}
        return changed
