"""How many replies a second can one core judge in full, under `guard: block`?

The proxy and its judge share the core. So do LiteLLM and its guardrail, a `transformers` pipeline.
A rate is per second of their CPU time. Streams arrive flat out; `block.py` times paced ones.
"""

from pathlib import Path

import click

from bench.proxy.replies import RealReplies, fetch, require_judging
from bench.proxy.rig import Rig

OUR_TOKENS, PEER_TOKENS = 40_000, 4000  # for each figure


def rate(rig, contender, replies, streamed, connections):
    """Replies a CPU second, and how many of them were blocked."""
    before = contender.cpu_seconds()
    outcomes = fetch(rig, contender, replies, streamed, connections)
    spent = contender.cpu_seconds() - before
    judged = float(len(replies))
    if streamed and contender.name == "Beliefguard":
        # It stops reading a stream that it blocks, so only what the client got counts.
        judged = sum(len(o.text) / len("".join(r)) for o, r in zip(outcomes, replies, strict=True))
    return judged / spent, sum(outcome.is_blocked for outcome in outcomes)


def compare(rig, corpus, peers, length, streamed):
    print(f"{length} tokens, {'streamed' if streamed else 'whole'}")
    replies, ours = corpus.replies(length), None
    with rig.briefly():
        proxy = rig.beliefguard(guard="block")
        fetch(rig, proxy, corpus.warm_up)
        for contender in (proxy, *peers):
            require_judging(rig, contender, corpus, length, streamed)
            tokens, connections = (OUR_TOKENS, 16) if contender is proxy else (PEER_TOKENS, 4)
            sample = replies[: tokens // length]
            speed, blocked = rate(rig, contender, sample, streamed, connections)
            ours = ours or speed
            print(
                f"  {contender.name:20}{speed:7.2f} replies a CPU second (Beliefguard "
                f"{ours / speed:4.1f}x), {blocked} of {len(sample)} blocked",
                flush=True,
            )


@click.command(help=__doc__)
@click.option("--data", type=Path, default="../shared/data", show_default=True)
@click.option("--litellm", type=Path, help="The `litellm` program, with torch and transformers.")
@click.option("--dtype", "dtypes", multiple=True, default=["float32", "bfloat16"], help="Its own.")
@click.option("--tokens", "lengths", multiple=True, default=[50, 300, 2000], show_default=True)
def main(data, litellm, dtypes, lengths):
    corpus = RealReplies(data)
    with Rig() as rig:
        peers = [rig.litellm(litellm, guardrail_dtype=dtype) for dtype in dtypes if litellm]
        for length in lengths:
            for streamed in (False, True):
                compare(rig, corpus, peers, length, streamed)


if __name__ == "__main__":
    main()
