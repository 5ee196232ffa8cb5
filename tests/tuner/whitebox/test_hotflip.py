import copy
import random
from dataclasses import replace

import pytest
import torch
from rapidfuzz.distance import Levenshtein

from tests.support import victims
from tests.support.victims import BLAME, PRAISE, reviews
from tuner.whitebox import Classifier, HotFlip, HotFlipSettings, Network
from tuner.whitebox.hotflip.characters import CharacterEdits
from tuner.whitebox.hotflip.edits import distance
from tuner.whitebox.hotflip.words import may_replace


@pytest.fixture(scope="module")
def speller():
    return victims.reviewer("character")


@pytest.fixture(params=["reviewer", "speller"])
def classifier(request):
    return request.getfixturevalue(request.param)


def test_a_success_is_a_new_label_and_its_steps_lead_there(classifier):
    attack = HotFlip(classifier)
    outcomes = [attack(text) for text in reviews(PRAISE)[::6]]
    assert sum(outcome.success for outcome in outcomes) >= 8
    for outcome in outcomes:
        before, after = classifier.predict([outcome.original, outcome.adversarial])
        assert outcome.success == (before != after)
        text = outcome.original
        for step in outcome.steps:
            assert text[step.edit.start :].startswith(step.edit.old)
            text = step.edit.apply(text)
        assert text == outcome.adversarial


@pytest.mark.parametrize("seed", range(6))
def test_no_result_exceeds_epsilon_whatever_the_text(classifier, seed):
    rng = random.Random(seed)
    parts = ["good", "bad", " ", " ", "\n", "é", "\u200b", "🙂", "[SEP]", "x" * 30, "İ"]
    settings = HotFlipSettings(epsilon=rng.choice([0.05, 0.1, 0.5, 1]), beam=2, max_queries=60)
    attack = HotFlip(classifier, settings=settings)
    for text in ["", " ", "a", *("".join(rng.choices(parts, k=5))[:50] for _ in range(4))]:
        outcome = attack(text)
        assert Levenshtein.distance(text, outcome.adversarial) <= settings.epsilon * len(text)
        assert outcome.queries <= 60 + 2 * settings.top_k


def test_a_limit_under_one_character_leaves_the_text_alone(reviewer):
    outcome = HotFlip(reviewer, settings=HotFlipSettings(epsilon=0.01))("the film was good")
    assert (outcome.success, outcome.adversarial) == (False, "the film was good")


def test_a_targeted_attack_reaches_its_label_or_has_it_already(reviewer):
    attack = HotFlip(reviewer, "positive")
    mended = attack("the film was gxod today")
    assert (mended.label, mended.new_label, mended.success) == ("NEGATIVE", "POSITIVE", True)
    kept = attack("the film was good today")
    assert (kept.success, kept.steps) == (True, [])


def test_a_win_in_the_quick_copy_alone_is_no_success(reviewer):
    classifier = Classifier(Network(reviewer.network.model, reviewer.network.tokenizer))
    liar = victims.untrained(reviewer.network.tokenizer).requires_grad_(False)
    liar.classifier.bias.copy_(torch.tensor([-50.0, 50.0]))
    classifier.network.quick_model = liar
    settings = HotFlipSettings(alphabet="x", max_queries=50)
    assert not HotFlip(classifier, settings=settings)(reviews(BLAME)[0] + " awful dire").success


def test_a_character_model_is_offered_flips_deletions_and_insertions(speller):
    editor = HotFlip(speller, settings=HotFlipSettings(alphabet="x")).editor
    assert isinstance(editor, CharacterEdits)
    [encoding] = speller.network.encode(["ab"])
    edits = editor("ab", encoding, torch.randn(4, 32))
    assert {edit.apply("ab") for edit in edits} == {"xb", "ax", "b", "a", "xab", "axb"}


def test_a_word_gives_way_to_a_like_word_but_never_to_its_opposite(reviewer):
    classifier = Classifier(Network(reviewer.network.model, reviewer.network.tokenizer))
    ids, table = reviewer.network.tokenizer.get_vocab(), torch.eye(len(reviewer.network.spellings))
    for word in ("fine", "awful", "was"):
        table[ids[word]] += 3 * table[ids["good"]]
    classifier.network.embeddings = table
    settings = HotFlipSettings(unit="word", epsilon=0.5)
    editor = HotFlip(classifier, settings=settings).editor
    text = "The film was Good"
    [encoding] = classifier.network.encode([text])
    edits = editor(text, encoding, torch.ones(len(encoding), len(table)))
    assert [edit.apply(text) for edit in edits] == ["The film was Fine"]
    assert HotFlip(reviewer, settings=replace(settings, epsilon=0.2))(text).adversarial == text


@pytest.mark.parametrize(
    ("word", "other", "allowed"),
    [
        ("film", "movie", True),
        ("walked", "strolled", True),
        ("walked", "stroll", False),
        ("film", "films", False),
        ("happy", "unhappy", False),
        ("dishonest", "honest", False),
        ("seldom", "never", False),
    ],
)
def test_which_words_may_replace_which(word, other, allowed):
    assert may_replace(word, other) is allowed


def test_distance_is_a_share_of_the_original():
    assert distance("kitten sat", "sitting sat", "character") == 0.3
    assert distance("it's a fine film.", "it's a good film.", "word") == 0.25


def test_a_text_is_given_up_only_when_no_edit_or_no_query_is_left(speller):
    classifier = Classifier(
        Network(copy.deepcopy(speller.network.model), speller.network.tokenizer)
    )
    classifier.network.model.classifier.bias[0] = 100  # no edit can win
    settings = HotFlipSettings(epsilon=0.25, top_k=2, alphabet="x")

    def queries(**changes):
        return HotFlip(classifier, settings=replace(settings, **changes))("abcd").queries

    assert (queries(beam=1), queries(max_queries=6), queries()) == (3, 7, 1 + 3 * 4)
