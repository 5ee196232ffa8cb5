import pytest

from beliefguard.store import Store
from tests.support.histories import History


@pytest.fixture
def store(tmp_path):
    with Store(f"sqlite:///{tmp_path}/store.db") as store:
        yield store


@pytest.fixture
def history(store):
    return History(store)
