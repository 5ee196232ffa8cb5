"""Which HTTP client should the proxy forward with? Needs `wrk`.

Each stands behind the same bare aiohttp server, alone on one core.
"""

import sys
from pathlib import Path

import click

from bench.proxy.forwarder import CLIENTS
from bench.proxy.rig import Rig
from bench.proxy.speed import WORKLOADS, compare


@click.command(help=__doc__)
@click.option("--python", type=Path, default=sys.executable, help="One that has the clients.")
@click.option("--client", "names", type=click.Choice(CLIENTS), multiple=True, default=[*CLIENTS])
@click.option("--rounds", default=3, show_default=True, help="Of one second for each figure.")
@click.option("--tensorzero", type=Path, help="A Python that has that package, to time it too.")
def main(python, names, rounds, tensorzero):
    with Rig() as rig:
        contenders = [rig.forwarder(python, name) for name in names]
        contenders += [rig.tensorzero(tensorzero)] if tensorzero else []
        for workload in ("small", "stream", "paced", "100KB"):
            print(workload)
            compare(rig, contenders, WORKLOADS[workload], rounds)


if __name__ == "__main__":
    main()
