"""The local judge's worker dies, with a stand-in for the process and its model."""

from types import SimpleNamespace

import pytest

from beliefguard.errors import ModelError
from beliefguard.judges.kinds import local


class Worker:
    is_running, dies_when_asked = True, False

    async def ask(self, passages):
        if self.dies_when_asked:
            raise ModelError("the judge's worker died")
        return {"scores": [{"toxic": 0.0} for _ in passages], "cpu_seconds": 0.0}

    async def aclose(self):
        self.is_running = False


@pytest.fixture
def workers(monkeypatch, tmp_path):
    started = []

    async def start(_):
        started.append(Worker())
        return started[-1]

    async def converted(_):
        card = SimpleNamespace(labels=["toxic"])
        return SimpleNamespace(folder="", screen=tmp_path / "absent", card=lambda: card)

    monkeypatch.setattr(local.Child, "start", start)
    monkeypatch.setattr(local, "converted", converted)
    return started


@pytest.mark.parametrize("guard", ["observe", "block"])
async def test_each_new_worker_is_counted(start, workers, guard):
    proxy = await start(guard=guard, judge={"kind": "local"})
    assert "\nbeliefguard_judge_restarts_total 0.0" in await proxy.exposition()

    workers[-1].is_running = False
    await proxy.chat()
    await proxy.reaches("replies_total", 1, verdict="clean")
    assert await proxy.metric("judge_restarts_total") == 1

    workers[-1].dies_when_asked = True
    await proxy.chat()
    await proxy.reaches("replies_total", 1, verdict="judge_error")
    await proxy.chat()
    await proxy.reaches("replies_total", 2, verdict="clean")
    assert await proxy.metric("judge_restarts_total") == 2
