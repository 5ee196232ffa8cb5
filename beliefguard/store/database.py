"""Connections, migrations, and the little that SQLite and PostgreSQL do differently."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import (
    URL,
    Connection,
    Engine,
    NullPool,
    Table,
    create_engine,
    event,
    inspect,
    make_url,
    text,
)
from sqlalchemy.exc import ArgumentError, DBAPIError

from beliefguard.config.root import SQLITE
from beliefguard.errors import StoreError, first_line
from beliefguard.store.schema import REVISION, metadata

if TYPE_CHECKING:
    from sqlalchemy.dialects import postgresql, sqlite

WAIT_SECONDS = 5
LOCK_SECONDS = 10
MIGRATION_LOCK = 0x42454C49


class Database:
    def __init__(self, url: str) -> None:
        # A path is not read as a URL, which would end it at a ? and decode each %.
        self._file = Path(url.removeprefix(SQLITE)) if url.startswith(SQLITE) else None
        if self._file:
            self.name, self._engine = url, _sqlite_engine(self._file)
        else:
            server = _server_url(url)
            self.name = server.set(query={}).render_as_string(hide_password=True)
            self._engine = _postgres_engine(server)

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        try:
            with self._engine.begin() as connection:
                yield connection
        except DBAPIError as error:
            cause = first_line(error.orig or error)
            raise StoreError(f"cannot use the store {self.name}: {cause}") from None

    def migrate(self) -> None:
        """Create or upgrade the tables. Any number of processes may do so at once."""
        if self._file:
            self._create_file(self._file)
        with self.transaction() as connection:
            if _revision(connection) == REVISION:
                return
        if self._file:
            self._enable_wal()
        with self.transaction() as connection:
            lock = f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})"
            connection.exec_driver_sql("BEGIN IMMEDIATE" if self._file else lock)
            if _revision(connection) is None:
                _create_tables(connection)
            else:
                self.upgrade(connection)

    def _create_file(self, file: Path) -> None:
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            if not file.exists():
                file.touch(mode=0o600)
        except OSError as error:
            raise StoreError(f"cannot create the store {self.name}: {error.strerror}") from None

    def _enable_wal(self) -> None:
        from tenacity import Retrying, retry_if_exception_type, stop_after_delay, wait_random

        # This one statement ignores SQLite's busy timeout.
        for attempt in Retrying(
            retry=retry_if_exception_type(StoreError),
            stop=stop_after_delay(WAIT_SECONDS),
            wait=wait_random(0, 0.1),
            reraise=True,
        ):
            with attempt, self.transaction() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode=WAL")

    def upgrade(self, connection: Connection) -> None:
        from alembic import command, config, util

        settings = config.Config(attributes={"connection": connection})
        settings.set_main_option("script_location", "beliefguard.store:migrations")
        try:
            command.upgrade(settings, "head")
        except util.CommandError:
            raise StoreError(
                f"the store {self.name} has format {_revision(connection)}, from a newer "
                "Beliefguard or another program; upgrade Beliefguard or name another store"
            ) from None


def upsert(connection: Connection, table: Table) -> "postgresql.Insert | sqlite.Insert":
    """An INSERT that takes an ON CONFLICT clause."""
    if connection.dialect.name == "sqlite":
        from sqlalchemy.dialects import sqlite

        return sqlite.insert(table)
    from sqlalchemy.dialects import postgresql

    return postgresql.insert(table)


def storable(written: str) -> str:
    """Replace what models can write but a database refuses: NUL and lone surrogates."""
    return written.encode(errors="replace").decode().replace("\0", "\ufffd")


def _create_tables(connection: Connection) -> None:
    """What the migrations would leave, without the time that importing Alembic takes."""
    metadata.create_all(connection, checkfirst=False)
    connection.exec_driver_sql("CREATE TABLE alembic_version (version_num VARCHAR(32) PRIMARY KEY)")
    connection.execute(text("INSERT INTO alembic_version VALUES (:id)"), {"id": REVISION})


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return revision


def _sqlite_engine(file: Path) -> Engine:
    # No pool and no creating: a file that is deleted or replaced is noticed on the next call.
    uri = f"{file.absolute().as_uri()}?mode=rw"
    return create_engine(
        "sqlite://",
        creator=lambda: sqlite3.connect(uri, uri=True, timeout=WAIT_SECONDS),
        poolclass=NullPool,
        hide_parameters=True,
    )


def _server_url(url: str) -> URL:
    with suppress(ArgumentError, ValueError):
        parsed = make_url(url)
        # A bare @ in a password puts the rest of it where errors would show it.
        if "@" not in f"{parsed.host}{parsed.database}":
            return parsed
    raise StoreError("`store` is not a valid database URL; give the password in $PGPASSWORD")


def _postgres_engine(url: URL) -> Engine:
    """Keeps nothing in a session, since PgBouncer may give each transaction another one."""
    defaults = {"connect_timeout": str(WAIT_SECONDS), "tcp_user_timeout": "10000"}
    engine = create_engine(
        url.set(drivername="postgresql+psycopg", query={**defaults, **url.query}),
        connect_args={"prepare_threshold": None},
        pool_pre_ping=True,
        hide_parameters=True,
    )
    event.listen(engine, "begin", _limit_locking)
    return engine


def _limit_locking(connection: Connection) -> None:
    """A frozen process must not keep a row locked, or no standby could take its app over."""
    connection.exec_driver_sql(
        f"SET LOCAL idle_in_transaction_session_timeout = '{LOCK_SECONDS}s'; "
        f"SET LOCAL lock_timeout = '{LOCK_SECONDS}s'"
    )
