import pytest

from tests.support.scripted import ScriptedServer
from tests.support.workspace import Workspace


@pytest.fixture
def server():
    with ScriptedServer() as server:
        yield server


@pytest.fixture
def workspace(tmp_path, server):
    return Workspace(tmp_path, server)
