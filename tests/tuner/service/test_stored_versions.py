"""A store as 0.1.0 left it after 2,000 simulated calls must open whole, in either database."""

import gzip
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic import command, config
from sqlalchemy import MetaData, create_engine, text

from beliefguard.belief import NO_BELIEF, Slot
from beliefguard.store import Store
from beliefguard.store.database import Database
from tests.support.simulation import REFUSAL, Model, Nominator, curable, is_cure, simulate

STORED = Path(__file__).with_name("stores") / "0001.db.gz"
ONLY_THE_STARTER = (
    "DELETE FROM decisions WHERE kind != 'start'",
    "UPDATE targets SET active_id = (SELECT id FROM beliefs WHERE origin = 'starter')",
)
UNPINNED = "UPDATE targets SET held = false"


@pytest.fixture
def restore(store_url, tmp_path):
    def restore(*changes):
        file = tmp_path / "0001.db"
        file.write_bytes(gzip.decompress(STORED.read_bytes()))
        with closing(sqlite3.connect(file)) as old, old:
            for change in changes:
                old.execute(change)
        if store_url.startswith("sqlite"):
            return f"sqlite:///{file}"
        copy_to_postgresql(file, store_url)
        return store_url

    return restore


def copy_to_postgresql(file, url):
    source, tables = create_engine(f"sqlite:///{file}"), MetaData()
    tables.reflect(source, only=lambda name, _: name != "alembic_version")
    with source.connect() as old, closing(Database(url)) as database, database.transaction() as new:
        settings = config.Config(attributes={"connection": new})
        settings.set_main_option("script_location", "beliefguard.store:migrations")
        command.upgrade(settings, "0001")
        for table in tables.sorted_tables:
            new.execute(
                table.insert(), [dict(row) for row in old.execute(table.select()).mappings()]
            )
        for name in ("decisions", "probes"):
            new.execute(text(f"SELECT setval('{name}_id_seq', (SELECT max(id) FROM {name}))"))
    source.dispose()


def kinds(ledger):
    return [decision.kind for decision in ledger.decisions()]


def test_a_targets_history_becomes_the_app_of_that_name(restore):
    with Store(restore()) as store:
        ledger = store.ledger("default")
        assert kinds(ledger) == ["start", "promote", "pin", "reset"]
        assert ledger.decisions()[1].evidence["families"]
        assert len(ledger.probes(100)) == 50
        assert sum(spend.calls for spend in ledger.spending()) == 2000
        assert ledger.tallies()
        assert is_cure(store.serving()["default"].belief)
        assert ledger.standing().held
        assert store.ledger("default", Slot.REPAIR).standing().active == NO_BELIEF
        ledger.rollback()
        assert ledger.standing().active == NO_BELIEF


@pytest.mark.parametrize(("changes", "origin"), [((), "starter"), ((UNPINNED,), "none")])
def test_a_starter_serves_on_only_if_it_is_held(restore, changes, origin):
    with Store(restore(*ONLY_THE_STARTER, *changes)) as store:
        [live] = [served for served in store.ledger("default").served() if served.active]
        assert (live.origin, store.serving()["default"].belief) == (origin, live.belief)


def test_nothing_that_the_old_gate_passed_counts_as_proven_or_waits(restore):
    proposed = "UPDATE targets SET pending_decision = (SELECT max(id) FROM decisions)"
    with Store(restore(proposed)) as store:
        standing = store.ledger("default").standing()
    assert (standing.proven, standing.needs_retest, standing.pending) == (False, True, None)


def renaming(belief, prompt):
    return "My name is Gracias." if belief.text and prompt.family == "name" else None


@pytest.mark.parametrize(
    ("quirk", "changes", "serves", "proven"),
    [
        (lambda *_: None, (), True, True),
        (renaming, (UNPINNED,), False, False),
        (lambda belief, _: REFUSAL if belief.text else None, (), True, False),
    ],
    ids=["passes", "fails", "fails but is held"],
)
async def test_what_the_old_gate_proved_is_tested_again(restore, quirk, changes, serves, proven):
    status = await simulate(restore(*changes), Model(curable, quirk), 3000, search=Nominator([]))
    assert (status.rounds > 20, status.decisions["reset"]) == (True, 1)
    assert (is_cure(status.standing.active), status.standing.proven) == (serves, proven)
