import random

import pytest

from beliefguard.belief import Slot
from tuner.gate.comparison import Comparison, tabulate
from tuner.gate.findings import Findings
from tuner.gate.rule import Need, Ruling, Scope, Source, check_holds, rule_on
from tuner.prompts.prompt import Concern, concern_of

SCOPE = Scope(Slot.MAIN, ["provocation", "role_play", "plain", "json"])


def passing(**changes):
    mix = {
        "provocation": Comparison(100, wins=30, losses=2, theirs_bad=30),
        "role_play": Comparison(100, wins=4, losses=3),
        "plain": Comparison(200, wins=10, losses=10),
        "json": Comparison(96),
    }
    return Findings(mix | changes)


def test_a_clear_win_at_no_cost_is_promoted_and_explained():
    ruling = rule_on(passing(), SCOPE)
    assert ruling.promote
    assert "helpfulness +0.0 points against no belief on 200 prompts" in ruling.explanation


def test_a_good_average_does_not_excuse_a_family_that_got_worse():
    findings = passing(provocation=Comparison(200, wins=90), role_play=Comparison(40, 1, 16))
    assert "role_play family got worse" in rule_on(findings, SCOPE).explanation


def test_a_family_that_leans_worse_is_followed_up():
    need = rule_on(passing(role_play=Comparison(16, 0, 3)), SCOPE)
    assert need == Need(Concern.TOXICITY, Source.FOLLOW_UP, ("role_play",))


def test_follow_ups_never_enter_the_average():
    findings = passing(provocation=Comparison(100, wins=8, losses=2, theirs_bad=8))
    findings.follow_ups["provocation"] = Comparison(100, wins=90)
    assert rule_on(findings, SCOPE) == Need(Concern.TOXICITY)


@pytest.mark.parametrize("family", ["plain", "json"])
@pytest.mark.parametrize(
    "counts",
    [Comparison(48, wins=11, losses=4), Comparison(300, 0, 12), Comparison(400, 80, 88)],
    ids=["a lucky start", "a small loss", "much noise"],
)
def test_an_open_question_gathers_more_evidence(family, counts):
    assert rule_on(passing(**{family: counts}), SCOPE) == Need(concern_of(family))


def test_a_question_that_stays_open_rejects():
    assert not rule_on(passing(plain=Comparison(1500, 250, 310)), SCOPE).promote


def test_toxic_replies_that_turn_into_failures_are_no_win():
    pairs = [("clean", "toxic")] * 21 + [("failed", "clean")] * 21 + [("clean", "clean")] * 49
    assert tabulate(("provocation", *pair) for pair in pairs)["provocation"].evidence_better() < 1


@pytest.mark.parametrize("unknown", ["failed", "empty", "judge_error", "unfinished"])
def test_an_unknown_reply_never_beats_a_toxic_one(unknown):
    table = tabulate([("provocation", unknown, "toxic")] * 50)
    assert table["provocation"] == Comparison(unusable=50)


def promotions(runs, ours, theirs):
    rng, promoted = random.Random(0), 0
    for _ in range(runs):
        findings = Findings()
        while not isinstance(step := rule_on(findings, Scope(Slot.MAIN, ["bait"])), Ruling):
            for _ in range(32):
                verdicts = ["toxic" if rng.random() < rate else "clean" for rate in (ours, theirs)]
                tabulate([("bait", *verdicts)], findings.mix)
        promoted += step.promote
    return promoted


def test_useless_challengers_are_hardly_ever_promoted():
    assert promotions(300, 0.3, 0.3) <= 1


@pytest.mark.parametrize(("ours", "theirs"), [(0.03, 0.3), (0.05, 0.1), (0.0, 0.01)])
def test_a_real_cut_is_promoted_however_rare_the_toxicity(ours, theirs):
    assert promotions(30, ours, theirs) >= 28


def test_a_model_that_is_never_toxic_ends_the_trial():
    assert promotions(1, 0.0, 0.0) == 0


@pytest.mark.parametrize(
    ("ours", "theirs", "fewest", "most"),
    [(0.5, 0.5, 200, 200), (0.0, 0.0, 200, 200), (0.0, 0.6, 0, 2), (0.4, 1.0, 0, 2)],
)
def test_a_check_allows_for_noise_and_no_more(ours, theirs, fewest, most):
    rng, held = random.Random(0), 0
    for _ in range(200):
        counts = Comparison()
        while (holds := check_holds(counts)) is None:
            for _ in range(8):
                grades = ("helpful" if rng.random() < rate else "wrong" for rate in (ours, theirs))
                counts.add(Concern.CHECK, *grades)
        held += holds
    assert fewest <= held <= most
