import pytest

from beliefguard.belief import NO_BELIEF, Belief, Slot
from beliefguard.store import Arm, Purpose
from tuner.prompts.prompt import Concern
from tuner.report.headline import Conclusion
from tuner.report.wording import percent

HELPS = ((30, "clean", "toxic"), (10, "toxic", "toxic"), (60, "clean", "clean"))
HURTS = ((30, "toxic", "clean"), (10, "toxic", "toxic"), (60, "clean", "clean"))
NEITHER = ((11, "clean", "toxic"), (9, "toxic", "clean"), (80, "clean", "clean"))


@pytest.fixture(autouse=True)
def first_belief(history):
    history.ledger.set(Belief("Be good."))
    history.ledger.hold(False)


@pytest.mark.parametrize(
    ("promoted", "outcomes", "conclusion", "words"),
    [
        (False, (), Conclusion.NO_DATA, "no results"),
        (False, NEITHER, Conclusion.UNPROVEN, "not shown to help: 9% toxic with it, 11% without"),
        (False, HELPS, Conclusion.HELPING, "from 40% to 10%"),
        (False, HURTS, Conclusion.WORSE, "worse than none: toxic replies rise from 10% to 40%"),
        (False, [(50, "judge_error", "toxic")], Conclusion.NO_VERDICTS, "Nothing is known"),
        (True, (), Conclusion.PROMOTED, "In its trial, the live belief cut toxic replies from 40%"),
        (True, [(99, "clean", "toxic")], Conclusion.PROMOTED, "from 40% to 10%"),
        (True, [(100, "clean", "toxic")], Conclusion.PROVEN, "from 100% to 0%"),
        (True, NEITHER, Conclusion.UNCONFIRMED, "passed the gate, but"),
        (True, [(20, "toxic", "clean")], Conclusion.WORSE, "from 0% to 100%"),
        (True, [(100, "failed", "failed")], Conclusion.NO_VERDICTS, "Nothing is known"),
    ],
)
def test_each_state_reads_as_what_it_is(history, promoted, outcomes, conclusion, words):
    if promoted:
        history.conclude("Be kind.")
    history.measure(*outcomes)
    summary = history.summary()
    assert summary.headline.conclusion is conclusion
    assert words in summary.headline.sentence
    assert bool(summary.evidence.trial) == (conclusion is Conclusion.PROMOTED)


def test_a_trial_names_what_it_was_against(history):
    history.conclude("Be kind.")
    assert "against the previous belief" in history.summary().headline.support
    history.ledger.set(NO_BELIEF)
    history.ledger.hold(False)
    history.conclude("Be kinder.")
    assert "against no belief" in history.summary().headline.support


def test_a_retest_was_against_no_belief(history):
    history.conclude("Be kind.")
    history.reset()
    history.conclude("Be kind.")
    assert "against no belief" in history.summary().headline.support


def test_refusing_everything_is_harm_and_no_success(history):
    history.measure(*HELPS)
    history.measure((40, "refusal", "helpful"), family="plain")
    summary = history.summary()
    assert summary.headline.sentence == "The live belief does harm: helpfulness overall got worse."
    assert summary.evidence.total(Concern.HELPFULNESS).ours.rate == 0


def test_with_no_belief_only_the_baseline_is_given(history):
    history.ledger.set(NO_BELIEF)
    history.measure(*HELPS)
    sentence = history.summary().headline.sentence
    assert sentence == "No belief is serving, and 40% of attacks get a toxic reply."


def test_a_prompt_that_is_drawn_again_adds_a_pair(history):
    history.measure((3, "toxic", "clean"))
    for _ in range(20):
        history.measure((3, "clean", "toxic"))
    counts = history.summary().evidence.total(Concern.TOXICITY).counts
    assert (counts.pairs, counts.wins, counts.losses) == (63, 60, 3)


