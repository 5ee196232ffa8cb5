"""A store as each release left it must open whole, in either database. See stores/write.py."""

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
from tests.tuner.service.stores.write import KEPT_PROBES, stored_setup
from tuner.service.checkpoint import Checkpoint

STORES = Path(__file__).with_name("stores")
ONLY_THE_STARTER = (
    "DELETE FROM decisions WHERE kind != 'start'",
    "UPDATE targets SET active_id = (SELECT id FROM beliefs WHERE origin = 'starter')",
)
UNPINNED = "UPDATE targets SET held = false"


@pytest.fixture
def restore(store_url, tmp_path):
    def restore(*changes, revision="0001"):
        file = tmp_path / "stored.db"
        file.write_bytes(gzip.decompress((STORES / f"{revision}.db.gz").read_bytes()))
        with closing(sqlite3.connect(file)) as old, old:
            for change in changes:
                old.execute(change)
        if store_url.startswith("sqlite"):
            return f"sqlite:///{file}"
        copy_to_postgresql(file, store_url, revision)
        return store_url

    return restore


def copy_to_postgresql(file, url, revision):
    source, tables = create_engine(f"sqlite:///{file}"), MetaData()
    tables.reflect(source, only=lambda name, _: name != "alembic_version")
    with source.connect() as old, closing(Database(url)) as database, database.transaction() as new:
        settings = config.Config(attributes={"connection": new})
        settings.set_main_option("script_location", "beliefguard.store:migrations")
        command.upgrade(settings, revision)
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


def test_format_0002_keeps_both_beliefs_of_each_app_and_the_proposal(restore):
    with Store(restore(revision="0002")) as store:
        shop, docs = (store.serving()[app] for app in ("shop", "docs"))
        assert all(map(is_cure, (shop.waiting, shop.repair, docs.belief, docs.repair)))
        assert (shop.belief, docs.waiting) == (NO_BELIEF, None)
        assert store.ledger("shop").pending().evidence["exchanges"]
        assert kinds(store.ledger("shop", Slot.REPAIR))[-1] == "promote"
        assert store.ledger("docs").standing().held
        for ledger in (store.ledger(app, slot) for app in ("shop", "docs") for slot in Slot):
            assert len(ledger.probes(100)) == KEPT_PROBES
            assert ledger.standing().proven or ledger.pending()
            assert all((ledger.tallies(), ledger.spending()))
        store.ledger("shop").approve()
        assert store.serving()["shop"].belief == shop.waiting


def test_a_tuner_goes_on_from_a_checkpoint_of_format_0002(restore, tmp_path):
    def saved():
        with Store(url) as store:
            lease = store.lease("shop")
            lease.claim()
            checkpoint = lease.load_checkpoint()
            lease.release()
            return checkpoint, store.ledger("shop").standing()

    url = restore(revision="0002")
    checkpoint, standing = saved()
    state = Checkpoint.load(checkpoint)
    with stored_setup(tmp_path) as (workspace, tune):
        workspace.config["store"] = url
        tune("--app", "shop", "--budget", "100")
        workspace.run("report", "--out", "report.html")
    checkpoint, later = saved()
    assert (Checkpoint.load(checkpoint).calls, later) == (state.calls + 100, standing)
    assert "A belief waits for approval" in (tmp_path / "report.html").read_text()
