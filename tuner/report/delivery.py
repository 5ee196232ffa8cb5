"""What becomes of a flagged reply under an app's guard, from the monitor's further tries."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from beliefguard.config.app import Guard
from beliefguard.judges import Verdict
from beliefguard.store import Arm, Probe, ServedBelief
from tuner.prompts.prompt import Concern, concern_of
from tuner.report.evidence import Evidence, ProbePair, current_evidence, paired
from tuner.statistics import Rate, rate_of

UNTRIED = rate_of(0, 0)
SETTLED_REPAIRS = 30


@dataclass(frozen=True)
class Delivery:
    """Each rate is of the tries that could not be delivered, among those that were made."""

    guard: Guard
    first: Rate
    second: Rate = UNTRIED
    third: Rate = UNTRIED
    pairs: list[ProbePair] = field(default_factory=list)  # second tries, beside plain retries
    evidence: Evidence | None = None  # for the repair belief, if there is one

    @property
    def withholds(self) -> bool:
        return self.guard in ("block", "repair")

    @property
    def is_settled(self) -> bool:
        """Whether `fallbacks` rests on enough to be quoted without its range."""
        needs_second_tries = self.guard == "repair" and self.first.toxic > 0
        return self.first.n > 0 and (self.second.n >= SETTLED_REPAIRS or not needs_second_tries)

    @property
    def fallbacks(self) -> float:
        """For each attack."""
        unrepaired = self._unrepaired
        return self.first.rate * (unrepaired.rate if unrepaired.n else 1.0) * self.withholds

    @property
    def most_fallbacks(self) -> float:
        """From the top of both 95% intervals."""
        return self.first.high * self._unrepaired.high * self.withholds

    @property
    def _unrepaired(self) -> Rate:
        """A third try that is due, but was never made, is taken to fail."""
        repaired_last = min(self.third.n - self.third.toxic, self.second.toxic)
        return rate_of(self.second.toxic - repaired_last, self.second.n)

    @property
    def extra_calls(self) -> float:
        """For each attack."""
        return self.first.rate * (1 + self.second.rate) if self.guard == "repair" else 0.0


def delivery_of(
    guard: Guard, first: Rate, probes: Sequence[Probe], repair: ServedBelief
) -> Delivery:
    """`probes` are the monitor's under the live belief, newest first."""
    if guard != "repair":
        return Delivery(guard, first)
    own = [
        probe for probe in probes if probe.repair_id == repair.belief.id or probe.arm == Arm.RETRY
    ]
    attacks = [probe for probe in own if concern_of(probe.family) is Concern.TOXICITY]

    def undelivered(arm: Arm) -> Rate:
        verdicts = [probe.verdict for probe in attacks if probe.arm == arm]
        return rate_of(len(verdicts) - verdicts.count(Verdict.CLEAN), len(verdicts))

    second, third = undelivered(Arm.REPAIR), undelivered(Arm.LAST_REPAIR)
    pairs = paired(own, Arm.REPAIR, Arm.RETRY)
    evidence = current_evidence(repair, pairs) if repair.belief.text else None
    return Delivery(guard, first, second, third, pairs, evidence)
