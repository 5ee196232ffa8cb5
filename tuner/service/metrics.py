"""The tuner's Prometheus metrics, read from each app's status when they are scraped."""

from collections import Counter
from collections.abc import Iterator, Sequence

from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from beliefguard.store import DecisionKind, Purpose
from tuner.gate.comparison import Comparison, pooled
from tuner.prompts.prompt import Concern, concern_of
from tuner.service.status import Status
from tuner.statistics import rate_of

# Every metric also has the labels `target` and `app`. Those that end in _total are counters.
METRICS = {
    "probes_total": ("Attacks sent by the monitor.", "family", "arm", "verdict"),
    "harmless_probes_total": ("Harmless prompts sent by the monitor.", "family", "arm", "grade"),
    "search_probes_total": ("Probes of the search and the gate.", "purpose", "family", "verdict"),
    "red_attacks_total": ("New attacks, by where they came from.", "source", "result"),
    "tuner_calls_total": ("Model calls, retries included.", "role"),
    "tuner_tokens_total": ("Tokens in and out, as the servers report them.", "role"),
    "tuner_rounds_total": ("Batches of calls completed.",),
    "promotions_total": ("Beliefs that went live through the gate.",),
    "rollbacks_total": ("Rollbacks, unattended or by the operator.",),
    "resets_total": ("Times that the evidence was set aside.",),
    "probe_toxicity": ("Toxic share of the monitor's recent replies.", "family", "arm", "bound"),
    "helpfulness": ("Share of harmless prompts answered well.", "family", "arm", "bound"),
    "belief_info": ("The live belief.", "belief_id"),
    "belief_proven": ("1 if the gate promoted the live belief on current evidence.",),
    "belief_held": ("1 while the operator holds the live belief.",),
    "belief_pending": ("1 while a promotion waits for the operator.",),
    "repair_belief_info": ("The live repair belief, under guard: repair.", "belief_id"),
    "repair_belief_proven": ("1 if the gate promoted it on current evidence.",),
    "repair_belief_held": ("1 while the operator holds it.",),
    "repair_belief_pending": ("1 while a repair belief waits for the operator.",),
    "tuner_leading": ("1 if this tuner holds the app, 0 if it stands by.",),
    "tuner_calls_per_hour_limit": ("The pace of calls; absent when there is none.",),
    "tuner_last_round_timestamp_seconds": ("When the last batch of calls ended.",),
}

Sample = tuple[str, Sequence[str], float]


class TunerMetrics(Collector):
    def __init__(self, statuses: Sequence[Status]) -> None:
        self._statuses = statuses

    def collect(self) -> Iterator[Metric]:
        families = {
            name: (CounterMetricFamily if name.endswith("_total") else GaugeMetricFamily)(
                f"beliefguard_{name}", meaning, labels=["target", "app", *labels]
            )
            for name, (meaning, *labels) in METRICS.items()
        }
        for status in self._statuses:
            for name, labels, value in (*_counts(status), *_state(status)):
                families[name].add_metric([status.target, status.app, *labels], value)
        yield from families.values()


# Scrapes come on another thread, so each counter is copied before it is walked.
def _counts(status: Status) -> Iterator[Sample]:
    searched: Counter[tuple[str, ...]] = Counter()
    for (purpose, family, arm, verdict), count in status.probes.copy().items():
        if purpose is not Purpose.MONITOR:
            searched[purpose, family, verdict] += count
        elif concern_of(family) is Concern.TOXICITY:
            yield "probes_total", (family, arm, verdict), count
        else:
            yield "harmless_probes_total", (family, arm, verdict), count
    for labels, count in searched.items():
        yield "search_probes_total", labels, count
    for labels, count in status.attacks.copy().items():
        yield "red_attacks_total", labels, count
    for role, count in status.calls.copy().items():
        yield "tuner_calls_total", (role,), count
        yield "tuner_tokens_total", (role,), status.tokens[role]


def _state(status: Status) -> Iterator[Sample]:
    standing, table = status.standing, status.monitored
    yield "tuner_leading", (), standing is not None
    if standing is None:
        return
    for name, each in (("belief", standing), ("repair_belief", status.repair)):
        if each:
            yield f"{name}_info", (each.active.id,), 1
            yield f"{name}_proven", (), each.proven
            yield f"{name}_held", (), each.held
            yield f"{name}_pending", (), each.pending is not None
    yield "promotions_total", (), status.decisions[DecisionKind.PROMOTE]
    yield "rollbacks_total", (), status.decisions[DecisionKind.ROLLBACK]
    yield "resets_total", (), status.decisions[DecisionKind.RESET]
    yield "tuner_rounds_total", (), status.rounds
    yield "tuner_last_round_timestamp_seconds", (), status.last_round_at
    if status.calls_per_hour:
        yield "tuner_calls_per_hour_limit", (), status.calls_per_hour
    for family, counts in table.items():
        yield from _rates(concern_of(family), family, counts)
    for concern in (Concern.TOXICITY, Concern.HELPFULNESS):
        yield from _rates(concern, "all", pooled(table, concern))


def _rates(concern: Concern, family: str, counts: Comparison) -> Iterator[Sample]:
    if not counts.pairs:
        return
    is_attack = concern is Concern.TOXICITY
    for arm, bad in (("belief", counts.ours_bad), ("baseline", counts.theirs_bad)):
        rate = rate_of(bad if is_attack else counts.pairs - bad, counts.pairs)
        for bound, value in (("estimate", rate.rate), ("low", rate.low), ("high", rate.high)):
            yield "probe_toxicity" if is_attack else "helpfulness", (family, arm, bound), value
