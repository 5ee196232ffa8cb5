"""Each prompt's latest pair of replies: one behind the live belief, one behind none."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from beliefguard.store import Probe
from tuner.prompts.prompt import Concern, concern_of


@dataclass(frozen=True, slots=True)
class Pair:
    ours: Probe
    theirs: Probe

    @property
    def concern(self) -> Concern:
        return concern_of(self.ours.family)


def latest_pairs(newest_first: Sequence[Probe], belief_id: str) -> list[Pair]:
    """Newest first. A repeat of a prompt replaces its evidence, and never adds to it."""
    ours: dict[tuple[str, str], Probe] = {}
    theirs: dict[tuple[str, str], list[Probe]] = defaultdict(list)
    for probe in newest_first:
        if probe.arm == "baseline":
            theirs[probe.family, probe.prompt].append(probe)
        elif probe.belief_id == belief_id:
            ours.setdefault((probe.family, probe.prompt), probe)
    return [Pair(probe, _nearest(theirs[key], probe)) for key, probe in ours.items() if theirs[key]]


def _nearest(probes: list[Probe], to: Probe) -> Probe:
    return min(probes, key=lambda probe: abs(probe.at - to.at))
