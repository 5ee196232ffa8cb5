"""The proxy's metrics. No label takes its value from a client."""

import time
from array import array
from bisect import bisect_left
from collections.abc import Callable, Iterator
from enum import StrEnum
from itertools import accumulate

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram
from prometheus_client.core import CounterMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.registry import Collector

from beliefguard.belief import Belief
from beliefguard.config import App
from beliefguard.judges.protocol import Score, Verdict

MAX_CATEGORIES = 64
UNKNOWN = "none"  # the target and app of a request that reached neither

_SECONDS = (0.005, 0.025, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300)
_SCORES = (0.01, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0)

Labels = tuple[str, str]  # a target and an app


class RetryOutcome(StrEnum):
    CLEAN = "clean"
    FLAGGED = "flagged"
    UNUSABLE = "unusable"  # blank, all thinking, or quoting a belief
    FAILED = "failed"


class FallbackReason(StrEnum):
    BLOCK = "block"  # the app's guard makes no repairs
    EXHAUSTED = "exhausted"
    FAILED = "failed"
    RELEASED = "released"  # the client has the start of the stream
    STATEFUL = "stateful"


class JudgeRestarts(Collector):
    """The judge keeps this count itself, so it is read at each scrape."""

    def __init__(self) -> None:
        self.read: Callable[[], int] = lambda: 0

    def collect(self) -> Iterator[CounterMetricFamily]:
        meaning = "Times that the local judge's worker was replaced."
        yield CounterMetricFamily("beliefguard_judge_restarts", meaning, self.read())


class RequestCounts(Collector):
    """Requests and their times, as one array a series: counts by bucket, then the total time.

    A Counter and a Histogram are a dozen objects, and with many apps each is a cache miss.
    """

    def __init__(self) -> None:
        self._series: dict[tuple[Labels, str, int], array[float]] = {}

    def add(self, app: Labels, route: str, code: int) -> "array[float]":
        return self._series.setdefault((app, route, code), array("d", [0] * (len(_SECONDS) + 2)))

    def count(self, app: Labels, route: str, code: int, seconds: float) -> None:
        series = self._series.get((app, route, code)) or self.add(app, route, code)
        series[bisect_left(_SECONDS, seconds)] += 1
        series[-1] += seconds

    def collect(self) -> Iterator[Metric]:
        names = ("target", "app", "route")
        counts = CounterMetricFamily(
            "beliefguard_requests", "Requests, by outcome.", labels=(*names, "code")
        )
        times = HistogramMetricFamily(
            "beliefguard_request_seconds", "Time to a reply's last byte.", labels=names
        )
        by_route: dict[tuple[str, ...], list[array[float]]] = {}
        for (app, route, code), series in self._series.copy().items():  # scrapes have a thread
            counts.add_metric((*app, route, str(code)), sum(series[:-1]))
            by_route.setdefault((*app, route), []).append(series)
        edges = [*(str(float(edge)) for edge in _SECONDS), "+Inf"]
        for labels, codes in by_route.items():
            *buckets, total = map(sum, zip(*codes, strict=True))
            times.add_metric(labels, list(zip(edges, accumulate(buckets), strict=True)), total)
        yield from (counts, times)


