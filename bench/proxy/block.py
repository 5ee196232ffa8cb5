"""How many streams can one core guard, and how late are they? The proxy and its judge share it.

Streams of real replies run at 50 tokens a second, and are all open after the first two seconds.
The figures are the wait for the first token, the longest pause after it, and the wait for the last.
"""

import statistics
from itertools import pairwise
from pathlib import Path

import click

from bench.proxy.replies import RealReplies, fetch
from bench.proxy.rig import Rig

TOKENS, GAP_MS, SPREAD_SECONDS = 300, 20, 2


def measure(rig, contender, replies):
    before, streams = contender.cpu_seconds(), len(replies)
    outcomes = fetch(rig, contender, replies, True, streams, GAP_MS, SPREAD_SECONDS)
    spent = contender.cpu_seconds() - before
    whole = [outcome.arrivals for outcome in outcomes if not outcome.is_blocked]
    waits = {
        "first token": [times[0] for times in whole],
        "longest pause": [max((b - a for a, b in pairwise(times)), default=0) for times in whole],
        "last token": [times[-1] for times in whole],
    }
    delivered = sum(len(o.text) / len("".join(r)) for o, r in zip(outcomes, replies, strict=True))
    share = spent / delivered / (TOKENS * GAP_MS / 1000)
    print(f"{contender.name}, {streams} streams: {share:.2%} of a core each", end=", ")
    print(f"{len(outcomes) - len(whole)} blocked")
    for name, seconds in waits.items():
        *_, late = deciles = statistics.quantiles(seconds, n=10, method="inclusive")
        print(f"  {name:14}{deciles[4] * 1000:6.0f} ms, 90th percentile {late * 1000:6.0f} ms")


@click.command(help=__doc__)
@click.option("--data", type=Path, default="../shared/data", show_default=True)
@click.option("--streams", "counts", type=click.IntRange(8), multiple=True, default=[16, 150])
def main(data, counts):
    corpus = RealReplies(data)
    replies = corpus.replies(TOKENS)
    if max(counts) > len(replies):
        raise click.BadParameter(f"the text is enough for {len(replies)} streams")
    with Rig() as rig:
        measure(rig, rig.upstream, replies[: max(counts)])
        for streams in counts:
            with rig.briefly():
                proxy = rig.beliefguard(guard="block")
                fetch(rig, proxy, corpus.warm_up)
                measure(rig, proxy, replies[:streams])


if __name__ == "__main__":
    main()
