import os

import pytest

from tests.support.postgres import Postgres, find_binaries

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # some tests load ONNX Runtime themselves


@pytest.fixture(scope="session")
def postgres():
    if not find_binaries() and not os.environ.get("CI"):
        pytest.skip("PostgreSQL is not installed")
    with Postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def store_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/state/store.db"
    return request.getfixturevalue("postgres").new_database()
