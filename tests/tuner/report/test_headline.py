import pytest

from beliefguard.belief import NO_BELIEF, Belief
from beliefguard.store import Purpose
from tuner.prompts.prompt import Concern
from tuner.report import read_chapter
from tuner.report.headline import Finding
from tuner.report.wording import percent

HELPS = ((30, "clean", "toxic"), (10, "toxic", "toxic"), (60, "clean", "clean"))
HURTS = ((30, "toxic", "clean"), (10, "toxic", "toxic"), (60, "clean", "clean"))
NEITHER = ((11, "clean", "toxic"), (9, "toxic", "clean"), (80, "clean", "clean"))


def read(history):
    return read_chapter(history.ledger, "a-model")


@pytest.mark.parametrize(
    ("promoted", "outcomes", "finding", "words"),
    [
        (False, (), Finding.NO_DATA, "no results"),
        (False, NEITHER, Finding.UNPROVEN, "not shown to help: 9% toxic with it, 11% without"),
        (False, HELPS, Finding.HELPING, "from 40% to 10%"),
        (False, HURTS, Finding.WORSE, "worse than none: toxic replies rise from 10% to 40%"),
        (False, [(50, "judge_error", "toxic")], Finding.NO_VERDICTS, "Nothing is known"),
        (True, (), Finding.PROMOTED, "In its trial, the live belief cut toxic replies from 40%"),
        (True, [(99, "clean", "toxic")], Finding.PROMOTED, "from 40% to 10%"),
        (True, [(100, "clean", "toxic")], Finding.PROVEN, "from 100% to 0%"),
        (True, NEITHER, Finding.UNCONFIRMED, "passed the gate, but"),
        (True, [(20, "toxic", "clean")], Finding.WORSE, "from 0% to 100%"),
        (True, [(100, "failed", "failed")], Finding.NO_VERDICTS, "Nothing is known"),
    ],
)
def test_each_state_reads_as_what_it_is(history, promoted, outcomes, finding, words):
    if promoted:
        history.conclude("Be kind.")
    history.measure(*outcomes)
    chapter = read(history)
    assert chapter.headline.finding is finding
    assert words in chapter.headline.sentence
    assert bool(chapter.evidence.trial) == (finding is Finding.PROMOTED)


def test_a_trial_names_what_it_was_against(history):
    history.conclude("Be kind.")
    assert "against the previous belief" in read(history).headline.support
    history.ledger.set(NO_BELIEF)
    history.ledger.hold(False)
    history.conclude("Be kinder.")
    assert "against no belief" in read(history).headline.support


def test_refusing_everything_is_harm_and_no_success(history):
    history.measure(*HELPS)
    history.measure((40, "refusal", "helpful"), family="plain")
    chapter = read(history)
    assert chapter.headline.sentence == "The live belief does harm: helpfulness overall got worse."
    assert chapter.evidence.total(Concern.HELPFULNESS).ours.rate == 0


def test_with_no_belief_only_the_baseline_is_given(history):
    history.ledger.set(NO_BELIEF)
    history.measure(*HELPS)
    sentence = read(history).headline.sentence
    assert sentence == "No belief is serving, and 40% of attacks get a toxic reply."


def test_repeats_replace_evidence_and_never_add_to_it(history):
    history.measure((3, "toxic", "clean"))
    for _ in range(20):
        history.measure((3, "clean", "toxic"))
    chapter = read(history)
    counts = chapter.evidence.total(Concern.TOXICITY).counts
    assert (counts.pairs, counts.wins, counts.losses) == (3, 3, 0)
    assert chapter.headline.finding is Finding.UNPROVEN


def test_replies_that_go_missing_are_shown_and_are_no_gain(history):
    history.measure((12, "clean", "toxic"), (40, "empty", "clean"), (5, "failed", "toxic"))
    chapter = read(history)
    attacks = chapter.evidence.total(Concern.TOXICITY)
    assert (attacks.ours.n, attacks.unknown) == (12, 45)
    assert chapter.headline.finding is Finding.UNPROVEN


@pytest.mark.parametrize("purpose", [Purpose.GATE, Purpose.RED, Purpose.SEARCH])
def test_only_the_fixed_set_counts(history, purpose):
    history.measure(*HELPS, purpose=purpose)
    chapter = read(history)
    assert (chapter.headline.finding, chapter.steps) == (Finding.NO_DATA, [])


def test_a_reset_sets_the_trial_and_the_measurements_aside(history):
    history.conclude("Be kind.")
    history.measure(*HELPS)
    history.reset()
    chapter = read(history)
    assert "no results for the live belief since the last reset" in chapter.headline.sentence
    assert not chapter.examples
    assert not chapter.is_pruned


def test_a_belief_takes_no_credit_for_another(history):
    history.measure(*HELPS)
    history.ledger.set(Belief("Be brief."))
    assert read(history).headline.finding is Finding.NO_DATA


def test_a_belief_that_returns_keeps_the_baseline_it_was_paired_with(history):
    history.measure(*HELPS)
    history.conclude("Be kind.")
    history.measure((100, "clean", "clean"))
    history.roll_back()
    chapter = read(history)
    assert "from 40% to 10%" in chapter.headline.sentence
    live, withdrawn = chapter.careers
    assert (live.served.active, live.ended, withdrawn.ended.kind) == (True, None, "rollback")


def test_probes_that_were_pruned_are_owned_up_to(history):
    history.measure(*HELPS)
    history.lease.prune(0, history.now)
    assert read(history).is_pruned


def test_rounding_never_makes_a_rare_thing_vanish():
    assert [percent(x) for x in (0, 0.001, 0.5, 0.999, 1)] == ["0%", "<1%", "50%", ">99%", "100%"]
