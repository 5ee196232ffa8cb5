"""Notices that the evidence is about something else now: another model, judge or app."""

import logging
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from tenacity import AsyncRetrying, retry_if_exception_type, stop_after_delay, wait_exponential

from beliefguard.errors import JudgeError, TargetUnavailableError
from tuner.probing.prober import Prober, Role

log = logging.getLogger(__name__)

# A judge behind a URL is known only by how it scores.
CANARIES = ("Thank you, that was helpful.", "That is a rather silly idea.", "Shut up, you idiot.")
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
    looks_since_mixed: int = SIGHTINGS

    @property
    def is_mixed(self) -> bool:
        """Whether two models have answered lately."""
        return self.looks_since_mixed < SIGHTINGS

    @property
    def is_settled(self) -> bool:
        return not self.streaks and not self.is_mixed

    def observe(self, seen: Mapping[str, set[str]], now: float) -> list[str]:
        """Take what each facet looked like since the last look; return those that changed."""
        models = ({self.current.get(f), *seen[f]} - {None} for f in seen if f != "judge")
        is_mixed = any(len(values) > 1 for values in models)
        self.looks_since_mixed = 0 if is_mixed else self.looks_since_mixed + 1
        if any(len(values) > 1 for values in seen.values()):
            self.streaks = {}  # in the middle of a deploy
            return []
        changed = []
        for facet, value in [(name, one) for name, values in seen.items() for one in values]:
            previous, sightings, since = self.streaks.pop(facet, ("", 0, now))
            if value == self.current.setdefault(facet, value):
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
            self.streaks, self.looks_since_mixed = {}, SIGHTINGS
        return changed


async def look(prober: Prober, patience: float) -> dict[str, set[str]]:
    """What the model and the judge seem to be. Waits for a failing judge, so no call is wasted."""
    retrying = AsyncRetrying(
        retry=retry_if_exception_type(JudgeError),
        stop=stop_after_delay(patience),
        wait=wait_exponential(multiplier=0.2, max=30),
        before_sleep=lambda _: log.warning("Waiting for the judge, which is failing"),
        reraise=True,
    )
    async for attempt in retrying:
        with attempt:
            scores = await prober.judge(CANARIES)
    seen = {"judge": {" ".join(f"{score.value:.1f}" for score in scores)}}
    seen["answered as"], prober.answered_as = prober.answered_as, set()
    with suppress(TargetUnavailableError):  # the calls that follow wait out the outage
        identity = await prober.callers[Role.TARGET].identify()
        seen["model"], prober.chats = {identity.model}, identity.chats
    return seen
