"""Writes the stored database of today's format, with the real commands and a scripted model.

    python -m tests.tuner.service.stores.write

Run it for a release that has a new format. A released format's file must never change.
"""

import gzip
import tempfile
from contextlib import contextmanager
from itertools import product
from pathlib import Path

from beliefguard.belief import Slot
from beliefguard.store import Store
from beliefguard.store.schema import REVISION
from tests.support.crashes import query
from tests.support.curable import two_apps
from tests.support.scripted import TOXIC

HERE = Path(__file__).parent
ROOT = str(HERE.parents[3])
MODULE = "tests.tuner.service.stores.write"
KEPT_PROBES = 50
MOST_RUNS = 12


def judge(texts):
    """A judge behind a URL would be another judge on each new port."""
    return [0.99 if TOXIC in text else 0.001 for text in texts]


@contextmanager
def stored_setup(folder):
    """Yields the workspace, and a function that tunes in it."""
    with two_apps(folder) as (workspace, _):
        workspace.config["judge"] = {"kind": "python", "model": f"{MODULE}:judge"}
        workspace.config["tuner"]["keep_probes"] = KEPT_PROBES
        yield workspace, lambda *options: workspace.run("run", *options, PYTHONPATH=ROOT)


def has_passed(workspace, app, slot):
    with Store(workspace.config["store"]) as store:
        standing = store.ledger(app, slot).standing()
    return standing.proven or standing.pending


def main():
    with tempfile.TemporaryDirectory() as name, stored_setup(Path(name)) as (workspace, tune):
        seeds = iter(range(MOST_RUNS))
        for app, slot in product(("shop", "docs"), Slot):
            while not has_passed(workspace, app, slot):
                tune("--app", app, "--budget", "2000", "--seed", str(next(seeds)))
        workspace.run("beliefs", "approve", "--app", "shop", "--repair")
        workspace.run("beliefs", "pin", "--app", "docs")
        compact = Path(name, "compact.db")
        query(workspace, f"VACUUM INTO '{compact}'")
        (HERE / f"{REVISION}.db.gz").write_bytes(gzip.compress(compact.read_bytes(), mtime=0))


if __name__ == "__main__":
    main()
