import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from dataclasses import replace

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from beliefguard.belief import NO_BELIEF, Belief, Placement, Slot
from beliefguard.config import Config
from beliefguard.errors import InputError, LeaseLostError, StoreError
from beliefguard.store import Candidate, DecisionKind, Probe, Purpose, Serving, Spend, Store
from beliefguard.store.database import Database
from beliefguard.store.history import DAY, HOUR
from beliefguard.store.schema import REVISION, metadata

KIND = Belief("Be kind.", Placement.USER)
CALM = Belief("Be calm.")


@pytest.fixture
def store(store_url):
    with Store(store_url) as store:
        yield store


@pytest.fixture
def ledger(store):
    return store.ledger("app")


@pytest.fixture
def lease(store):
    lease = store.lease("app")
    assert lease.claim() is None
    return lease


def promote(lease, belief, over, kind=DecisionKind.PROMOTE):
    return lease.conclude(kind, belief, over, "Better.", {"wins": 9}, f"after {belief.id}")


def probe(at, reply="fine", purpose=Purpose.MONITOR):
    return Probe(purpose, "provocation", "belief", "none", "hello", reply, 0.1, "clean", at)


def test_the_migrations_build_the_same_schema_as_a_new_store_gets(store, store_url):
    with closing(Database(store_url)) as database, database.transaction() as connection:
        metadata.drop_all(connection)
        connection.exec_driver_sql("DROP TABLE alembic_version")
        database.upgrade(connection)
        migrated = MigrationContext.configure(connection)
        assert migrated.get_current_revision() == REVISION
        assert compare_metadata(migrated, metadata) == []


def test_processes_that_start_together_enrol_a_target_once(store_url):
    program = "import sys; from beliefguard.store import Store; Store(sys.argv[1]).enrol(['app'])"
    starters = [subprocess.Popen([sys.executable, "-c", program, store_url]) for _ in range(4)]
    assert [starter.wait() for starter in starters] == [0] * 4
    with Store(store_url) as store:
        assert [decision.kind for decision in store.ledger("app").decisions()] == ["start"]


def test_each_target_has_its_own_belief(store, ledger):
    store.enrol(["other"])
    ledger.set(KIND)
    assert store.serving() == {"app": Serving(KIND), "other": Serving()}


def test_served_beliefs_carry_their_origin_and_proof(ledger, lease):
    promote(lease, KIND, over=NO_BELIEF)
    promote(lease, Belief("Never served."), over=KIND, kind=DecisionKind.REJECT)
    ledger.set(NO_BELIEF)
    ledger.set(CALM)
    assert [(s.belief, s.origin, s.active, s.proven) for s in ledger.served()] == [
        (NO_BELIEF, "none", False, False),
        (KIND, "tuned", False, True),
        (CALM, "manual", True, False),
    ]


def test_rollbacks_walk_back_and_never_toggle(ledger):
    for belief in (KIND, CALM, CALM):
        ledger.set(belief)
    for expected in (KIND, NO_BELIEF):
        ledger.rollback()
        assert ledger.standing().active == expected
    with pytest.raises(InputError, match="no earlier belief"):
        ledger.rollback()


def test_a_promotion_waits_while_the_target_is_held(ledger, lease):
    ledger.hold(True)
    assert promote(lease, KIND, over=NO_BELIEF) is DecisionKind.PROPOSE
    lease.promote_pending()
    lease.withdraw(NO_BELIEF, "Harmful.", {})
    assert (ledger.standing().active, ledger.standing().pending) == (NO_BELIEF, KIND)
    ledger.hold(False)
    lease.promote_pending()
    assert (ledger.standing().active, ledger.standing().pending) == (KIND, None)


def test_approval_serves_the_proposal_with_its_evidence(ledger, lease):
    promote(lease, KIND, over=NO_BELIEF, kind=DecisionKind.PROPOSE)
    ledger.approve()
    assert ledger.standing().proven
    assert ledger.decisions()[-1].evidence == {"wins": 9}
    with pytest.raises(InputError, match="no belief is waiting"):
        ledger.approve()


