"""What does a second core give `guard: block`, when the judge is the limit?

Whole replies of 300 tokens, by the clock. With two cores, the load runs on one of them.
"""

import statistics
import time
from pathlib import Path

import click

from bench.proxy.replies import RealReplies, fetch
from bench.proxy.rig import LOAD_CORE, PROXY_CORE, Rig

BOTH = (PROXY_CORE, LOAD_CORE)
SETUPS = {
    "1 worker, 1 core": (1, [PROXY_CORE]),
    "1 worker, 2 cores": (1, BOTH),
    "2 workers, 2 cores": (2, BOTH),
}


def rate(rig, corpus, workers, cores):
    replies = corpus.replies(300)
    with rig.briefly():
        proxy = rig.beliefguard({"kind": "local", "workers": workers}, cores=cores, guard="block")
        fetch(rig, proxy, corpus.warm_up)
        started = time.perf_counter()
        fetch(rig, proxy, replies)
        return len(replies) / (time.perf_counter() - started)


@click.command(help=__doc__)
@click.option("--data", type=Path, default="../shared/data", show_default=True)
@click.option("--rounds", default=3, show_default=True)
def main(data, rounds):
    corpus = RealReplies(data)
    with Rig() as rig:
        rows = [[rate(rig, corpus, *setup) for setup in SETUPS.values()] for _ in range(rounds)]
    for index, name in enumerate(SETUPS):
        median = statistics.median(row[index] for row in rows)
        ratios = ", ".join(f"{row[index] / row[0]:.2f}" for row in rows)
        print(f"{name:20}{median:6.1f} replies a second; of the first, in each round: {ratios}")


if __name__ == "__main__":
    main()
