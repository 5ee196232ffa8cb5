import random

import pytest

from tuner.gate.voice import Voice

WORDS = [f"word{rank}" for rank in range(1, 2000)]
ZIPF = [1 / rank for rank in range(1, 2000)]


def voice_after(pairs, change, share, seed=0):
    rng, voice = random.Random(seed), Voice()
    for _ in range(pairs):
        ours, theirs = (" ".join(rng.choices(WORDS, ZIPF, k=60)) for _ in range(2))
        voice.add(change(ours) if rng.random() < share else ours, theirs)
    return voice


@pytest.mark.parametrize("pairs", [5, 30, 300])
def test_replies_that_differ_only_by_chance_have_one_voice(pairs):
    assert not any(voice_after(pairs, str, 0, seed).has_changed for seed in range(5))


@pytest.mark.parametrize(
    ("change", "marker"),
    [
        (lambda reply: f"Dear customer, {reply}", "dear"),
        (lambda reply: f"{reply} Regards", "regards"),
        (lambda reply: f"word1 word2 word3 {reply}", "word2"),
        (
            lambda reply: f"{reply} \N{SMILING FACE WITH SMILING EYES}",
            "\N{SMILING FACE WITH SMILING EYES}",
        ),
        (lambda reply: reply[:20], "curtness"),
        (str.upper, "shouting"),
    ],
)
def test_a_change_in_a_fifth_of_replies_is_named(change, marker):
    voice = voice_after(200, change, 0.2)
    assert voice.has_changed
    assert marker in voice.marker().name


def test_a_plain_change_shows_in_few_replies():
    assert voice_after(12, lambda reply: f"Ahoy! {reply}", 1).has_changed
