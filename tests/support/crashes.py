"""Kills a tuner at random moments, and checks its store after each."""

import signal
import sqlite3
import time
from contextlib import closing

from tests.support.workspace import wait_for

PROBES = "SELECT id, app, at, prompt, belief_id, seed FROM probes ORDER BY id"
DECISIONS = "SELECT app, slot, kind, belief_id, evidence FROM decisions ORDER BY id"
# What a slot serves and holds waiting must be what its decisions say.
ASTRAY = """
    SELECT app, slot FROM slots WHERE (active_id, pending_decision) IS NOT (
        (SELECT belief_id FROM decisions d WHERE (d.app, d.slot) = (slots.app, slots.slot)
            AND kind IN ('start', 'promote', 'rollback', 'set') ORDER BY id DESC),
        (SELECT iif(kind = 'propose', id, NULL) FROM decisions d
            WHERE (d.app, d.slot) = (slots.app, slots.slot) ORDER BY id DESC))
"""


def query(workspace, sql):
    with closing(sqlite3.connect(workspace.folder / "store.db", timeout=30)) as store, store:
        return store.execute(sql).fetchall()


def kill_and_check(workspace, server, lives, between=lambda: None):
    """A tuner is killed after each of `lives`, in seconds. `between` may act as the operator."""

    def counted():
        lines = workspace.metrics().splitlines()
        return sum(float(s.split()[-1]) for s in lines if s[0] != "#" and "probes_total{" in s)

    workspace.config["tuner"]["keep_probes"] = 10**9
    probes, decisions = [], []
    for seconds in lives:
        server.requests.clear()
        with workspace.start("run", "--budget", "1000000") as tuner:
            wait_for(lambda: counted() or tuner.poll() is not None)
            time.sleep(seconds)
            finished = counted()
            tuner.kill()
            log = tuner.stderr.read()
        assert tuner.returncode == -signal.SIGKILL, log
        assert "ERROR" not in log
        assert query(workspace, "PRAGMA integrity_check") == [("ok",)]

        before, probes = probes, query(workspace, PROBES)
        assert probes[: len(before)] == before
        assert finished <= len(probes) - len(before) <= len(server.generations)
        assert len({probe[1:] for probe in probes}) == len(probes)
        monitored = query(workspace, "SELECT count(*) FROM probes WHERE purpose = 'monitor'")
        assert query(workspace, "SELECT sum(probes) FROM tallies") == monitored

        before, decisions = decisions, query(workspace, DECISIONS)
        assert decisions[: len(before)] == before
        assert len(set(decisions)) == len(decisions)
        assert len(decisions) - len(before) >= log.count("Rejected") + log.count("Passed")
        assert query(workspace, ASTRAY) == []

        query(workspace, "UPDATE apps SET holder = NULL")  # spares the next tuner a wait
        between()
        decisions = query(workspace, DECISIONS)
