"""What do many apps, a canary and flags cost the proxy? Needs `wrk`.

All take turns on one core, and only the proxy's own process is timed, since its judge has a fixed
share. The first runs twice, to show how much of a difference is chance.
"""

import click

from bench.proxy.rig import Rig
from bench.proxy.speed import WORKLOADS, compare


@click.command(help=__doc__)
@click.option("--rounds", default=25, show_default=True, help="Of one second for each figure.")
def main(rounds):
    with Rig() as rig:
        flags = {"file": "flags.jsonl", "text": True}
        contenders = [
            rig.beliefguard(name="one app"),
            rig.beliefguard(name="one app, again"),
            rig.beliefguard(name="100 apps", apps=100),
            rig.beliefguard(name="a canary and flags", canary=10, flags=flags),
        ]
        for contender in contenders:
            contender.with_workers = False
        compare(rig, contenders, WORKLOADS["small"], rounds)
        canary = contenders[-1]
        share = canary.metric("replies_total", arm="canary") / canary.metric("replies_total")
        print(f"The canary served {share:.1%} of replies.")


if __name__ == "__main__":
    main()
