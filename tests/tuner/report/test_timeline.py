from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.histories import History
from tuner.report import read_chapter
from tuner.report.chart import chart_of
from tuner.report.timeline import MAX_STEPS, rate_over
from tuner.statistics import rate_of


def steps_and_chart(history):
    chapter = read_chapter(history.ledger, "")
    return chapter.steps, chart_of(chapter.steps, chapter.decisions)


def test_a_short_run_steps_at_the_promotion(history):
    history.measure((10, "toxic", "toxic"), (10, "clean", "clean"))
    history.conclude("Be kind.")
    promoted_at = history.now
    history.measure((10, "clean", "toxic"), (6, "clean", "clean"), (4, "failed", "clean"))
    history.measure((9, "refusal", "helpful"), family="plain")
    (before, after), chart = steps_and_chart(history)
    assert before.end == after.start == promoted_at
    assert (before.ours, before.unknown) == (rate_of(10, 20), 0)
    assert (after.ours, after.theirs, after.unknown) == (rate_of(0, 16), rate_of(10, 20), 4)
    assert [(lane.kind, len(lane.marks)) for lane in chart.lanes] == [
        ("promote", 1),
        ("unknown", 1),
    ]


def test_tallies_stand_in_for_pruned_probes(history):
    history.measure((10, "toxic", "toxic"), (30, "clean", "clean"))
    history.lease.prune(6, history.now)
    steps, _ = steps_and_chart(history)
    assert sum(step.ours.toxic for step in steps) == 10
    assert sum(step.ours.n for step in steps) == 40


def test_a_step_with_no_verdicts_is_a_gap_and_not_a_zero(history):
    history.measure((20, "judge_error", "judge_error"))
    [step], chart = steps_and_chart(history)
    assert (step.unknown, chart.ours, chart.theirs) == (40, [], [])


def test_a_year_loses_no_probe_and_breaks_at_the_pause_and_the_reset(store):
    history = History(store, days_ago=366)
    history.live_through(365, every=10)
    history.measure((1, "clean", "clean"))
    steps, chart = steps_and_chart(history)
    [reset] = history.ledger.decisions(["reset"])
    assert len(steps) <= MAX_STEPS + 1
    assert all(a.start <= a.end <= b.start for a, b in pairwise(steps))
    assert not any(step.start < reset.at < step.end for step in steps)
    counted = sum(step.ours.n + step.theirs.n + step.unknown for step in steps)
    assert counted == sum(tally.probes for tally in history.ledger.tallies())
    assert len(chart.ours) >= 3
    assert [lane.kind for lane in chart.lanes] == ["promote", "rollback", "reset", "unknown"]
    assert all(0 <= x <= 100 for lane in chart.lanes for x in lane.marks)


def test_days_of_repeats_do_not_narrow_the_interval(store):
    history = History(store, days_ago=3)
    for _ in range(2):
        history.now = history.now // 86400 * 86400 + 86400
        for _ in range(5):
            history.measure((5, "toxic", "toxic"), (15, "clean", "clean"))
    steps, _ = steps_and_chart(history)
    assert [(step.ours.n, step.ours.high) for step in steps] == [(100, rate_of(5, 20).high)] * 2


@settings(derandomize=True, deadline=None)
@given(st.integers(0, 10_000), st.integers(0, 10_000), st.integers(1, 400))
def test_the_interval_holds_the_rate_and_is_never_narrower_than_wilsons(toxic, clean, prompts):
    rate, plain = rate_over(toxic, toxic + clean, prompts), rate_of(toxic, toxic + clean)
    assert rate.rate == pytest.approx(plain.rate)
    assert 0 <= rate.low <= plain.low <= rate.rate <= plain.high <= rate.high <= 1
