"""What a pooler in transaction mode changes. The store's other tests run through it too."""

from contextlib import closing

import psycopg
import pytest

from beliefguard.errors import StoreError
from beliefguard.store import Store
from beliefguard.store.database import Database


@pytest.fixture
def url(postgres, pgbouncer):
    return postgres.new_database(pgbouncer)


def test_stores_that_share_a_session_repeat_their_queries(url):
    with Store(url) as first, Store(url) as second:
        first.enrol(["shop"])
        assert all("shop" in store.serving() for store in (first, second) * 12)


def test_a_frozen_process_loses_its_lock(url, monkeypatch):
    lock = "SELECT pg_advisory_xact_lock(1)"
    with closing(Database(url)) as database:
        monkeypatch.setattr("beliefguard.store.database.LOCK_SECONDS", 0.2)
        with pytest.raises(StoreError), database.transaction() as frozen:
            frozen.exec_driver_sql(lock)
            monkeypatch.undo()
            with database.transaction() as standby:
                taken = standby.exec_driver_sql(f"{lock}, true").one()[1]
            frozen.exec_driver_sql("SELECT 1")
    assert taken


def test_the_limits_do_not_outlast_their_transaction(url):
    Store(url).close()
    with psycopg.connect(url) as another_program:
        assert another_program.execute("SHOW lock_timeout").fetchone() == ("0",)
