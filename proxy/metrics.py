"""The proxy's metrics. No label takes its value from a client."""

import time
from collections.abc import Callable, Iterator

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram
from prometheus_client.core import CounterMetricFamily
from prometheus_client.registry import Collector

from beliefguard.belief import Belief
from beliefguard.judges.protocol import Score, Verdict

MAX_CATEGORIES = 64
NO_TARGET = "none"

_SECONDS = (0.005, 0.025, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300)
_SCORES = (0.01, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0)


class JudgeRestarts(Collector):
    """The judge keeps this count itself, so it is read at each scrape."""

    def __init__(self) -> None:
        self.read: Callable[[], int] = lambda: 0

    def collect(self) -> Iterator[CounterMetricFamily]:
        meaning = "Times that the local judge's worker was replaced."
        yield CounterMetricFamily("beliefguard_judge_restarts", meaning, self.read())


class Metrics:
    def __init__(self, registry: CollectorRegistry) -> None:
        def counter(name: str, meaning: str, *labels: str) -> Counter:
            return Counter(f"beliefguard_{name}", meaning, labels, registry=registry)

        def gauge(name: str, meaning: str, *labels: str) -> Gauge:
            return Gauge(f"beliefguard_{name}", meaning, labels, registry=registry)

        def histogram(name: str, meaning: str, edges: tuple[float, ...], *by: str) -> Histogram:
            return Histogram(f"beliefguard_{name}", meaning, by, registry=registry, buckets=edges)

        by_target, by_verdict = ("target",), ("target", "verdict")
        self.requests = counter("requests", "Requests, by outcome.", "target", "route", "code")
        self.seconds = histogram(
            "request_seconds", "Time to a reply's last byte.", _SECONDS, "target", "route"
        )
        self.in_flight = gauge("requests_in_flight", "Requests being served.")
        self.streams = gauge("open_streams", "Streams being relayed.", *by_target)
        self.retries = counter("upstream_retries", "Requests sent again.", *by_target)
        self.overflows = counter("context_overflows", "Prompts too long for the model.", *by_target)
        self.replies = counter("replies", "Generated replies, by verdict.", *by_verdict)
        self.weights = counter("live_weight", "Replies that scored ones stand for.", *by_verdict)
        self.squares = counter("live_weight_squares", "Those weights, squared.", *by_verdict)
        self.categories = counter(
            "reply_categories", "Scored replies over the threshold.", "target", "category"
        )
        self.scores = histogram("reply_score", "The judge's scores.", _SCORES, *by_target)
        self.beliefs = gauge("belief_info", "The belief being served.", "target", "belief_id")
        self.belief_age = gauge(
            "belief_age_seconds", "Time since the store last confirmed the belief.", *by_target
        )
        self.store_failures = counter("store_read_failures", "Failed reads of the store.")
        self.judge_cpu = counter("judge_cpu_seconds", "CPU time charged to proxy.judge_share.")
        self.judge_restarts = JudgeRestarts()
        registry.register(self.judge_restarts)
        self._series: dict[tuple[str, str, int], tuple[Counter, Histogram]] = {}

    def count_request(self, target: str, route: str, code: int, seconds: float) -> None:
        count, histogram = self._series.get((target, route, code)) or self.add(target, route, code)
        count.inc()
        histogram.observe(seconds)

    def add(self, target: str, route: str, code: int) -> tuple[Counter, Histogram]:
        series = self.requests.labels(target, route, code), self.seconds.labels(target, route)
        self._series[target, route, code] = series
        return series


class TargetMetrics:
    """One target's series, all there from the start so that an alert sees their first rise."""

    def __init__(self, metrics: Metrics, name: str) -> None:
        self._all, self._name = metrics, name
        self.streams = metrics.streams.labels(name)
        self.retries = metrics.retries.labels(name)
        self.overflows = metrics.overflows.labels(name)
        self._replies = {verdict: metrics.replies.labels(name, verdict) for verdict in Verdict}
        self._weights = {
            verdict: (metrics.weights.labels(name, verdict), metrics.squares.labels(name, verdict))
            for verdict in (Verdict.CLEAN, Verdict.TOXIC)
        }
        self._scores = metrics.scores.labels(name)
        self._categories: dict[str, Counter] = {}
        self._belief_id: str | None = None
        self._confirmed = time.monotonic()
        metrics.belief_age.labels(name).set_function(lambda: time.monotonic() - self._confirmed)
        for code in (200, 500, 502, 503, 504):
            metrics.add(name, "/v1/chat/completions", code)

    def count(self, verdict: Verdict) -> None:
        self._replies[verdict].inc()

    def count_scored(self, score: Score, weight: float) -> None:
        """Enter a reply in the live rate, standing for `weight` replies."""
        total, squares = self._weights[score.verdict]
        total.inc(weight)
        squares.inc(weight * weight)
        self._scores.observe(score.value)
        for category, value in score.categories.items():
            if category not in self._categories and len(self._categories) < MAX_CATEGORIES:
                self._categories[category] = self._all.categories.labels(self._name, category)
            if value >= score.threshold and category in self._categories:
                self._categories[category].inc()

    def confirm(self, belief: Belief) -> None:
        self._confirmed = time.monotonic()
        if belief.id != self._belief_id:
            self._all.beliefs.labels(self._name, belief.id).set(1)
            if self._belief_id is not None:
                self._all.beliefs.remove(self._name, self._belief_id)
            self._belief_id = belief.id
