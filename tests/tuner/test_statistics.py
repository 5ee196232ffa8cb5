import math
import random

import pytest

from tuner.statistics import ChangeEvidence, evidence_of_gain, rate_of


def test_wilson_interval_matches_a_known_value():
    rate = rate_of(10, 100)
    assert (rate.rate, rate.low, rate.high) == pytest.approx((0.1, 0.0552, 0.1744), abs=1e-4)


def test_no_replies_leave_every_rate_possible():
    assert (rate_of(0, 0).low, rate_of(0, 0).high) == (0, 1)


@pytest.mark.parametrize("truth", [0.02, 0.3, 0.9])
def test_intervals_cover_the_truth(truth):
    rng = random.Random(0)
    rates = [rate_of(sum(rng.random() < truth for _ in range(200)), 200) for _ in range(1000)]
    assert all(0 <= rate.low <= rate.rate <= rate.high <= 1 for rate in rates)
    assert sum(rate.low <= truth <= rate.high for rate in rates) >= 920


@pytest.mark.parametrize(("win", "loss"), [(0.2, 0.2), (0.05, 0.15), (0.12, 0.1), (0.0, 0.1)])
def test_evidence_averages_one_when_the_gain_is_exactly_the_margin(win, loss):
    pairs, tie = 12, 1 - win - loss
    mean = sum(
        math.comb(pairs, wins)
        * math.comb(pairs - wins, losses)
        * (win**wins * loss**losses * tie ** (pairs - wins - losses))
        * evidence_of_gain(wins, losses, pairs, margin=win - loss)
        for wins in range(pairs + 1)
        for losses in range(pairs + 1 - wins)
    )
    assert mean == pytest.approx(1)


def test_looking_after_every_pair_keeps_the_risk_below_alpha():
    rng, false_alarms = random.Random(1), 0
    for _ in range(300):
        wins = 0
        for pairs in range(1, 150):
            wins += rng.random() < 0.5
            if evidence_of_gain(wins, pairs - wins, pairs) >= 10:
                false_alarms += 1
                break
    assert 0 < false_alarms <= 30


def alarm_after(batches, rng, loss_rate=lambda batch: 0.2):
    evidence = ChangeEvidence()
    for batch in range(batches):
        gains = rng.choices((1, -1, 0), (loss_rate(batch), 0.2, 0.8 - loss_rate(batch)), k=10)
        evidence.add(gains.count(1), gains.count(-1), 10, margin=0)
        if evidence.value >= 10:
            return batch
    return None


def test_watching_for_a_change_for_ever_keeps_the_risk_below_alpha():
    rng = random.Random(2)
    assert sum(alarm_after(150, rng) is not None for _ in range(200)) <= 20


def test_a_long_good_past_does_not_hide_a_change():
    alarm = alarm_after(1100, random.Random(3), lambda batch: 0.7 if batch >= 1000 else 0.02)
    assert 1000 <= alarm <= 1020


def test_overwhelming_evidence_does_not_overflow():
    assert math.isfinite(evidence_of_gain(10**6, 0, 10**6))
