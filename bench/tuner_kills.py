"""Does `kill -9` at a random moment lose or repeat anything that the tuner had finished?

Two apps repair, and one waits for approval behind a canary. A proxy serves throughout.
"""

import json
import random
import subprocess
import sys
import tempfile
import urllib.request
from collections import Counter
from contextlib import suppress
from itertools import count
from pathlib import Path

import click

from beliefguard.belief import Slot
from beliefguard.store import Store
from tests.support.crashes import kill_and_check, query
from tests.support.curable import two_apps
from tests.support.workspace import wait_for

LONGEST_LIFE_SECONDS = 2.5  # some lives outlast the gap between checkpoints
APPROVAL_CHANCE = 0.2
CHATS = 8


class Operator:
    """After each kill, checks what the proxy serves, and now and then approves what waits."""

    def __init__(self, workspace, store, rng):
        self._workspace, self._store, self._rng = workspace, store, rng
        self._numbers = count()
        self.canaries = 0

    def __call__(self):
        for app, serving in self._store.serving().items():
            self._expect(app, {belief.id for belief in (serving.belief, serving.waiting) if belief})
            self.canaries += serving.waiting is not None
        for slot in Slot:
            ledger = self._store.ledger("shop", slot)
            if ledger.pending() and self._rng.random() < APPROVAL_CHANCE:
                ledger.approve()

    def _expect(self, app, ids):
        wait_for(lambda: self._served(app) == ids, seconds=30)

    def _served(self, app):
        url = f"http://{self._workspace.config['proxy']['listen']}/apps/{app}/v1/chat/completions"
        served = set()
        for _ in range(CHATS):
            chat = {"messages": [{"role": "user", "content": f"Hello {next(self._numbers)}"}]}
            kind = {"Content-Type": "application/json"}
            request = urllib.request.Request(url, json.dumps(chat).encode(), kind)
            with urllib.request.urlopen(request) as response:
                served.add(response.headers["X-Belief-Id"])
        return served


def is_ready(workspace):
    with suppress(OSError):
        return urllib.request.urlopen(f"http://{workspace.config['proxy']['listen']}/readyz").read()


@click.command(help=__doc__)
@click.option("--kills", default=100)
def main(kills):
    rng = random.Random(0)
    lives = [rng.uniform(0, LONGEST_LIFE_SECONDS) for _ in range(kills)]
    with tempfile.TemporaryDirectory() as folder, two_apps(Path(folder)) as (workspace, server):
        workspace.run("apps", "list")  # writes the config
        with (
            subprocess.Popen([sys.executable, "-m", "proxy"], cwd=folder) as proxy,
            Store(workspace.config["store"]) as store,
        ):
            try:
                wait_for(lambda: is_ready(workspace))
                operator = Operator(workspace, store, rng)
                kill_and_check(workspace, server, lives, operator)
            finally:
                proxy.terminate()
        [(probes,)] = query(workspace, "SELECT count(*) FROM probes")
        decisions = Counter(query(workspace, "SELECT app, slot, kind FROM decisions"))
    print(f"{kills} kills: {probes:,} probes and {decisions.total()} decisions", end="")
    print(f"; none lost or repeated. A canary served after {operator.canaries} of them.")
    for (app, slot, kind), times in sorted(decisions.items()):
        print(f"  {app} {slot} {kind}: {times}")


if __name__ == "__main__":
    main()
