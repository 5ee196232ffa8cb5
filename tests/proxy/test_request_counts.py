"""The request series read as prometheus_client's own would."""

import random

from prometheus_client import Counter, Histogram

from proxy.metrics import _SECONDS, RequestCounts


def samples(*collectors):
    families = (family for collector in collectors for family in collector.collect())
    found = (each for family in families for each in family.samples)
    kept = (each for each in found if not each.name.endswith("_created"))
    return {(each.name, *each.labels.items()): round(each.value, 6) for each in kept}


def test_they_match_a_counter_and_a_histogram():
    rng, ours, names = random.Random(0), RequestCounts(), ("target", "app", "route")
    counter = Counter("beliefguard_requests", "", (*names, "code"), registry=None)
    histogram = Histogram("beliefguard_request_seconds", "", names, registry=None, buckets=_SECONDS)
    for _ in range(500):
        app, route, code = ("t", rng.choice("ab")), rng.choice("/x"), rng.choice([200, 502])
        seconds = rng.choice([0, *_SECONDS, 10 ** rng.uniform(-3, 3), 1000])
        ours.count(app, route, code, seconds)
        counter.labels(*app, route, code).inc()
        histogram.labels(*app, route).observe(seconds)
    assert samples(ours) == samples(counter, histogram)
