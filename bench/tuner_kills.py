"""Does `kill -9` at a random moment lose or repeat anything that the tuner had finished?"""

import random
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import click

from bench.tuner_overhead import reply
from tests.support.crashes import kill_and_check
from tests.support.scripted import ScriptedServer
from tests.support.workspace import Workspace


@click.command(help=__doc__)
@click.option("--kills", default=100)
def main(kills):
    with ScriptedServer(reply) as server, tempfile.TemporaryDirectory() as folder:
        kill_and_check(Workspace(Path(folder), server), server, kills, random.Random(0))
        with closing(sqlite3.connect(f"{folder}/store.db")) as store:
            probes, decisions = (
                store.execute(f"SELECT count(*) FROM {table}").fetchone()[0]
                for table in ("probes", "decisions")
            )
    print(f"{kills} kills: {probes:,} probes and {decisions} decisions; none lost or repeated")


if __name__ == "__main__":
    main()
