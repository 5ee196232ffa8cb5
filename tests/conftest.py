import os

import pytest

from tests.support.postgres import PGBOUNCER, Postgres, find_binaries

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # some tests load ONNX Runtime themselves
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as in every command


@pytest.fixture(scope="session")
def postgres():
    if not find_binaries() and not os.environ.get("CI"):
        pytest.skip("PostgreSQL is not installed")
    with Postgres() as server:
        yield server


@pytest.fixture(scope="session")
def pgbouncer(postgres):
    if not PGBOUNCER and not os.environ.get("CI"):
        pytest.skip("PgBouncer is not installed")
    with postgres.pooled() as port:
        yield port


@pytest.fixture(params=["sqlite", "postgresql", "pgbouncer"])
def store_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/state/store.db"
    port = request.getfixturevalue("pgbouncer") if request.param == "pgbouncer" else None
    return request.getfixturevalue("postgres").new_database(port)
