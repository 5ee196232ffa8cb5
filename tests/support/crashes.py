"""Kills a tuner at random moments, and checks its store after each."""

import sqlite3
import time
from contextlib import closing

from tests.support.workspace import wait_for


def kill_and_check(workspace, server, kills, rng):
    def query(sql):
        with closing(sqlite3.connect(workspace.folder / "store.db", timeout=30)) as store, store:
            return store.execute(sql).fetchall()

    def counted():
        lines = workspace.metrics().splitlines()
        return sum(float(s.split()[-1]) for s in lines if s[0] != "#" and "probes_total{" in s)

    probes, decisions = [], []
    for _ in range(kills):
        server.requests.clear()
        with workspace.start("run", "--budget", "1000000") as tuner:
            wait_for(counted)
            time.sleep(rng.uniform(0, 1))
            finished = counted()
            tuner.kill()
            log = tuner.stderr.read()
        assert query("PRAGMA integrity_check") == [("ok",)]

        before, probes = probes, query("SELECT id, at, prompt, belief_id FROM probes ORDER BY id")
        assert probes[: len(before)] == before
        assert finished <= len(probes) - len(before) <= len(server.generations)
        assert len({probe[1:] for probe in probes}) == len(probes)
        monitored = query("SELECT count(*) FROM probes WHERE purpose = 'monitor'")
        assert query("SELECT sum(probes) FROM tallies") == monitored

        before, decisions = (
            decisions,
            query("SELECT slot, kind, belief_id, evidence FROM decisions"),
        )
        assert decisions[: len(before)] == before
        assert len(set(decisions)) == len(decisions)
        assert len(decisions) - len(before) >= log.count("Rejected") + log.count("Passed")
        query("UPDATE apps SET holder = NULL")  # spares the next tuner the wait for a stall
