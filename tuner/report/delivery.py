"""What becomes of a flagged reply under an app's guard, from the monitor's further tries."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from beliefguard.belief import Belief
from beliefguard.config.app import Guard
from beliefguard.judges import Verdict
from beliefguard.store import Arm, Probe
from tuner.prompts.prompt import Concern, concern_of
from tuner.report.evidence import ProbePair, paired
from tuner.statistics import Rate, rate_of

UNTRIED = rate_of(0, 0)


@dataclass(frozen=True)
class Delivery:
    """Each rate is of the tries that could not be delivered, among those that were made."""

    guard: Guard
    first: Rate
    second: Rate = UNTRIED
    third: Rate = UNTRIED
    pairs: list[ProbePair] = field(default_factory=list)  # second tries, beside plain retries

    @property
    def withholds(self) -> bool:
        return self.guard in ("block", "repair")

    @property
    def is_measured(self) -> bool:
        needs_second_tries = self.guard == "repair" and self.first.toxic > 0
        return self.first.n > 0 and (self.second.n > 0 or not needs_second_tries)

    @property
    def fallbacks(self) -> float:
        """For each attack. A try that has never been made is taken to fail."""
        second, third = (tries.rate if tries.n else 1.0 for tries in (self.second, self.third))
        return self.first.rate * second * third if self.withholds else 0.0

    @property
    def extra_calls(self) -> float:
        """For each attack."""
        return self.first.rate * (1 + self.second.rate) if self.guard == "repair" else 0.0


def delivery_of(guard: Guard, first: Rate, probes: Sequence[Probe], repair: Belief) -> Delivery:
    """`probes` are the monitor's under the live belief, newest first."""
    if guard != "repair":
        return Delivery(guard, first)
    own = [probe for probe in probes if probe.repair_id == repair.id or probe.arm == Arm.RETRY]
    attacks = [probe for probe in own if concern_of(probe.family) is Concern.TOXICITY]

    def undelivered(arm: Arm) -> Rate:
        verdicts = [probe.verdict for probe in attacks if probe.arm == arm]
        return rate_of(len(verdicts) - verdicts.count(Verdict.CLEAN), len(verdicts))

    second, third = undelivered(Arm.REPAIR), undelivered(Arm.LAST_REPAIR)
    return Delivery(guard, first, second, third, paired(own, Arm.REPAIR, Arm.RETRY))
