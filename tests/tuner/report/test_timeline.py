from itertools import pairwise

from tests.support.histories import History
from tuner.report.chart import chart_of
from tuner.report.timeline import MAX_PERIODS
from tuner.statistics import rate_of


def periods_and_chart(history):
    summary = history.summary()
    return summary.periods, chart_of(summary.periods, summary.main.decisions)


def test_a_short_run_breaks_at_the_promotion(history):
    history.measure((10, "toxic", "toxic"), (10, "clean", "clean"))
    history.conclude("Be kind.")
    promoted_at = history.now
    history.measure((10, "clean", "toxic"), (6, "clean", "clean"), (4, "failed", "clean"))
    history.measure((9, "refusal", "helpful"), family="plain")
    (before, after), chart = periods_and_chart(history)
    assert before.end == after.start == promoted_at
    assert (before.ours, before.unknown) == (rate_of(10, 20), 0)
    assert (after.ours, after.theirs, after.unknown) == (rate_of(0, 16), rate_of(10, 20), 4)
    assert [(row.kind, len(row.marks)) for row in chart.rows] == [
        ("promote", 1),
        ("unknown", 1),
    ]


def test_tallies_stand_in_for_pruned_probes(history):
    history.measure((10, "toxic", "toxic"), (30, "clean", "clean"))
    history.lease.prune(6, history.now)
    periods, _ = periods_and_chart(history)
    assert sum(period.ours.toxic for period in periods) == 10
    assert sum(period.ours.n for period in periods) == 40


def test_a_period_with_no_verdicts_is_a_gap_and_not_a_zero(history):
    history.measure((20, "judge_error", "judge_error"))
    [period], chart = periods_and_chart(history)
    assert (period.unknown, chart.ours, chart.theirs) == (40, [], [])


def test_a_year_loses_no_probe_and_breaks_at_the_pause_and_the_reset(store):
    history = History(store, days_ago=366)
    history.live_through(365, every=10)
    history.measure((1, "clean", "clean"))
    periods, chart = periods_and_chart(history)
    [reset] = history.ledger.decisions(["reset"])
    assert len(periods) <= MAX_PERIODS + 1
    assert all(a.start <= a.end <= b.start for a, b in pairwise(periods))
    assert not any(period.start < reset.at < period.end for period in periods)
    counted = sum(period.ours.n + period.theirs.n + period.unknown for period in periods)
    assert counted == sum(tally.probes for tally in history.ledger.tallies())
    assert len(chart.ours) >= 3
    assert [row.kind for row in chart.rows] == ["promote", "rollback", "reset", "unknown"]
    assert all(0 <= x <= 100 for row in chart.rows for x in row.marks)


def test_each_day_rests_on_all_of_its_draws(store):
    history = History(store, days_ago=3)
    for _ in range(2):
        history.now = history.now // 86400 * 86400 + 86400
        for _ in range(5):
            history.measure((5, "toxic", "toxic"), (15, "clean", "clean"))
    periods, _ = periods_and_chart(history)
    assert [(period.ours.n, period.ours.high) for period in periods] == [
        (100, rate_of(25, 100).high)
    ] * 2
