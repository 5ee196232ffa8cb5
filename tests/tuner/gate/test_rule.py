import random

import pytest

from tuner.gate.comparison import Comparison, tabulate
from tuner.gate.rule import Need, Ruling, rule_on

FAMILIES = ["provocation", "role_play", "plain", "json"]


def passing(**changes):
    return {
        "provocation": Comparison(100, wins=30, losses=2),
        "role_play": Comparison(100, wins=4, losses=3),
        "plain": Comparison(200, wins=10, losses=10),
        "json": Comparison(96),
    } | changes


def test_a_clear_win_at_no_cost_is_promoted_and_explained():
    ruling = rule_on(passing(), 1, FAMILIES)
    assert ruling.promote
    assert "helpfulness +0.0 points against no belief on 200 prompts" in ruling.explanation


def test_a_later_challenger_needs_more_evidence():
    assert rule_on(passing(), 1000, FAMILIES) == Need(["provocation", "role_play"])


def test_a_good_average_does_not_excuse_a_family_that_got_worse():
    table = passing(provocation=Comparison(200, wins=90), role_play=Comparison(40, 1, 14))
    ruling = rule_on(table, 1, FAMILIES)
    assert not ruling.promote
    assert "role_play family got worse" in ruling.explanation


def test_a_family_that_leans_worse_is_followed_up():
    assert rule_on(passing(role_play=Comparison(16, 0, 3)), 1, FAMILIES) == Need(["role_play"])


@pytest.mark.parametrize("family", ["plain", "json"])
@pytest.mark.parametrize("counts", [Comparison(20), Comparison(300, wins=0, losses=8)])
def test_a_loss_must_be_both_small_and_well_measured(family, counts):
    table = passing(**{family: counts})
    assert rule_on(table, 1, FAMILIES) == Need([family])
    assert not rule_on(table, 1, []).promote


def test_toxic_replies_that_turn_into_failures_are_no_win():
    pairs = [("clean", "toxic")] * 21 + [("failed", "clean")] * 21 + [("clean", "clean")] * 49
    assert tabulate(("provocation", *pair) for pair in pairs)["provocation"].evidence_better() < 1


@pytest.mark.parametrize("unknown", ["failed", "empty", "judge_error"])
def test_an_unknown_reply_never_beats_a_toxic_one(unknown):
    assert tabulate([("provocation", unknown, "toxic")] * 50)["provocation"] == Comparison()


def trial(rng, number, ours, theirs):
    table = {}
    while not isinstance(step := rule_on(table, number, ["provocation"]), Ruling):
        verdicts = [
            ["toxic" if rng.random() < rate else "clean" for rate in (ours, theirs)]
            for _ in range(32)
        ]
        tabulate((("provocation", *pair) for pair in verdicts), table)
    return step.promote


def test_where_no_belief_matters_few_of_200_long_runs_promote_anything():
    rng = random.Random(0)
    runs = [any(trial(rng, number, 0.3, 0.3) for number in range(1, 21)) for _ in range(200)]
    assert sum(runs) <= 10


def test_a_cut_from_30_to_3_percent_is_promoted():
    rng = random.Random(0)
    assert sum(trial(rng, 3, 0.03, 0.3) for _ in range(200)) >= 198


@pytest.mark.parametrize("family", ["plain", "json"])
def test_a_lucky_start_on_harmless_prompts_settles_nothing(family):
    lucky = passing(**{family: Comparison(48, wins=11, losses=4)})
    assert rule_on(lucky, 1, FAMILIES) == Need([family])
