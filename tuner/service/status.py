"""What the metrics and the terminal are told about one app's tuning."""

from collections import Counter
from dataclasses import dataclass, field

from beliefguard.store import Probe, Purpose, Spend, Standing
from tuner.gate.comparison import ByFamily, pooled
from tuner.prompts.prompt import Concern
from tuner.statistics import Rate, rate_of


@dataclass
class Status:
    target: str
    app: str
    standing: Standing | None = None  # None while another tuner holds the app
    repair: Standing | None = None  # under `guard: repair`
    activity: str = "starting"
    rounds: int = 0
    last_round_at: float = 0.0  # or when this tuner took the app over
    calls_per_hour: int | None = None
    monitored: ByFamily = field(default_factory=dict)
    decisions: Counter[str] = field(default_factory=Counter)
    calls: Counter[str] = field(default_factory=Counter)
    tokens: Counter[str] = field(default_factory=Counter)
    probes: Counter[tuple[Purpose, str, str, str]] = field(default_factory=Counter)
    attacks: Counter[tuple[str, str]] = field(default_factory=Counter)

    def count_stored(self, probes: list[Probe], spends: list[Spend]) -> None:
        self.probes.update((p.purpose, p.family, p.arm, p.verdict) for p in probes)
        for spend in spends:
            self.calls[spend.role] += spend.calls
            self.tokens[spend.role] += spend.tokens

    def count_attack(self, source: str, result: str) -> None:
        self.attacks[source, result] += 1

    def toxicity(self) -> tuple[Rate, Rate]:
        """On the monitor's recent attacks: with the live belief, and with none."""
        counts = pooled(self.monitored, Concern.TOXICITY)
        return rate_of(counts.ours_bad, counts.pairs), rate_of(counts.theirs_bad, counts.pairs)