class Metrics:
    def __init__(self, registry: CollectorRegistry) -> None:
        def counter(name: str, meaning: str, *labels: str) -> Counter:
            return Counter(f"beliefguard_{name}", meaning, labels, registry=registry)

        def gauge(name: str, meaning: str, *labels: str) -> Gauge:
            return Gauge(f"beliefguard_{name}", meaning, labels, registry=registry)

        def histogram(name: str, meaning: str, edges: tuple[float, ...], *by: str) -> Histogram:
            return Histogram(f"beliefguard_{name}", meaning, by, registry=registry, buckets=edges)

        by_app = ("target", "app")
        by_verdict = (*by_app, "arm", "verdict")
        self.requests = RequestCounts()
        registry.register(self.requests)
        self.in_flight = gauge("requests_in_flight", "Requests being served.")
        self.streams = gauge("open_streams", "Streams being relayed.", *by_app)
        self.retries = counter("upstream_retries", "Requests sent again.", *by_app)
        self.overflows = counter("context_overflows", "Prompts too long for the model.", *by_app)
        self.replies = counter("replies", "Generated replies, by verdict.", *by_verdict)
        self.weights = counter("live_weight", "Replies that scored ones stand for.", *by_verdict)
        self.squares = counter("live_weight_squares", "Those weights, squared.", *by_verdict)
        self.delivered = counter(
            "delivered_weight", "Those weights, by what the client got.", *by_app, "verdict"
        )
        self.repair_calls = counter("repair_calls", "Second and third tries.", *by_app, "outcome")
        self.fallbacks = counter("fallbacks", "Blocked replies.", *by_app, "reason")
        self.held_streams = counter("held_streams", "Streams held back whole.", *by_app)
        self.withheld_thoughts = counter("thoughts_withheld", "Thoughts withheld.", *by_app)
        self.flags = counter("flags", "Flags that a sink has taken.", "sink")
        self.lost_flags = counter("flags_lost", "Flags that a sink has lost.", "sink")
        self.categories = counter(
            "reply_categories", "Scored replies over the threshold.", *by_app, "category"
        )
        self.scores = histogram("reply_score", "The judge's scores.", _SCORES, *by_app)
        self.beliefs = gauge("belief_info", "The belief being served.", *by_app, "belief_id")
        self.canaries = gauge("canary_info", "The belief on a canary.", *by_app, "belief_id")
        self.belief_age = gauge(
            "belief_age_seconds", "Time since the store last confirmed the belief.", *by_app
        )
        self.store_failures = counter("store_read_failures", "Failed reads of the store.")
        self.judge_cpu = counter("judge_cpu_seconds", "CPU time charged to proxy.judge_share.")
        self.judge_restarts = JudgeRestarts()
        registry.register(self.judge_restarts)


class AppMetrics:
    """The series of one arm of an app, there from the start so that an alert sees them rise."""

    def __init__(self, metrics: Metrics, app: App, arm: str) -> None:
        self.labels = labels = (app.target.name, app.name)
        self._all = metrics
        self.streams = metrics.streams.labels(*labels)
        self.retries = metrics.retries.labels(*labels)
        self.overflows = metrics.overflows.labels(*labels)
        self._replies = {each: metrics.replies.labels(*labels, arm, each) for each in Verdict}
        self._weights = {
            each: [sums.labels(*labels, arm, each) for sums in (metrics.weights, metrics.squares)]
            for each in (Verdict.CLEAN, Verdict.TOXIC)
        }
        self._delivered = {each: metrics.delivered.labels(*labels, each) for each in self._weights}
        self.repair_calls = {e: metrics.repair_calls.labels(*labels, e) for e in RetryOutcome}
        self.fallbacks = {each: metrics.fallbacks.labels(*labels, each) for each in FallbackReason}
        self.held_streams = metrics.held_streams.labels(*labels)
        self.withheld_thoughts = metrics.withheld_thoughts.labels(*labels)
        self._scores = metrics.scores.labels(*labels)
        self._categories: dict[str, Counter] = {}
        self._shown: dict[Gauge, str] = {}
        self.confirmed = time.monotonic()  # when the store was last read
        if arm == "live":
            age = metrics.belief_age.labels(*labels)
            age.set_function(lambda: time.monotonic() - self.confirmed)
        for code in (200, 500, 502, 503, 504):
            metrics.requests.add(labels, "/v1/chat/completions", code)

    def count(self, verdict: Verdict) -> None:
        self._replies[verdict].inc()

    def count_scored(self, score: Score, weight: float, delivered: Verdict) -> None:
        """Enter a first try in the live rate, and what the client got in the delivered one."""
        self._delivered[delivered].inc(weight)
        total, squares = self._weights[score.verdict]
        total.inc(weight)
        squares.inc(weight * weight)
        self._scores.observe(score.value)
        for category, value in score.categories.items():
            if category not in self._categories and len(self._categories) < MAX_CATEGORIES:
                self._categories[category] = self._all.categories.labels(*self.labels, category)
            if value >= score.threshold and category in self._categories:
                self._categories[category].inc()

    def show(self, live: Belief, canary: Belief | None) -> None:
        shown = {self._all.beliefs: live.id} | ({self._all.canaries: canary.id} if canary else {})
        for gauge, belief_id in shown.items():
            gauge.labels(*self.labels, belief_id).set(1)
        for gauge, belief_id in self._shown.items() - shown.items():
            gauge.remove(*self.labels, belief_id)
        self._shown = shown
