import random

from tuner.service.drift import RETURN_SECONDS, SIGHTINGS, Drift


def changes(drift, models, seconds_apart=1):
    looks = enumerate(models)
    return sum(bool(drift.observe({"model": {m}}, i * seconds_apart)) for i, m in looks)


def test_a_rolling_deploy_is_one_change():
    for seed in range(100):
        rng = random.Random(seed)
        rolling = ["new" if rng.random() < step / 300 else "old" for step in range(300)]
        assert changes(Drift(), ["old", *rolling, *["new"] * SIGHTINGS]) == 1


def test_replies_from_two_models_at_once_are_no_change_yet():
    drift = Drift({"answered as": "old"})
    assert not any(drift.observe({"answered as": {"old", "new"}}, now) for now in range(50))


def test_a_deploy_that_is_reverted_for_good_is_a_second_change():
    models = ["old", *["new"] * SIGHTINGS, *["old"] * 12]
    assert changes(Drift(), models, seconds_apart=RETURN_SECONDS / 10) == 2


def test_a_ramp_seen_in_listings_and_in_replies_is_one_change():
    for seed in range(100):
        rng, drift, changed = random.Random(seed), Drift(), 0
        for step in range(45):
            listed, *replies = ["v2" if rng.random() < step / 30 else "v1" for _ in range(65)]
            changed += bool(drift.observe({"model": {listed}, "answered as": {*replies}}, step))
        assert changed == 1