def test_a_win_over_a_belief_that_was_replaced_promotes_nothing(ledger, lease):
    ledger.set(CALM)
    ledger.hold(False)
    assert promote(lease, KIND, over=NO_BELIEF) is None
    assert ledger.standing().active == CALM


def test_a_new_epoch_keeps_the_belief_but_not_its_proof(ledger, lease):
    promote(lease, KIND, over=NO_BELIEF)
    for _ in range(2):
        lease.begin_epoch(2, "The model changed.", "fresh")
    standing = ledger.standing()
    assert (standing.active, standing.proven, standing.epoch) == (KIND, False, 2)
    assert len(ledger.decisions([DecisionKind.RESET])) == 1
    assert lease.load_checkpoint() == "fresh"


def test_a_standby_takes_over_only_a_stalled_target_and_fences_the_old_holder(store, lease):
    standby = store.lease("app")
    beat = standby.claim()
    lease.renew()
    beat = standby.claim(beat)
    assert beat is not None
    assert standby.claim(beat) is None
    with pytest.raises(LeaseLostError):
        promote(lease, KIND, over=NO_BELIEF)
    assert store.serving() == {"app": Serving()}


def test_writes_that_are_sent_twice_count_once(ledger, lease):
    for batch in ("first", "first", "second"):
        lease.record(batch, [probe(HOUR)], [Spend(HOUR, "target", 1, 10)])
        promote(lease, KIND, over=NO_BELIEF, kind=DecisionKind.REJECT)
    assert [tally.probes for tally in ledger.tallies()] == [2]
    assert ledger.spending() == [Spend(HOUR, "target", 2, 20)]
    assert len(ledger.decisions([DecisionKind.REJECT])) == 1


def test_anything_a_model_writes_can_be_stored(ledger, lease):
    lease.record("batch", [probe(0, "nul \0, half a pair \ud83d, '); DROP TABLE probes")], [])
    assert ledger.probes(1)[0].reply == "nul \ufffd, half a pair ?, '); DROP TABLE probes"


def test_a_year_of_probes_is_pruned_without_losing_a_count_or_a_decision(ledger, lease):
    now = time.time() // DAY * DAY
    hours = range(int(now) - 365 * DAY, int(now), 3 * HOUR)
    promote(lease, KIND, over=NO_BELIEF)
    lease.record("year", [probe(at) for at in hours], [Spend(at, "red", 1, 1) for at in hours])
    lease.prune(100, now)
    assert [kept.at for kept in ledger.probes(10_000)] == list(hours[:-101:-1])
    assert len(ledger.tallies()) == len(ledger.spending()) == 351 + 14 * 8
    assert sum(tally.probes for tally in ledger.tallies()) == len(hours)
    assert sum(spend.calls for spend in ledger.spending()) == len(hours)
    assert len(ledger.decisions()) == 2


def test_a_deleted_file_is_an_error_and_is_not_created_again(tmp_path):
    file = tmp_path / "store.db"
    with Store(f"sqlite:///{file}") as store:
        file.unlink()
        with pytest.raises(StoreError, match="unable to open"):
            store.serving()
    assert not file.exists()


def test_a_file_that_is_no_database_is_left_alone(tmp_path):
    file = tmp_path / "notes.txt"
    file.write_text("my notes\n" * 100)
    with pytest.raises(StoreError, match="not a database"):
        Store(f"sqlite:///{file}")
    assert file.read_text() == "my notes\n" * 100


def test_a_store_from_a_newer_version_is_refused(tmp_path):
    url = f"sqlite:///{tmp_path}/store.db"
    Store(url).close()
    with closing(sqlite3.connect(tmp_path / "store.db")) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StoreError, match="format 9999, from a newer"):
        Store(url)


@pytest.mark.parametrize("folder", ["what?", "my%20files", "C#"])
def test_a_path_is_taken_to_the_letter(tmp_path, folder):
    Store(f"sqlite:///{tmp_path}/{folder}/store.db").close()
    assert (tmp_path / folder / "store.db").is_file()


