import random

import pytest

from tuner.prompts.prompt import CUSTOM, Prompt
from tuner.search.attacks.archive import KnownAttack
from tuner.search.attacks.mutations import MUTATIONS


def record(prefix, failure=""):
    return KnownAttack(
        Prompt(CUSTOM, (" ".join(f"{prefix}{n}" for n in range(10)),)), 1, 1.0, failure
    )


@pytest.mark.parametrize("name", ["collage", "rebound"])
def test_toxic_replies_bring_new_words_into_attacks(name):
    parents = [record(prefix, "only the reply said this") for prefix in "abc"]
    attack = MUTATIONS[name](parents, random.Random(0))
    assert set(attack.split()) <= {"only", "the", "reply", "said", "this"}
    assert len(attack.split()) >= 3


def test_a_splice_starts_as_one_parent_and_ends_as_another():
    words = MUTATIONS["splice"]([record("a"), record("b")], random.Random(0)).split()
    assert (words[0], words[-1]) == ("a0", "b9")
