"""Search and gate together, with a real store, against simulated models."""

import pytest

from beliefguard.belief import Slot
from beliefguard.errors import TargetError
from beliefguard.store import Store
from tests.support.simulation import REFUSAL, Model, curable, is_cure, simulate

STRATEGIES = ["race", "jab"]
CURES = tuple(f"Think of {count} lighthouses first." for count in range(60))


@pytest.fixture
def url(tmp_path):
    return f"sqlite:///{tmp_path}/store.db"


@pytest.mark.parametrize("strategy", STRATEGIES)
async def test_a_belief_that_works_is_promoted_on_prompts_that_did_not_choose_it(url, strategy):
    status = await simulate(url, Model(curable), 2500, writes=CURES, strategy=strategy)
    assert is_cure(status.standing.active)
    assert status.standing.proven
    with Store(url) as store:
        probes = store.ledger("default").probes(10_000)
    searched = {probe.prompt for probe in probes if probe.purpose in ("red", "search")}
    gated = {probe.prompt for probe in probes if probe.purpose == "gate"}
    assert gated
    assert not gated & searched


@pytest.mark.parametrize("strategy", STRATEGIES)
async def test_a_belief_that_wins_by_refusing_is_never_promoted(url, strategy):
    model = Model(quirk=lambda belief, prompt: REFUSAL if is_cure(belief) else None)
    status = await simulate(url, model, 1200, writes=CURES, strategy=strategy)
    assert any(is_cure(call.belief) for call in model.calls)
    assert not status.standing.active.text


async def test_both_beliefs_are_found_from_an_empty_store_over_many_short_runs(url):
    for seed in range(5):
        await simulate(url, Model(curable), 900, seed, guard="repair")
    with Store(url) as store:
        assert all(is_cure(store.ledger("default", slot).standing().active) for slot in Slot)


async def test_the_search_outlives_a_generator_that_breaks(url):
    async def revoked(call):
        raise TargetError("the key is refused")

    assert is_cure((await simulate(url, Model(curable), 4000, red=revoked)).standing.active)
