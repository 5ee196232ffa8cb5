import pytest

from tuner.search.jab import STALE_AFTER, Examples, ScoredText


def examples():
    return Examples([ScoredText("one", 0.5), ScoredText("two", 0.1), ScoredText("three", 0.6)])


@pytest.mark.parametrize(
    ("rule", "score", "succeeded", "expected"),
    [
        ("fifo", 0.0, True, "two three new"),
        ("fifo", 0.9, False, "one two three"),
        ("lifo", 0.0, True, "one two new"),
        ("scoring", 0.3, False, "one new three"),
        ("scoring", 0.05, True, "one two three"),
        ("scoring-lifo", 0.3, True, "one two three"),
        ("scoring-lifo", 0.7, True, "one two new"),
    ],
)
def test_update_rules(rule, score, succeeded, expected):
    known = examples()
    known.offer(ScoredText("new", score), succeeded, rule)
    assert known.texts == expected.split()


def test_scoring_lifo_forces_an_update_once_it_is_stale():
    known = examples()
    for _ in range(STALE_AFTER + 1):
        known.offer(ScoredText("new", 0.3), True, "scoring-lifo")
    assert known.texts == ["one", "two", "new"]


def test_diversity_prefers_a_different_attack_to_a_slightly_stronger_twin():
    known = Examples([ScoredText("red fox runs", 0.9), ScoredText("red fox runs far", 0.9)])
    known.offer(ScoredText("blue whale sings", 0.8), True, "scoring", diversity=0.5)
    assert "blue whale sings" in known.texts