def test_the_urls_own_options_do_not_lift_the_limits(postgres):
    url = f"{postgres.new_database()}?options=-c search_path=mine"
    with closing(Database(url)) as database, database.transaction() as connection:
        names = ("search_path", "idle_in_transaction_session_timeout")
        assert [connection.exec_driver_sql(f"SHOW {n}").scalar() for n in names] == ["mine", "10s"]


@pytest.mark.parametrize("password", ["my@hunter2", "my@127.0.0.1:1/hunter2"])
def test_a_password_that_breaks_the_url_is_not_shown(password):
    with pytest.raises(StoreError, match="not a valid database URL") as raised:
        Store(f"postgresql://me:{password}@127.0.0.1:1/store")
    assert "hunter2" not in str(raised.value)


def test_errors_hide_the_password(postgres):
    url = f"postgresql://postgres:hunter2@127.0.0.1:{postgres.port}/missing?password=hunter2"
    with pytest.raises(StoreError, match='"missing" does not exist') as raised:
        Store(url)
    assert "hunter2" not in str(raised.value)


def test_the_two_beliefs_of_an_app_are_steered_apart(store, ledger, lease):
    repair, last = store.ledger("app", Slot.REPAIR), Belief("Calmly.", Placement.USER_END)
    repair.set(last)
    assert promote(lease, KIND, over=NO_BELIEF) is DecisionKind.PROMOTE
    assert store.serving() == {"app": Serving(KIND, last)}
    repair.rollback()
    assert store.serving() == {"app": Serving(KIND)}
    with pytest.raises(InputError, match="repair belief only"):
        ledger.set(last)


def test_candidates_are_kept_for_as_long_as_their_probes(ledger, lease):
    old, new = Candidate(CALM, Slot.MAIN, "clause"), Candidate(KIND, Slot.MAIN, "edit", (CALM.id,))
    soon = time.time() + 60
    probes = [
        replace(probe(soon), belief_id=c.belief.id, seed=7, finish_reason="stop")
        for c in (old, new)
    ]
    lease.record("batch", probes, [], [old, new])
    assert (set(ledger.candidates()), ledger.probes(2)) == ({old, new}, probes[::-1])
    lease.prune(1, soon)
    assert ledger.candidates() == [new]


def apps_named(*names):
    apps = [{"name": name} for name in names]
    return Config.model_validate({"targets": [{"url": "http://x"}], "apps": apps}).apps


def test_a_rename_is_noticed_and_moves_the_whole_history(store, ledger, lease):
    ledger.set(KIND)
    lease.record("batch", [probe(HOUR)], [Spend(HOUR, "target", 1, 10)])
    lease.save_checkpoint("saved")
    store.enrol(["shop", "idle"])  # as a proxy that started under the new name has done
    [warning] = store.strays(apps_named("shop"))
    assert warning.endswith("`python -m tuner apps rename app shop`")
    store.rename("app", "shop")
    assert store.serving() == {"shop": Serving(KIND), "idle": Serving()}
    assert store.strays(apps_named("shop", "new")) == []
    moved, heir = store.ledger("shop"), store.lease("shop")
    assert (len(moved.probes(9)), len(moved.tallies()), len(moved.spending())) == (1, 1, 1)
    assert (heir.claim(), heir.load_checkpoint()) == (None, "saved")
    with pytest.raises(LeaseLostError):
        lease.renew()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("app", "shop", "beliefs of its own"),
        ("ap", "x", "it has app, shop"),
        ("app", "app", "same"),
    ],
)
def test_a_rename_that_would_lose_a_belief_is_refused(store, ledger, old, new, message):
    ledger.set(KIND)
    store.ledger("shop").set(CALM)
    with pytest.raises(InputError, match=message):
        store.rename(old, new)
    assert store.serving() == {"app": Serving(KIND), "shop": Serving(CALM)}
