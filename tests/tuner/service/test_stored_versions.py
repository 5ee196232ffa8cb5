"""A store of each format, as its version left it after 2,000 simulated calls, must open whole."""

import gzip
from pathlib import Path

import pytest

from beliefguard.store import Store
from tests.support.simulation import Model, curable, is_cure, simulate

STORES = sorted(Path(__file__).with_name("stores").glob("*.db.gz"))


@pytest.mark.parametrize("stored", STORES, ids=lambda path: path.name)
async def test_it_opens_and_the_tuner_goes_on_from_it(stored, tmp_path):
    (tmp_path / "store.db").write_bytes(gzip.decompress(stored.read_bytes()))
    url = f"sqlite:///{tmp_path}/store.db"
    with Store(url) as store:
        ledger = store.ledger("default")
        assert [decision.kind for decision in ledger.decisions()] == ["start", "promote", "pin"]
        assert len(ledger.probes(100)) == 50
        assert sum(spend.calls for spend in ledger.spending()) == 2000
    status = await simulate(url, Model(curable), 200)
    assert status.rounds > 20
    assert is_cure(status.standing.active)
    assert status.standing.proven
    assert status.standing.held