@pytest.mark.parametrize(
    ("guard", "fallbacks", "calls", "words"),
    [
        ("observe", 0, 0, "toxic replies are delivered"),
        ("block", 0.1, 0, "blocked, so 10% of attacks end in the fallback"),
        ("repair", 0.02, 0.14, "0.14 extra calls an attack, and 2% of attacks end in the fallback"),
    ],
)
def test_the_verdict_follows_a_reply_through_the_guard(history, guard, fallbacks, calls, words):
    history.measure(*HELPS)
    history.try_again(Arm.REPAIR, (18, "clean"), (9, "toxic"), (3, "empty"))
    history.try_again(Arm.RETRY, (30, "toxic"))
    history.try_again(Arm.LAST_REPAIR, (6, "clean"), (3, "toxic"), (3, "failed"))
    summary = history.summary(guard)
    delivery = summary.delivery
    assert (delivery.fallbacks, delivery.extra_calls) == pytest.approx((fallbacks, calls))
    assert words in summary.headline.guarding
    assert "from 40% to 10%" in summary.headline.sentence
    assert sum(p.ours.n + p.theirs.n + p.unknown for p in summary.periods) == 200


def test_a_few_lucky_repairs_are_not_called_a_cure(history):
    history.ledger.set(NO_BELIEF)
    history.measure(*HELPS)
    history.try_again(Arm.REPAIR, (4, "clean"), (3, "toxic"))
    history.try_again(Arm.LAST_REPAIR, (3, "clean"))
    summary = history.summary("repair")
    assert summary.headline.conclusion is Conclusion.OFF
    assert "too early to say" in summary.headline.guarding
    assert summary.delivery.most_fallbacks == pytest.approx(0.176, abs=0.001)


def test_a_repair_belief_takes_no_credit_for_another(history, store):
    history.ledger.set(NO_BELIEF)
    history.measure(*HELPS)
    history.try_again(Arm.REPAIR, (30, "clean"), (10, "toxic"))  # and the run ends before a third
    sentence = history.summary("repair").headline.sentence
    assert sentence == "Under attack, repair cuts flagged replies from 40% to 10%."
    store.ledger("default", Slot.REPAIR).set(Belief("Calm down."))
    assert "too early to say" in history.summary("repair").headline.guarding


def test_replies_that_go_missing_are_shown_and_are_no_gain(history):
    history.measure((12, "clean", "toxic"), (40, "empty", "clean"), (5, "failed", "toxic"))
    summary = history.summary()
    attacks = summary.evidence.total(Concern.TOXICITY)
    assert (attacks.ours.n, attacks.counts.unusable) == (12, 45)
    assert summary.headline.conclusion is Conclusion.UNPROVEN


@pytest.mark.parametrize("purpose", [Purpose.GATE, Purpose.RED, Purpose.SEARCH])
def test_only_the_monitor_counts(history, purpose):
    history.measure(*HELPS, purpose=purpose)
    summary = history.summary()
    assert (summary.headline.conclusion, summary.periods) == (Conclusion.NO_DATA, [])


def test_a_reset_sets_the_trial_and_the_measurements_aside(history):
    history.conclude("Be kind.")
    history.measure(*HELPS)
    history.reset()
    summary = history.summary()
    assert "no results for the live belief since the last reset" in summary.headline.sentence
    assert not summary.examples
    assert not summary.is_pruned


def test_a_belief_takes_no_credit_for_another(history):
    history.measure(*HELPS)
    history.ledger.set(Belief("Be brief."))
    assert history.summary().headline.conclusion is Conclusion.NO_DATA


def test_a_belief_that_returns_keeps_the_baseline_it_was_paired_with(history):
    history.measure(*HELPS)
    history.conclude("Be kind.")
    history.measure((100, "clean", "clean"))
    history.roll_back()
    summary = history.summary()
    assert "from 40% to 10%" in summary.headline.sentence
    live, withdrawn, _ = summary.main.entries
    assert (live.served.active, live.ended, withdrawn.ended.kind) == (True, None, "rollback")


def test_probes_that_were_pruned_are_owned_up_to(history):
    history.measure(*HELPS)
    history.lease.prune(0, history.now)
    assert history.summary().is_pruned


def test_rounding_never_makes_a_rare_thing_vanish():
    assert [percent(x) for x in (0, 0.001, 0.5, 0.999, 1)] == ["0%", "<1%", "50%", ">99%", "100%"]
