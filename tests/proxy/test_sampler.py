"""The sample behind the live rate."""

import random
from collections import Counter

import pytest

from bench.proxy.live_rate import SHARE, simulate
from proxy.guard.sampler import CAPACITY, Sampler


def test_the_rate_is_unbiased_where_a_dropping_queue_is_not():
    figures = simulate("both", runs=20, seconds=600)
    assert figures["exported"] == pytest.approx(figures["true"], abs=0.015)
    assert figures["dropping queue"] < figures["true"] - 0.08
    assert figures["interval holds"] >= 0.85
    assert figures["scored"] < 0.2
    assert figures["CPU"] == pytest.approx(SHARE, rel=0.05)


def test_early_and_late_replies_have_the_same_chance():
    rng, quarters = random.Random(0), Counter()
    for _ in range(200):
        sampler = Sampler(SHARE, rng)
        lost = [sampler.offer(number) for number in range(4 * CAPACITY)]
        draw = sampler.draw()
        everyone = [*draw.chosen, *draw.left_out, *lost[CAPACITY:]]
        assert sorted(everyone) == list(range(4 * CAPACITY))
        assert draw.weight * len(draw.chosen) == pytest.approx(4 * CAPACITY)
        quarters.update(number // CAPACITY for number in draw.chosen)
    assert max(quarters.values()) < 1.15 * min(quarters.values())
